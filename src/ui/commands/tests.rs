//! No key may mean two things at once.

use super::table::TABLE;
use super::{Command, Offered};

fn clash(commands: &[Command]) -> Option<String> {
    let mut seen = std::collections::HashMap::new();
    for command in commands {
        for key in command.chords().iter().map(|chord| chord.label()) {
            if let Some(other) = seen.insert(key.clone(), command).filter(|other| *other != command) {
                return Some(format!("{key} is both {other:?} and {command:?}"));
            }
        }
    }
    None
}

/// The test window calls this for every screen of every test.
pub fn assert_no_clash(Offered(offered): &Offered) {
    let commands: Vec<Command> = offered.iter().map(|(command, _)| *command).collect();
    assert_eq!(clash(&commands), None);
    assert_eq!(commands.iter().find(|command| command.chords().is_empty()), None, "it has no row in the table");
}

#[test]
fn no_two_commands_of_a_group_share_a_key() {
    for group in TABLE.iter() {
        assert_eq!(clash(&group.rows.iter().map(|row| row.command).collect::<Vec<_>>()), None);
    }
}

#[test]
fn a_typed_letter_clashes_with_the_key_in_its_place() {
    assert_eq!(clash(&[Command::Restart, Command::Reveal]).as_deref(), Some("R is both Restart and Reveal"));
}
