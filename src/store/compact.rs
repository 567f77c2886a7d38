//! Reads RON just as this program writes it: no spaces, comments or escapes.
//!
//! `ron` allows all of those at every step, and takes over a second for a journal of 100,000 attempts. What this reader
//! declines, such as a line that someone has edited, is left to `ron`; a test shows that the two never differ.

use serde::de::value::{BorrowedStrDeserializer, Error};
use serde::de::{self, DeserializeSeed, Visitor};

type Result<T> = std::result::Result<T, Error>;

struct Reader<'de>(&'de str);

/// The items between two brackets.
struct Items<'r, 'de> {
    reader: &'r mut Reader<'de>,
    closing: char,
    is_first: bool,
}

pub fn read<T: de::DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    let mut reader = Reader(std::str::from_utf8(bytes.trim_ascii_end()).ok()?);
    T::deserialize(&mut reader).ok().filter(|_| reader.0.is_empty())
}

fn declined() -> Error {
    de::Error::custom("not compact")
}

impl<'de> Reader<'de> {
    fn expect(&mut self, sign: char) -> Result<()> {
        self.0 = self.0.strip_prefix(sign).ok_or_else(declined)?;
        Ok(())
    }

    /// A name or a number.
    fn word(&mut self) -> &'de str {
        let length = self.0.bytes().take_while(|byte| byte.is_ascii_alphanumeric() || b"_-".contains(byte)).count();
        let word;
        (word, self.0) = self.0.split_at(length);
        word
    }

    fn bracketed<T>(
        &mut self,
        [opening, closing]: [char; 2],
        read: impl FnOnce(Items<'_, 'de>) -> Result<T>,
    ) -> Result<T> {
        self.expect(opening)?;
        let value = read(Items { reader: self, closing, is_first: true })?;
        self.expect(closing).map(|()| value)
    }
}

impl<'de> de::Deserializer<'de> for &mut Reader<'de> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        if let Some(quoted) = self.0.strip_prefix('"') {
            let text;
            (text, self.0) = quoted.split_once('"').filter(|(text, _)| !text.contains('\\')).ok_or_else(declined)?;
            return visitor.visit_borrowed_str(text);
        }
        match self.word() {
            "true" => visitor.visit_bool(true),
            "false" => visitor.visit_bool(false),
            word if word.starts_with('-') => {
                visitor.visit_i64(word.parse().ok().filter(|number| *number < 0).ok_or_else(declined)?)
            }
            word => visitor.visit_u64(word.parse().map_err(|_| declined())?),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        match self.word() {
            "None" => visitor.visit_none(),
            "Some" => self.bracketed(['(', ')'], |items| visitor.visit_some(items.reader)),
            _ => Err(declined()),
        }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        self.bracketed(['[', ']'], |items| visitor.visit_seq(items))
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value> {
        self.bracketed(['(', ')'], |items| visitor.visit_seq(items))
    }

    fn deserialize_struct<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value> {
        self.bracketed(['(', ')'], |items| visitor.visit_map(items))
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value> {
        visitor.visit_enum(self)
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value> {
        Err(declined())
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf
        unit unit_struct newtype_struct tuple_struct map identifier
    }
}

impl Items<'_, '_> {
    fn has_next(&mut self) -> Result<bool> {
        let has_next = !self.reader.0.starts_with(self.closing);
        if has_next && !std::mem::take(&mut self.is_first) {
            self.reader.expect(',')?;
        }
        Ok(has_next)
    }
}

impl<'de> de::SeqAccess<'de> for Items<'_, 'de> {
    type Error = Error;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>> {
        self.has_next()?.then(|| seed.deserialize(&mut *self.reader)).transpose()
    }
}

impl<'de> de::MapAccess<'de> for Items<'_, 'de> {
    type Error = Error;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>> {
        self.has_next()?.then(|| seed.deserialize(BorrowedStrDeserializer::new(self.reader.word()))).transpose()
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value> {
        self.reader.expect(':')?;
        seed.deserialize(&mut *self.reader)
    }
}

impl<'de> de::EnumAccess<'de> for &mut Reader<'de> {
    type Error = Error;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, Self)> {
        Ok((seed.deserialize(BorrowedStrDeserializer::new(self.word()))?, self))
    }
}

impl<'de> de::VariantAccess<'de> for &mut Reader<'de> {
    type Error = Error;

    fn unit_variant(self) -> Result<()> {
        Ok(())
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value> {
        self.bracketed(['(', ')'], |items| seed.deserialize(items.reader))
    }

    fn tuple_variant<V: Visitor<'de>>(self, length: usize, visitor: V) -> Result<V::Value> {
        de::Deserializer::deserialize_tuple(self, length, visitor)
    }

    fn struct_variant<V: Visitor<'de>>(self, fields: &'static [&'static str], visitor: V) -> Result<V::Value> {
        de::Deserializer::deserialize_struct(self, "", fields, visitor)
    }
}

#[cfg(test)]
mod tests {
    use crate::coach::Record;

    #[test]
    fn it_reads_every_written_record_and_never_differs_from_ron_on_a_spoilt_one() {
        let journals = [
            include_str!("../../tests/fixtures/v1/attempts.ron"),
            include_str!("../../tests/fixtures/v2/attempts.ron"),
            include_str!("../../tests/fixtures/v2/profiles/000000000000beef.ron"),
        ];
        for line in journals.iter().flat_map(|journal| journal.lines()) {
            let record = line.split_once("record:").unwrap().1.strip_suffix(')').unwrap().as_bytes();
            assert_eq!(super::read::<Record>(record), Some(ron::de::from_bytes(record).unwrap()));
            for (at, spoilt) in
                (0..record.len()).flat_map(|at| ["", "0", "-", "x", "\"", "\\", ",", ")", " "].map(|with| (at, with)))
            {
                let bytes = [&record[..at], spoilt.as_bytes(), &record[at + 1..]].concat();
                let is_alike = |read: Record| ron::de::from_bytes(&bytes).ok() == Some(read);
                assert!(super::read(&bytes).is_none_or(is_alike), "{}", String::from_utf8_lossy(&bytes));
            }
        }
    }
}
