app-name = Tabiya
save = Save
delete = Delete
done = Done
show-more = Show more
choose-file = Choose a file
count-games =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
count-moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
players = { $white } – { $black }
go-home = Go to the home page
loading = Loading
retry = Try again
close = Close
cancel = Cancel
accept = Accept
decline = Decline
previous = Previous
next = Next
page = Page { $number }
qr-code = The link as a QR code
copy = Copy
copied = Copied.
copy-failed = This browser would not copy it. Select the text and copy it yourself.
nothing-to-download = There are no games to download.
unreachable = The server cannot be reached. Check that it is running and that you are connected.
reconnecting = Connection lost. Reconnecting…
needs-account = This site needs an account to play. Please sign in.
unexpected = Something went wrong. Please try again.
file-unreadable = The file could not be read.
file-read-as = Letters were read as “{ $sample }”. If that is wrong, choose the file's encoding.
file-encoding = Encoding
encoding-detect = Detect it
encoding-utf-8 = Unicode (UTF-8)
encoding-windows-1252 = Western European (Windows-1252)
encoding-windows-1250 = Central European (Windows-1250)
encoding-iso-8859-2 = Central European (ISO 8859-2)
encoding-windows-1251 = Cyrillic (Windows-1251)
encoding-koi8-r = Cyrillic (KOI8-R)
encoding-ibm866 = Cyrillic (DOS)
encoding-windows-1253 = Greek (Windows-1253)
encoding-windows-1254 = Turkish (Windows-1254)
encoding-windows-1255 = Hebrew (Windows-1255)
encoding-windows-1256 = Arabic (Windows-1256)
encoding-windows-1257 = Baltic (Windows-1257)
encoding-windows-1258 = Vietnamese (Windows-1258)
encoding-macintosh = Western European (Mac)
encoding-gbk = Chinese (GBK)
encoding-big5 = Chinese (Big5)
encoding-shift_jis = Japanese (Shift JIS)
encoding-euc-kr = Korean (EUC-KR)
# For any message that has a $color. Choose by it yourself where the word must change.
color-name =
    { $color ->
        [white] White
       *[black] Black
    }
# Likewise for a $role.
role-name =
    { $role ->
        [pawn] pawn
        [knight] knight
        [bishop] bishop
        [rook] rook
        [queen] queen
       *[king] king
    }
