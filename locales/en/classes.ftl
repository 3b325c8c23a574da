## Classes

class-unknown = There is no such class.
class-no-such-pupil = There is no such pupil in this class.
class-needs-teacher = Only a teacher can make a class. The site's administrator can make you one.
class-ask-teacher = Only a teacher can do this. Please ask yours.
class-teacher-needs-account = That takes an account of one's own, and not a pupil's or a guest's.
class-last-teacher = A class needs a teacher. Add another first.
class-last-teacher-leaves = You are the only teacher of a class. Add another teacher to it, or delete it, first.
class-too-many = A teacher can have { $limit } classes. Delete an archived one first.
class-full = A class can have at most { $limit } pupils.
class-name-form = A class's name is 1 to { $limit } characters long.
class-unknown-language = Tabiya does not speak that language.
class-archived = This class has been archived. Its teacher can bring it back.
class-archive-first = Archive the class before you delete it.
class-plays-apart = Pupils play only with their own class and its teachers.
class-tournament-apart = Pupils play only in their own class's tournaments, and nobody else does. A teacher starts one from the class's page.

## Signing in

class-wrong-code = That is not the code. Look at your card again, or ask your teacher for a new one.
class-guessing-codes = Too many wrong codes have been typed here. Scan your card, or sign in with its name and code.

## A class list

class-pupil-name-long = A name is at most { $limit } characters long.
class-pupil-name-sign = “{ $text }” holds “{ $sign }”, which is no part of a name.
class-pupil-name-form = “{ $text }” is not a name: a name begins with a letter.
class-list-not-text = This is not a text file. In the spreadsheet, save it as CSV, or copy the names and paste them.
class-list-empty = The list holds no names.
class-list-needs-header = Several columns could hold the names. Add a first row that says “Name” above them, or “First name” and “Last name”.
class-list-title = “{ $text }” is taken for a heading, not a pupil.
class-list-no-name = The row “{ $text }” has no name.
class-list-open-quote = A quotation mark is opened here and not closed.
class-list-two-lines = The name runs over two lines.
class-list-known = { $name } is in the class already.
class-list-twice = { $name } is in the list more than once, and is taken for another pupil of that name.
