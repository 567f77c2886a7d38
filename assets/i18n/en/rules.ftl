# Operators and verdicts.

## Games and operators
level-band-1 = Primary 1–3
level-band-2 = Primary 4–6
level-band-3 = Secondary 1–6
operator-add = Plus
operator-subtract = Minus
operator-multiply = Times
operator-divide = Divide
operator-power = Power
operator-root = Root
operator-factorial = Factorial
operator-sum = Sum (∑)
list-and = { $first } and { $last }

## Verdicts
verdict-exact = Exact!
verdict-close = { $distance } away
verdict-very-far = Very far away
verdict-foul = Against the rules
verdict-too-large = Too large to judge
verdict-no-answer = Not answered
legal-exact = The answer makes { $target } and keeps every rule.
legal-close = The answer keeps every rule. It makes { $value }, which is { $distance } away from { $target }.
legal-very-far = The answer keeps every rule, but it makes a number of { $digits } digits.
limit-length = An answer can have up to { $characters } characters and { $lines } lines. Make it shorter.
limit-nesting = Brackets, roots and powers can go up to { $depth } deep. Take some out.
limit-work = The numbers grow too large to work out exactly. This is not a foul, but it cannot score. Try smaller numbers.
syntax-empty = There is no answer yet. Start with one of the numbers.
syntax-unknown-sign = “{ $sign }” is not a number or a sign of this game. Take it out.
syntax-missing-number = A number is missing here. Fill it in, or take the sign out.
syntax-missing-operator = A sign is missing here. Put an operator such as + or × between the numbers.
syntax-ambiguous = This can be read in two ways. Add brackets or an operator to show which you mean.
syntax-unclosed = This bracket is never closed. Add the matching one.
syntax-unopened = This bracket was never opened. Take it out, or add the matching one.
syntax-equals-in-bracket = An = cannot stand in the middle of a formula. Write each step by itself, as in 3+4=7; 7×2=14.
syntax-root-form = Write a root with its index first, as in root(3,8).
syntax-sum-form = A sum needs a letter, a start, an end and a term, as in sum(i,1,9,i).
foul-factorial-parentheses = Each factorial needs its own brackets: write (3!)! and not 3!!.
foul-operator-level = { $operator } opens at Level { $level }. Find a way without it.
foul-operator = { $operator } is not part of this game. Find a way without it.
foul-sign-minus = A minus needs a number on its left. Change the order: write 9−3 and not −3+9.
foul-unused = Every number must be used. You still have { $numbers }.
foul-reused = The { $number } is used up. Each number can be used only once.
foul-not-drawn = There is no { $number } in this question. Use only the numbers given.
foul-joined = Digits cannot be joined into { $number }. Put a sign between them.
foul-decimal = A decimal point is not allowed. Use division instead.
foul-unused-result = The result of this step is never used. Use it in a later step, or take the step out.
foul-root-in-root = At this level a root cannot stand inside another root. Roots side by side are fine.
foul-root-depth = Roots can go only { $depth } deep. Take one of them out.
foul-root-index = The index of a root must be a counting number: 1, 2, 3 and so on.
foul-sum-in-summand = A sum cannot stand in the term of another sum. It may stand in the start or the end.
foul-variable-too-often = The letter can stand at most twice in a sum.
foul-variable-outside = This letter has no value here. Use it only in the term of its own sum.
foul-lower-bound = A sum must start at a counting number: 1, 2, 3 and so on.
foul-upper-bound = A sum must end at a whole number that is not below its start.
foul-sum-result = A sum must add up to a whole number above 0, and this one does not.
foul-division-by-zero = This divides by 0, which has no answer.
foul-zero-to-zero = 0 to the power 0 has no value.
foul-zero-to-negative = 0 to a negative power has no value.
foul-negative-base = A number below 0 has no such root or power. Make it positive first.
foul-factorial = Only 0, 1, 2, 3 and so on have a factorial.
foul-step = Every step must make a whole number above 0, and this one does not.
foul-not-whole = The result must be a whole number, and this is not one.
foul-not-whole-value = The result must be a whole number, but this makes { $value }.
foul-wrong-claim = The two sides of this = are not equal. Check the working.
foul-wrong-claim-value = The two sides of this = are not equal: the formula makes { $value }.
caution-irrational = A judge may question the irrational value on the way, such as √2.
caution-fractional-exponent = A judge may question the exponent that is a fraction.
caution-negative-exponent = A judge may question the negative exponent.
caution-constant-summand = A judge may question a sum whose term does not use its letter.
caution-running-equals = This was read as steps. Each = should be true, so write each step on its own line.
caution-bare-summand = The sum was read up to the last place that has its letter. Put brackets round all that it adds up, as in ∑(i+i).
