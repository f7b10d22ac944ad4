# Amharic. Model-made, and not yet checked by a native speaker.
# Selectors use [1], since Amharic’s “one” includes zero. Years are marked እ.ኤ.አ., as they are Gregorian.
# Terms: ጉድጓድ (hollow), ዘር (seed), መዝራት (sow), ዙር (lap), እርምጃ (move), መማረክ (capture).

language-name = አማርኛ
game-name = Lamlameta
tagline = ከኢትዮጵያ የኮንሶ ከፍታማ ስፍራዎች የመጣ የጥንዶች ጨዋታ
impression = ትዕይንቱ ምናባዊ የጥበብ ሥራ ነው።
impression-and-translation = ትዕይንቱ ምናባዊ የጥበብ ሥራ ነው። ይህ ትርጉም በቋንቋ ሞዴል የተሠራ ሲሆን በአፍ መፍቻ ተናጋሪ ገና አልተረጋገጠም።
translation-note = የጀርመንኛውና የአማርኛው ጽሑፎች በቋንቋ ሞዴል የተሠሩ ሲሆኑ በአፍ መፍቻ ተናጋሪ ገና አልተረጋገጡም።

## Menus

continue = ቀጥል
new-game = አዲስ ጨዋታ
learn = ይማሩ
watch = ይመልከቱ
discover = ይወቁ
saved-games = የተቀመጡ ጨዋታዎች
rules = ሕጎች
settings = ቅንብሮች
quit = ውጣ
menu = ምናሌ
home = መነሻ
resume = ቀጥል
keys = ቁልፎች
save-as = አስቀምጥ እንደ…
to-title = መነሻ ገጽ
close = ዝጋ
cancel = ተው
ok = እሺ
open = ክፈት
save = አስቀምጥ
previous = ቀዳሚ
next = ቀጣይ
on = በርቷል
off = ጠፍቷል
less = ቀንስ
more = ጨምር
place-in-series = { $number } ከ{ $count }
list-and = { $first } እና { $last }

## A new game

players = ተጫዋቾች
play-south = እኔ ልጀምር
play-north = ኮምፒውተሩ ይጀምር
play-friend = ሁለት ሰዎች
level = የኮምፒውተሩ ደረጃ
level-1 = ጀማሪ
level-2 = ተማሪ
level-3 = ልምድ ያለው
level-4 = ጠንካራ
level-5 = ሊቅ
format = ርዝመት
format-full = ሙሉ ጨዋታ
format-short = አጭር ጨዋታ
format-full-time = 15 ደቂቃ ያህል
format-short-time = 4 ደቂቃ ያህል
format-full-help = አንዱ ተጫዋች እርምጃ እስኪያጣ ድረስ ይቀጥላል።
format-short-help = የራሳችን አጨዋወት፦ ቀድሞ 6 ጥንድ የማረከ፣ ወይም እያንዳንዱ 20 እርምጃ ከተጫወተ በኋላ የሚመራው ያሸንፋል።
rules-standard = መደበኛ
rules-strict = ጥብቅ
rules-standard-help = ዘር ካለበት ከማንኛውም የራስዎ አዋ (awa) መጫወት ይችላሉ።
rules-strict-help = ከK ወይም ከL ይጀምሩ፤ ጥንድን የሚጫወቱት ሌላ እርምጃ ከሌለዎት ብቻ ነው።
help-on = ከፍንጭ ጋር
help-off = ያለ ፍንጭ
start = ጨዋታውን ጀምር

## Playing

south = ደቡብ
north = ሰሜን
player-you = እርስዎ
player-computer = ኮምፒውተር
player-level = ደረጃ { $number } · { $name }
player-level-short = ደረጃ { $number }
player-sparring = የልምምድ ጓደኛ { $level }
sparring-help = ውጤትዎን ይከተላል
status-to-move = ባለተራ
status-thinking = በማሰብ ላይ
status-sowing = በመዝራት ላይ
status-elsewhere = ማስፈንጠሪያዎን በመጠበቅ ላይ
moves-to-go = { $moves ->
    [1] የመጨረሻ እርምጃ
   *[other] { $moves } እርምጃ ቀርቷል
}
undo = ቀልብስ
redo = ድገም
hint = ፍንጭ
moves = እርምጃዎች
moves-help = አንድ እርምጃ ይምረጡና ከዚያ በኋላ የነበረውን ሰሌዳ ይመልከቱ።
first-position = መጀመሪያ
invitation = ዘሮቹን ለመዝራት ከረድፍዎ አንድ ጉድጓድ ይምረጡ።
invitation-short = ከረድፍዎ አንድ ጉድጓድ ይምረጡ። ቀድሞ 6 ጥንድ የማረከ ያሸንፋል።
tap-again = ለመዝራት እንደገና ይንኩ
let-go = ለመዝራት ይልቀቁ
moves-left = { $moves ->
    [1] ይህ የመጨረሻ እርምጃዎ ነው።
   *[other] { $moves } እርምጃዎች ቀርተውዎታል።
}
concede = እጅ ስጥ
concede-question = { $side } እጅ ሰጥቶ በጨዋታው ይሸነፋል።
concede-confirm = እጅ እሰጣለሁ
keep-playing = መጫወት ቀጥል
offer-end = { $side } { $pairs } ጥንዶች ስላሉት ሊደረስበት አይችልም።
end-here = እዚህ ይብቃ
offer-finish = ያለ ስህተት ለመጨረስ { $moves } ተጨማሪ እርምጃ ያስፈልጋል።
finish-for-me = ጨርስልኝ
browsing = ሰሌዳው ከእርምጃ { $number } በኋላ (በድምሩ { $count })።
play-on-from-here = ከዚህ ቀጥል
latest-position = ወደ መጨረሻው

refused-game-over = ጨዋታው አልቋል።
refused-opposing-row = ይህ የሌላው ተጫዋች ረድፍ ነው።
refused-empty = እዚህ ምንም ዘር የለም።
refused-endless = ይህ አዘራር መቼም ስለማያልቅ አይፈቀድም።
refused-strict-opening = በጥብቁ ሕግ ጨዋታው የሚጀመረው ከK ወይም ከL ነው።
refused-strict-pair = በጥብቁ ሕግ ጥንድን መጫወት የሚቻለው ሌላ አማራጭ ከሌለ ብቻ ነው።

## Captions. A lap is one handful. $skips and $captures count pairs.

caption-start = { $side } ይጀምራል። ዘሮቹ ከሰዓት አቅጣጫ በተቃራኒ ይዘራሉ፤ ብዙ ጥንድ የወሰደ ያሸንፋል።
caption-step = { $side } አንድ ዘር ከ{ $from } ወደ { $to } ይወስዳል።
caption-relay = የመጨረሻው ዘር ሌሎች ዘሮች ላይ ስላረፈ { $side } ሁሉንም አንስቶ መዝራቱን ይቀጥላል፦ ዙር { $lap }።
caption-move = { $side } ከ{ $from } ጀምሮ{ $laps ->
    [1] {""}
   *[other] {" "}በ{ $laps } ዙር
} ይዘራል፤{ $skips ->
    [0] {""}
    [1] {" "}አንድ ጥንድ ዘልሎ
   *[other] {" "}{ $skips } ጥንዶችን ዘልሎ
} { $captures ->
    [0] { $to } ላይ ያበቃል።
    [1] { $to } ላይ ያበቃና ትይዩ ያለውን ጥንድ ይማርካል።
   *[other] ከጥንድ ትይዩ { $to } ላይ ያበቃና { $captures } ጥንዶችን ይማርካል።
}
caption-preview = ከ{ $from } የሚጀምረው አዘራር{ $skips ->
    [0] {""}
    [1] {" "}አንድ ጥንድ ዘልሎ
   *[other] {" "}{ $skips } ጥንዶችን ዘልሎ
}{ $laps ->
    [1] {""}
   *[other] {" "}ከ{ $laps } ዙር በኋላ
} { $to } ላይ ያበቃል።{ $captures ->
    [0] {""}
    [1] {" "}አንድ ጥንድ ይማርካል።
   *[other] {" "}{ $captures } ጥንዶችን ይማርካል።
}
board-step = { $side } አንድ ዘር ወደፊት ይወስዳል።
board-lift = { $side } { $seeds ->
    [1] አንድ ዘር
   *[other] { $seeds } ዘሮችን
} ያነሳል።
board-move = { $side }{ $skips ->
    [0] {""}
    [1] {" "}አንድ ጥንድ ዘልሎ
   *[other] {" "}{ $skips } ጥንዶችን ዘልሎ
} { $laps ->
    [1] አንድ እፍኝ
   *[other] { $laps } ዙር
} ይዘራል{ $captures ->
    [0] ።
    [1] ፤ ትይዩ ያለውን ጥንድ ይማርካል።
   *[other] ፤ ከጥንድ ትይዩ ያበቃና { $captures } ጥንዶችን ይማርካል።
}
board-preview = ይህ አዘራር{ $skips ->
    [0] {""}
    [1] {" "}አንድ ጥንድ ዘልሎ
   *[other] {" "}{ $skips } ጥንዶችን ዘልሎ
}{ $laps ->
    [1] {""}
   *[other] {" "}ከ{ $laps } ዙር በኋላ
} በድርብ ቀለበቱ ላይ ያበቃል።{ $captures ->
    [0] {""}
    [1] {" "}አንድ ጥንድ ይማርካል።
   *[other] {" "}{ $captures } ጥንዶችን ይማርካል።
}

## The race. $most and $fewest are the winner's pairs and the loser's.

race-begins = አሁን ሩጫ ነው፦ እርምጃ ያለቀበት በሰሌዳው ላይ ያሉትን ዘሮች ሁሉ ያጣል። ትርፍ እርምጃ ከራስ ረድፍ የማይወጣ እርምጃ ነው።
race-spare = { $moves } ትርፍ እርምጃ
race-row = በዚህ ረድፍ { $pairs } ጥንድ
race-in-brief = ትርፍ እርምጃ { $moves } · ጥንድ { $pairs }
race-close = ሩጫው ተቀራራቢ ነው። ረዘም ላለ ጊዜ መጫወት የሚችለው የቀሩትን { $pairs } ጥንዶች ይወስዳል።
race-ahead = በቆጠራው መሠረት { $side } ቀድሞ እርምጃ ያልቅበታል፤ የቀሩትን { $pairs } ጥንዶች እርስዎ ይወስዳሉ።
race-behind = በቆጠራው መሠረት ቀድሞ እርምጃ የሚያልቅብዎ እርስዎ ነዎት፤ የቀሩትን { $pairs } ጥንዶች { $side } ይወስዳል።
race-led = በቆጠራው መሠረት { $other } ቀድሞ እርምጃ ያልቅበታል፤ የቀሩትን { $pairs } ጥንዶች { $side } ይወስዳል።
race-spare-change = ትርፍ እርምጃዎች ከ{ $before } ወደ { $after } ይሄዳሉ።
race-hands-over = ለ{ $side } { $seeds } ዘር ይሰጣል፤ የእሱም ትርፍ እርምጃዎች ከ{ $before } ወደ { $after } ይሄዳሉ።
would-win = { $most } ለ{ $fewest } ያሸንፋሉ።
would-lose = { $fewest } ለ{ $most } ይሸነፋሉ።
would-be-won = { $side } { $most } ለ{ $fewest } ያሸንፋል።
would-draw = ውጤቱ አቻ ይሆናል።
said-spare = ትርፍ እርምጃዎች፦ ደቡብ { $south }፣ ሰሜን { $north }።

## Hints

hint-wait = ጥሩ እርምጃ በመፈለግ ላይ…
hint-only-move = ያለዎት ብቸኛ እርምጃ { $awa } ነው።
hint-opening = { $awa }ን ይሞክሩ፤ ከK ወይም ከL መጀመር የተለመደ ነው።
hint-captures = { $awa } { $pairs ->
    [1] አንድ ጥንድ
   *[other] { $pairs } ጥንዶችን
} ይማርካል።
hint-rescues = { $pairs ->
    [1] { $places } ላይ ያለው ጥንድዎ አደጋ ላይ ነው።
   *[other] { $places } ላይ ያሉት ጥንዶችዎ አደጋ ላይ ናቸው።
} { $awa }ን ይሞክሩ።
hint-as-good = { $awa }ን ይሞክሩ። በግልጽ የተሻለ ወይም የከፋ ሌላ እርምጃ የለም።
hint-unexplained = { $awa }ን ይሞክሩ። ኮምፒውተሩ ምርጥ ነው ይለዋል፤ ምክንያቱን ግን በጥቂት እርምጃዎች ማሳየት አይቻልም።
that-move = ያ እርምጃ
another-move = ሌላ እርምጃ
same-move = እሱም
arrows-move = ከቀስቱ መዝራት
line-threat = { $awa } ስጋት ይፈጥራል፤ በቀጣዩ እርምጃም { $pairs } ጥንድ ያስገኛል።
line-wins = { $awa } በ{ $moves } እርምጃ ውስጥ { $pairs } ጥንድ ያስገኛል።
line-gives = { $awa } { $side } { $pairs } ጥንድ እንዲማርክ ያደርጋል።
line-loses = { $awa } በ{ $moves } እርምጃ ውስጥ { $pairs } ጥንድ ያሳጣል።
line-trades = { $awa } { $pairs } ጥንድ ያስገኛል፤ { $side } ደግሞ { $lost } እንዲማርክ ያደርጋል።
line-safe = { $awa } ምንም አያሳጣም።
line-idle = { $awa } ምንም አያስገኝም።
line-race-won = { $awa } ሩጫውን ያሸንፋል፦ ትርፍ እርምጃዎች { $own } ለ{ $opposing } ይሆናሉ።
line-race-lost = { $awa } ሩጫውን ያሳጣል፦ ትርፍ እርምጃዎች { $own } ለ{ $opposing } ይሆናሉ።
line-race-open = { $awa } ሩጫውን ክፍት ይተዋል፦ ትርፍ እርምጃዎች { $own } ለ{ $opposing } ይሆናሉ።
line-game-won = { $awa } ጨዋታውን { $own } ለ{ $opposing } ያሸንፋል።
line-game-lost = { $awa } ጨዋታውን { $own } ለ{ $opposing } ያሳጣል።
line-game-drawn = { $awa } ጨዋታውን { $own } ለ{ $opposing } አቻ ያደርጋል።
no-reason = ምክንያቱን በጥቂት እርምጃዎች ማሳየት አይቻልም።
show-why = ለምን?
what-if = { $awa } ቢጫወቱስ? እነዚህ እርምጃዎች ይመለሳሉ።
what-follows = ይህ ይከተል ነበር። እነዚህ እርምጃዎች ይመለሳሉ።
coach = ይመልከቱ፦ { $awa } { $pairs ->
    [1] አንድ ጥንድ
   *[other] { $pairs } ጥንዶችን
} ይማርካል!
coach-arrow = ይመልከቱ፦ ቀስቱ { $pairs ->
    [1] አንድ ጥንድ
   *[other] { $pairs } ጥንዶችን
} እንዴት እንደሚማርኩ ያሳያል!

## The result and the review

result = ውጤት
result-you-win = አሸንፈዋል!
result-wins = { $side } አሸነፈ
result-draw = አቻ
result-won-by = { $most } ለ{ $fewest } አሸንፈዋል
result-lost-by = { $fewest } ለ{ $most } ተሸንፈዋል
result-wins-by = { $name } { $most } ለ{ $fewest } አሸነፈ
result-drawn-at = አቻ፣ { $most } ለ{ $fewest }
result-your-turn = ጨዋታው የተቀየረው በእርስዎ እርምጃ { $round } ነው፤ { $pairs } ጥንድ ያህል አስከፍሏል።
result-turn = ጨዋታው የተቀየረው በ{ $side } እርምጃ { $round } ነው፤ { $pairs } ጥንድ ያህል አስከፍሏል።
result-punished = ከዚያ { $side } { $pairs } መማረክ ቻለ።
result-no-turn = ጨዋታውን የቀየረ አንድ የተለየ እርምጃ የለም።
retry-turn = ወሳኙን እርምጃ እንደገና ይሞክሩ
next-level = ቀጣይ፦ { $level }
result-captured = የተማረኩ ጥንዶች
result-leftover = በራስ ረድፍ የቀሩ ጥንዶች
result-total = ድምር
ending-no-move = { $side } የቀረው እርምጃ የለም።
ending-repetition = ያው አቀማመጥ ሦስት ጊዜ ታይቷል።
ending-target = { $side } የ6 ጥንድ ግቡ ላይ ደርሷል።
ending-move-limit = ሁለቱም ተጫዋቾች 20 እርምጃቸውን ጨርሰዋል።
ending-conceded = { $side } እጅ ሰጥቷል።
play-again = እንደገና ይጫወቱ
review = ጨዋታውን ገምግም
review-wait = ጨዋታውን በመገምገም ላይ…
stands-better = { $side } ብልጫ አለው
stands-level = ጨዋታው ተመጣጣኝ ነው

## The study board. $line is a row of letters, and $round and $played are as in a record.

study = አጥና
study-help = ለሁለቱም ወገን መጫወት ይችላሉ። በጨዋታው ውስጥ የሌለ እርምጃ አማራጭ መስመር ይጀምራል።
study-empty = የሚጫወቷቸው እርምጃዎች እዚህ ይዘረዘራሉ።
study-to-move = { $round } ተራው የ{ $side } ነው
study-out-of-turn = ተራው የ{ $side } ቢሆን፦ { $preview }
study-without-help = ይህ ጨዋታ ያለ ፍንጭ እየተካሄደ ነው። ኮምፒውተሩ አስተያየት የሚሰጠው ጨዋታው ሲያልቅ ነው።
study-tab-engine = ኮምፒውተር
study-tab-review = ግምገማ
study-tab-comment = አስተያየት
show-again = የመጨረሻውን እርምጃ እንደገና አሳይ
delete-variation = አማራጩን መስመር ከዚህ እርምጃ ጀምሮ ሰርዝ
comment-on = ስለ { $played } ያለዎት አስተያየት
comment-on-start = ስለ መጀመሪያው አቀማመጥ ያለዎት አስተያየት
decimal = { $whole }.{ $tenth }
values-show = ዋጋዎችን አሳይ
values-hide = ዋጋዎችን ደብቅ
best-line = መስመሩን አጫውት
stop-line = አቁም
study-leads = { $side } በ{ $pairs } ጥንድ ገደማ ብልጫ አለው
study-wins = የተረጋገጠ፦ { $side } { $pairs ->
    [1] በአንድ ጥንድ
   *[other] በ{ $pairs } ጥንዶች
} ያሸንፋል
study-draws = የተረጋገጠ፦ አቻ
study-threat = { $side } ከ{ $awa } ተነስቶ { $pairs ->
    [1] አንድ ጥንድ
   *[other] { $pairs } ጥንዶችን
} ሊማርክ ይችላል።
study-line = ምርጡ መስመር (ጥልቀት { $depth })፦ { $line }
study-line-so-far = እስካሁን ምርጡ መስመር (ጥልቀት { $depth })፦ { $line }
review-help = የከፉት እርምጃዎች ካሳጡት ጥንድ ጋር ቀድመው ተዘርዝረዋል። እንደገና ለመሞከር አንዱን ይምረጡ።
review-no-points = ይህ ወገን ከባድ ስህተት አልሠራም።
review-overview = አጠቃላይ እይታ
grade-given = የተለመደ ወይም የግድ
grade-best = ምርጥ
grade-good = ጥሩ
grade-inaccuracy = ትንሽ ስህተት
grade-mistake = ስህተት
grade-blunder = ከባድ ስህተት
retry-cost = { $side } { $played }ን ተጫወተ፤ ይህም { $pairs ->
    [1] አንድ ጥንድ
   *[other] { $pairs } ጥንዶችን
} ያህል አሳጣው።
retry-punished = { $side } ከ{ $awa } ተነስቶ { $pairs ->
    [1] አንድ ጥንድ
   *[other] { $pairs } ጥንዶችን
} እንዲማርክ ዕድል ሰጠ።
retry-task = የተሻለ እርምጃ ይፈልጉ።
retry-judging = { $awa }ን በመመዘን ላይ…
retry-missed = ከ{ $awa } የተሻለ እርምጃ አለ።
retry-better = { $awa } ከተጫወቱት እርምጃ በ{ $pairs } ጥንድ ያህል ይሻላል፤ ግን ከዚህም የተሻለ አለ።
retry-found = አዎ፣ ትክክለኛው እርምጃ { $awa } ነው።
retry-as-good = አዎ፣ { $awa } ከምርጡ እርምጃ ብዙም አያንስም።
retry-answer = የኮምፒውተሩ ምርጫ { $awa } ነው።
set-up = አቀማመጥ አዘጋጅ
seed-add = ዘር ጨምር
seed-take = ዘር አንሳ
set-up-empty = ባዶ ሰሌዳ
set-up-start = መደበኛ መነሻ
set-up-pairs = ከሰሌዳው ውጭ ያሉት ዘሮች የተማረኩ ጥንዶች ናቸው። ከሌላው ወገን አንድ ጥንድ ለመስጠት አንዱን ወገን ይጫኑ።
set-up-mover = ባለተራ
set-up-text = አቀማመጡ በጽሑፍ፣ ለመቅዳት ወይም ለመተካት
set-up-odd = ዘሮች ከሰሌዳው የሚወጡት በጥንድ ብቻ ስለሆነ አንድ ይጨምሩ ወይም ያንሱ።
set-up-unread = ይህ ትክክለኛ አቀማመጥ አይደለም ({ $cause })።
set-up-done = ይህን አቀማመጥ አጥና
keys-study = ማጥናት
keys-study-text =
    ግራ፣ ቀኝ፣ Home እና End፦ በእርምጃዎቹ መሄድ።   O፦ ሌላው አማራጭ መስመር።   Delete፦ መሰረዝ።
    ላይ እና ታች፦ ወደ አንድ አዋ መጠቆም።   T፦ ዋጋዎች።   P፦ ምርጡን መስመር ማጫወት።   N፦ ቀጣዩ ስህተት።
    W፦ የመጨረሻውን እርምጃ እንደገና ማሳየት፣ በጨዋታ ጊዜም።   Ctrl+S፦ ማስቀመጥ።

## The player’s record

your-name = ስምዎ
friends-name = የሰሜን ተጫዋች ስም
tab-games = ጨዋታዎች
tab-results = ውጤቶች
tab-deleted = የተሰረዙ
with-notes = ከማስታወሻ ጋር
delete = ሰርዝ
bring-back = መልስ
delete-for-good = ለዘለቄታው ሰርዝ
empty-deleted = ሁሉንም ለዘለቄታው ሰርዝ
download-all = ሁሉንም ጨዋታዎች አውርድ
no-deleted-games = የሰረዙት ጨዋታ እዚህ ይቆያል፤ መመለስም ይቻላል።
results-won = ድል
results-drawn = አቻ
results-lost = ሽንፈት
results-help = እዚህ ከኮምፒውተሩ ጋር ተጫውተው የጨረሷቸውና ተቀምጠው ያሉ ጨዋታዎች።

## Watching

examples = ሊታዩ የሚገባቸው የኮምፒውተር ጨዋታዎች
example-comeback = ከኋላ ተነስቶ ማሸነፍ
example-long-relay = ረጅም አዘራር
example-last-move = በመጨረሻው እርምጃ የተወሰነ
examples-note = እነዚህን ጨዋታዎች የተጫወተው ኮምፒውተሩ ነው። ርዕሶቹና አስተያየቶቹ በሞዴል የተዘጋጁ ናቸው።
example-opening = { $title }። ስድስት ጥንድ ቀድሞ የያዘ ያሸንፋል። አስተያየቶቹ በሞዴል የተዘጋጁ ናቸው።
example-comeback-5 = ከ13 ዙር በኋላ ደቡብ 5 ጥንድ ይይዛል፤ የቀረው አንድ ብቻ ነው።
example-comeback-13 = ደቡብ አሁንም 5 ለባዶ ይመራል። የደቡብን ረድፍ ይከታተሉ።
example-comeback-14 = አንድ ምርኮ በረድፉ ያሉትን ጥንዶች ሁሉ ይወስዳል፤ እዚህ 8 በአንድ ጊዜ።
example-long-relay-18 = እስካሁን ማንም አልያዘም። ቀጣዩን አዘራር ይመልከቱ።
example-long-relay-19 = 24 ዙርና 10 ጥንድ፤ የጨዋታው ብቸኛ ምርኮ ያሸንፋል።
example-last-move-19 = ደቡብ 2 ጥንድ ይዞ ለመጀመሪያ ጊዜ ይመራል።
example-last-move-24 = ሰሜን በ3 ጥንድ መልሶ እንደገና ይመራል።
example-last-move-29 = አጭር አዘራር በቂ ነው። ደቡብ 3 ጥንድ ይይዛል፤ የቀረው አንድ ብቻ ነው።
example-last-move-40 = አጭር ጨዋታ በሚፈቅደው የመጨረሻ እርምጃ ሰሜን 3 ጥንድ ይይዛል።
two-levels = ሁለት ደረጃዎች ሲጋጠሙ
watch-levels = ሲጫወቱ ይመልከቱ
pause = አቁም
back-a-move = አንድ እርምጃ ወደኋላ
step-lap = ቀጣይ ዙር
step-move = ቀጣይ እርምጃ
next-capture = ቀጣይ ምርኮ
highlights = ዋና ዋናዎቹ ብቻ
highlights-wait = ወሳኞቹ እርምጃዎች እየተመረጡ ነው…
highlights-later = ከ{ $moves } እርምጃ በኋላ…
remark-decides = ይህ እርምጃ ጨዋታውን ወሰነ፦ { $side } ከእንግዲህ አይሸነፍም።
remark-out-of-reach = ይህ እርምጃ ጨዋታውን ወሰነ፦ { $side } አሁን ከሁሉም ጥንዶች ከግማሽ በላይ አለው።
remark-proves = ይህ እርምጃ ወሳኝ ነው፦ በምርጥ አጨዋወት አሁን { $side } ያሸንፋል።
remark-winning = ከዚህ ጀምሮ በምርጥ አጨዋወት { $side } ያሸንፍ ነበር።
remark-lay-here = እዚህ { $seeds } ዘር ነበር።
remark-missed = { $side } ዕድል አመለጠው፦ ከቀስቱ ቢዘራ { $pairs } ጥንድ ይማርክ ነበር።
remark-rescues = { $side } ስጋቱን መከተ፦ ቀለበቶቹ ላይ { $pairs } ጥንዶች አደጋ ላይ ነበሩ።
remark-threatens = { $side } አሁን ምልክት የተደረገባቸውን { $pairs } ጥንዶች ያሰጋል።
remark-race = { $side } በ{ $own } ለ{ $opposing } ትርፍ እርምጃ ሩጫውን መምራት ጀመረ።
spoilers = የሚመጣውን አሳይ
slower = አዝግም
faster = አፍጥን
standing = ማን ብልጫ እንዳለው አሳይ
play-from-here = ከዚህ ይጫወቱ
next-game-soon = ሌላ ጨዋታ ከአፍታ በኋላ ይጀምራል።
camera = ካሜራ
camera-back = ካሜራውን መልስ
camera-director = ዳይሬክተር
camera-south = የደቡብ መቀመጫ
camera-north = የሰሜን መቀመጫ
camera-overhead = ከላይ
camera-hand = እጁን ተከተል
camera-free = ነጻ
camera-help = ለማዞር ይጎትቱ፤ ለማንሸራተት በቀኝ አዝራር ይጎትቱ፤ ለመቅረብ የመዳፊቱን ሽክርክሪት ይጠቀሙ።

## Saved games and files

versus = { $south } ከ{ $north } ጋር
unfinished = ያላለቀ
move-count = { $moves ->
    [1] 1 እርምጃ
   *[other] { $moves } እርምጃዎች
}
no-saved-games = የሚጫወቱት እያንዳንዱ ጨዋታ እዚህ ይቀመጣል።
open-file = ፋይል ክፈት…
drop-a-file = የ.lam ፋይልን ጎትተው መስኮቱ ላይ መጣልም ይችላሉ።
files-places = ቦታዎች
files-home = መነሻ
files-desktop = ዴስክቶፕ
files-documents = ሰነዶች
files-downloads = የወረዱ
files-audio = ሙዚቃ
files-pictures = ሥዕሎች
files-videos = ቪዲዮዎች
files-name = ፋይል፦
files-all = ሁሉም ፋይሎች
files-name-missing = መጀመሪያ ስም ያስገቡ።
files-name-taken = ይህ ስም ተይዟል።
files-overwrite = ተካ
files-overwrite-question = ቀድሞውኑ አለ። ይተካ?
not-saved = አልተቀመጠም
close-anyway = ቢሆንም ዝጋ
quit-anyway = ሳታስቀምጥ ውጣ
question-unsaved = ከሥራዎ የተወሰነው ሊቀመጥ አልቻለም። ጨዋታው ክፍት እስከሆነ ድረስ መሞከሩን ይቀጥላል።
question-close-study = ይህ ጥናት ሊቀመጥ አልቻለም። ከዘጉት፣ ከጨዋታው እስኪወጡ ድረስ መቀመጥ ካልቻለ ይጠፋል።
question-quit = ከሥራዎ የተወሰነው ሊቀመጥ አልቻለም፤ አሁን ከወጡ ይጠፋል።
file-changed = ፋይሉ ተቀይሯል
question-file-changed = { $file } ከከፈቱት በኋላ በሌላ ቦታ ተቀይሯል። “ሁለቱንም አቆይ” ፋይሉን እንዳለ ትቶ ጥናትዎን በ“የተቀመጡ ጨዋታዎች” ውስጥ ያስቀምጣል። “ተካ” ጥናትዎን በፋይሉ ላይ ጽፎ ሌላውን ቅጂ በ“የተሰረዙ” ውስጥ ያስቀምጣል።
keep-both = ሁለቱንም አቆይ
question-delete-for-good = { $count ->
    [1] ይህ ጨዋታ ለዘለቄታው ይሰረዝ? መመለስ አይቻልም።
   *[other] እነዚህ { $count } ጨዋታዎች ለዘለቄታው ይሰረዙ? መመለስ አይቻልም።
}
question-no-room = ይህን ጨዋታ በ“የተሰረዙ” ውስጥ ለማቆየት ቦታ የለም። ለዘለቄታው ይሰረዝ? መመለስ አይቻልም።
question-import = { $count ->
    [1] ይህ ፋይል ወደ ተቀመጡ ጨዋታዎችዎ የሚጨመር አንድ ጨዋታ ይዟል። የተጫወቱት እርስዎ ነዎት? በውጤቶችዎ የሚቆጠሩት የራስዎ ጨዋታዎች ብቻ ናቸው።
   *[other] ይህ ፋይል ወደ ተቀመጡ ጨዋታዎችዎ የሚጨመሩ { $count } ጨዋታዎችን ይዟል። የተጫወቷቸው እርስዎ ነዎት? በውጤቶችዎ የሚቆጠሩት የራስዎ ጨዋታዎች ብቻ ናቸው።
}
import-own = እንደ ራሴ ጨምር
import-others = እንደ ሌላ ሰው ጨምር
notice-saved = ጨዋታው { $file } ተብሎ ተቀምጧል።
notice-saved-among-games = ጥናቱ ተቀምጧል። በ“የተቀመጡ ጨዋታዎች” ውስጥ ያገኙታል።
notice-download = { $file } የሚለውን ካወረዷቸው ፋይሎች መካከል ይፈልጉት።
notice-all-saved = አሁን ሁሉም ተቀምጧል።
notice-not-saved = ይህ ሊቀመጥ አልቻለም ({ $cause })።
notice-imported = { $count ->
    [1] ጨዋታው አሁን በ“የተቀመጡ ጨዋታዎች” ውስጥ ይገኛል።
   *[other] { $count } ጨዋታዎች አሁን በ“የተቀመጡ ጨዋታዎች” ውስጥ ይገኛሉ።
}
notice-cannot-write = { $file } ሊጻፍ አልቻለም ({ $cause })። መጫወትዎን መቀጠል፣ ጨዋታውንም በ“አስቀምጥ እንደ” ሌላ ቦታ ማስቀመጥ ይችላሉ።
notice-cannot-read = { $file } ሊነበብ አልቻለም ({ $cause })። እንዳለ ተትቷል።
notice-set-aside = { $file } ሊነበብ አልቻለም ({ $cause })። { $kept } ተብሎ ተቀምጧል።
notice-not-opened = ይህ ፋይል እንደ ጨዋታ ሊከፈት አልቻለም ({ $cause })። እንዳለ ተትቷል።
notice-doubtful = ጨዋታው ተከፍቷል፤ ነገር ግን ፋይሉ ስህተት ሊኖረው ይችላል ({ $cause })።
notice-tables = በተቀመጡት የጨዋታ ፍጻሜ ሰንጠረዦች ላይ ችግር ተፈጥሯል። መጫወትዎን መቀጠል ይችላሉ። { $cause }
notice-second-copy = Lamlameta ቀድሞውኑ ተከፍቷል። ይህ ቅጂ ጨዋታዎቹን “የተቀመጡ ጨዋታዎች” ውስጥ ያኖራል፤ ቅንብሮችን ግን አያስቀምጥም።
notice-no-folder = ጨዋታዎችና ቅንብሮች የሚቀመጡበት አቃፊ የለም። --data-dir ተጠቅመው አንድ ይግለጹ።
notice-storage-full = የዚህ አሳሽ ማከማቻ ሞልቷል። ቦታ ለማግኘት በ“የተቀመጡ ጨዋታዎች” ውስጥ ጨዋታዎችን ለዘለቄታው ይሰርዙ። “አስቀምጥ እንደ” ጨዋታውን ያወርዳል።
notice-storage-forbidden = ይህ አሳሽ ለገጹ ማከማቻ አይፈቅድም። መጫወት መቀጠል ይችላሉ፤ ገጹ ሲዘጋ ግን ጨዋታዎችና ቅንብሮች ይጠፋሉ። ጨዋታውን በማስቀመጥ ማውረድ ይችላሉ።
notice-address = የዚህ ማስፈንጠሪያ አንድ ክፍል ሊሠራ አልቻለም ({ $cause })። የራስዎ ጨዋታዎች እንደነበሩ ናቸው።
notice-no-link = ማስፈንጠሪያ መሥራት አልተቻለም ({ $cause })።
notice-no-sheet = ወረቀቱን መሥራት አልተቻለም ({ $cause })።
notice-quality-lowered = ቀደም ሲል ጨዋታው በመረጡት የምስል ጥራት መጀመር አልቻለም፤ ስለዚህ አሁን ዝቅ ያለ ጥራት ጥቅም ላይ ውሏል። ምርጫዎ አልተቀየረም።
notice-no-font = የአማርኛ ቅርጸ ቁምፊ ማውረድ አልተቻለም። ግንኙነቱን ያረጋግጡና ገጹን እንደገና ይጫኑ።
cause-not-allowed = እዚያ ለመጻፍ ፈቃድ የለዎትም
cause-disk-full = ዲስኩ ሞልቷል
cause-read-only = ዲስኩ ለንባብ ብቻ ነው
cause-not-found = እንዲህ ያለ አቃፊ የለም
cause-file-for-folder = አቃፊ መሆን ባለበት ቦታ ፋይል አለ
cause-is-folder = ይህ የአቃፊ ስም ነው
cause-too-large = ፋይሉ በጣም ትልቅ ይሆናል

## Settings

tab-place = ትዕይንት
tab-play = ጨዋታ
tab-sound = ድምፅ
tab-text = ጽሑፍና ቋንቋ
setting = ቦታ
setting-mora = ሞራ (mora)፣ አመሻሽ ላይ
setting-veranda = በረንዳ፣ ዝናብ ሲዘንብ
quality = የምስል ጥራት
quality-auto = ራስ-ሰር
quality-low = ዝቅተኛ
quality-medium = መካከለኛ
quality-high = ከፍተኛ
seat = ከመቀመጫው የሚታየው
seat-low = ወደ ሸለቆው
seat-steep = ከላይ ወደ ገበታው
fullscreen = ሙሉ ማያ ገጽ
reduced-motion = እንቅስቃሴ ቀንስ፦ ካሜራውና ትዕይንቱ አይንቀሳቀሱም
speed = የመዝራት ፍጥነት
speed-slow = ዝግ
speed-normal = መደበኛ
speed-fast = ፈጣን
speed-fastest = እጅግ ፈጣን
hand = የሚዘራ እጅ
preview = እርምጃው የሚያስከትለውን አስቀድመህ አሳይ
turn-view = ሁለት ሰዎች ሲጫወቱ እይታውን በየተራው አዙር
muted = ድምፅ አጥፋ
volume = ዘሮች
ambience = ነፋስና ዝናብ
text-size = የጽሑፍ መጠን
language = ቋንቋ

## Pages of text. In a message that ends in -text, each line is a paragraph.

rules-board = ሰሌዳው
rules-board-text =
    እያንዳንዱ ተጫዋች በራሱ በኩል ያለው ባለ 12 ጉድጓድ ረድፍ ባለቤት ነው፤ ጉድጓዶቹ አዋ (awa) ይባላሉ። እያንዳንዱ አዋ በሁለት ዘሮች ይጀምራል። ልክ ሁለት ዘሮች ያሉት አዋ ጥንድ ይባላል፤ ቁጥሩም በፈዛዛ ካሬ ላይ ይታያል።
rules-tradition = ሕጎቹ እንደተመዘገቡት
rules-tradition-text =
    1. መዝራት። ከራስዎ አዋዎች (awa) ከአንዱ ሁሉንም ዘሮች ያንሱ፤ ከሰዓት አቅጣጫ በተቃራኒ በሚቀጥሉት አዋዎች ውስጥ አንድ በአንድ ይጣሉ።
    2. መዝለል። በተጋጣሚዎ ረድፍ ያለውን እያንዳንዱን ጥንድ ይዝለሉ። ምንም የማይዘለለው በጨዋታው የመጀመሪያ እርምጃ ብቻ ነው።
    3. መዝራት መቀጠል። የመጨረሻው ዘርዎ ሌሎች ዘሮች ላይ ካረፈ ሁሉንም አንስተው ይቀጥሉ። ባዶ አዋ ውስጥ ሲያርፍ ተራዎ ያበቃል።
    4. መማረክ። ያ ባዶ አዋ የእርስዎ ከሆነና በትይዩው ጥንድ ካለ፣ ያንን ጥንድና በተጋጣሚዎ ረድፍ ያሉትን ሌሎች ጥንዶች በሙሉ ይወስዳሉ።
    5. ፍጻሜ። ባለተራው ተጫዋች እርምጃ ሲያጣ እያንዳንዱ በራሱ ረድፍ ያሉትን ዘሮች ይወስዳል። ብዙ ጥንድ ያለው ያሸንፋል።
    ከK ወይም ከL መጀመር የተለመደ ነው።
rules-reading = ምንጮቹን እንዴት እንደተረዳናቸው
rules-reading-text =
    አንድ አዋ (awa) ጥንድ መሆኑ የሚወሰነው እጅ በሚደርስበት ቅጽበት ነው። ባዶ ያደረጉት አዋ አይዘለልም። የማረከው ዘር ባረፈበት ይቆያል። እርምጃ አጣ የሚባለው ባለተራው ተጫዋች ብቻ ነው። እያንዳንዱ አሥራ ሁለት ጥንድ ካገኘ ውጤቱ አቻ ነው።
rules-house = ምንጮቹ ባልገለጹት ላይ የራሳችን ሕጎች
rules-house-text =
    ከ1,000 ዙር በኋላ የማያልቅ አዘራር አይፈቀድም።
    ያው አቀማመጥ ከዚያው ባለተራ ጋር ለሦስተኛ ጊዜ ሲታይም ጨዋታው ያበቃል። በዚህ ጊዜ በአንድ ረድፍ የሚተርፍ ነጠላ ዘር ለማንም አይቆጠርም።
    ተጫዋች እጅ መስጠት ይችላል። 13 ጥንዶች ከተማረኩ ድሉ የተረጋገጠ ነው፤ ጨዋታውንም እዚያው ማብቃት ይችላሉ።
rules-options = አማራጮች
rules-options-text =
    አጭሩ ጨዋታ የራሳችን ነው። አንዱ ተጫዋች 6 ጥንድ ሲማርክ ወይም እያንዳንዱ 20 እርምጃ ሲጫወትም ያበቃል። በዚህ ጊዜ የሚቆጠሩት የተማረኩ ጥንዶች ብቻ ናቸው።
    የMancalaGames ፕሮግራም Russን ጠቅሶ በሚያቀርበው ጥብቅ ሕግ፣ ጨዋታው ከK ወይም ከL መጀመር አለበት፤ ጥንድን መጫወት የሚቻለውም ሌላ የተፈቀደ እርምጃ ከሌለ ብቻ ነው።

keys-play = ሲጫወቱ
keys-play-text =
    ከA እስከ L፦ ከዚያ አዋ (awa) ይዝሩ። ወይም በቀስት ቁልፎች አንዱን መርጠው Enter ይጫኑ።
    በመዝራት ላይ Enter ወይም ጠቅታ፦ ወዲያውኑ ጨርስ።
    U፦ ቀልብስ።   R፦ ድገም።   T፦ ፍንጭ።
keys-watch = ሲመለከቱ
keys-watch-text =
    Space፦ አቁም።   ቀኝ፦ ቀጣይ እርምጃ።   ታች፦ ቀጣይ ዙር።   ግራ፦ ወደኋላ።
    Enter፦ አዘራሩን ጨርስ።   H፦ ዋና ዋናዎቹ።   N፦ ቀጣይ ምርኮ።   + እና -፦ ፍጥነት።   Home እና End፦ መጀመሪያውና መጨረሻው።
keys-anywhere = በማንኛውም ጨዋታ
keys-anywhere-text =
    ከ1 እስከ 6፦ ካሜራዎች።   0፦ ካሜራውን መልስ።   X፦ በማያ ገጹ ላይ ያለውን ሁሉ ደብቅ ወይም አሳይ።
    M፦ ድምፅ አጥፋ።   F11፦ ሙሉ ማያ ገጽ።   Esc፦ ምናሌ።   Tab፦ ከአዝራር ወደ አዝራር።

## Lessons and puzzles

lessons = ሕጎቹ
lessons-note = ባለ አንድ እርምጃ አምስት ትምህርቶች
strategy = በደንብ መጫወት
strategy-note = ከኮምፒውተሩ ጨዋታዎች የተገኘ የራሳችን ምክር ነው፤ የኮንሶ ባህል አይደለም።
said-done = ተጠናቋል
turn-in-exercise = እርምጃ { $number } ከ{ $count }
lesson-in-course = ትምህርት { $number } ከ{ $count }
spare-in-exercise = ትርፍ እርምጃዎች፦ የእርስዎ { $own }፣ የተጋጣሚዎ { $opposing }
missed-unexplained = የተሻለ እርምጃ አለ፤ ምክንያቱን ግን በጥቂት እርምጃዎች ማሳየት አይቻልም።
levels-beaten = ያሸነፏቸው ደረጃዎች
levels-beaten-note = ያለ ፍንጭ፣ ያለ መቀልበስ እና የጥናት ሰሌዳውን ሳያዩ
reset-progress = እድገቴን አጥፋ
question-reset-progress = ትምህርቶቹ፣ እንቆቅልሾቹ፣ ያሸነፏቸው ደረጃዎች እና የልምምድ ጓደኛው ጥንካሬ ይረሱ? የተቀመጡ ጨዋታዎችዎ ይቀራሉ።
suggestion = ቀጣይ፦ { $next }
suggest-lesson = ትምህርት “{ $title }”
suggest-level = ደረጃ { $number }ን ({ $name }) ያሸንፉ
suggest-blunder = የራስዎን ስህተት ያርሙ
puzzles = የምርኮ እንቆቅልሾች
try-again = እንደገና ይሞክሩ
show-me = አሳየኝ
play-a-game = ይጫወቱ
lesson-wrong = ያም እርምጃ ነው፤ ግን የዚህ ትምህርት አይደለም። እንደገና ይሞክሩ።
lesson-sow = መዝራት
lesson-sow-task = ቀስቱ ያለበት ረድፍ የእርስዎ ነው። ቀስቱ ያለበትን ጉድጓድ ይምረጡና ዘሮቹ ሲዞሩ ይመልከቱ።
lesson-sow-done = ከሰዓት አቅጣጫ በተቃራኒ በየጉድጓዱ አንድ ዘር ይወድቃል። የመጨረሻው ባዶ ጉድጓድ ውስጥ ስላረፈ ተራዎ ያበቃል።
lesson-relay = መዝራት መቀጠል
lesson-relay-task = ከቀስቱ ጀምረው ይዝሩ። አሁን የመጨረሻው ዘርዎ ሌሎች ዘሮች ላይ ያርፋል።
lesson-relay-done = የመጨረሻው ዘር ሌሎች ዘሮች ላይ ሲያርፍ ሁሉንም ያነሳሉ፤ የመጨረሻው ባዶ ጉድጓድ ውስጥ እስኪያርፍም መዝራት ይቀጥላሉ።
lesson-skip = ጥንድ መዝለል
lesson-skip-task = ልክ ሁለት ዘሮች ያሉት ጉድጓድ ጥንድ ነው። ከቀስቱ ጀምረው ይዝሩና በሌላኛው ረድፍ ያለውን ጥንድ ይመልከቱ።
lesson-skip-done = እጅዎ የተጋጣሚዎን ጥንዶች ዘልሎ ያልፋል። ምንም የማይዘለለው በጨዋታው የመጀመሪያ እርምጃ ብቻ ነው።
lesson-capture = መማረክ
lesson-capture-task = ከቀስቱ ጀምረው ይዝሩ። የመጨረሻው ዘርዎ ከጥንድ ትይዩ ባለ የራስዎ ባዶ ጉድጓድ ውስጥ ያርፋል።
lesson-capture-done = የመጀመሪያ ምርኮዎ! ትይዩ ያለውን ጥንድና በዚያ ረድፍ ያሉትን ሌሎች ጥንዶች በሙሉ ይወስዳሉ።
lesson-ending = ፍጻሜው
lesson-ending-task = እያንዳንዳችሁ 11 ጥንድ አላችሁ፤ ሌላኛው ረድፍ ባዶ ነው። ዘሮችዎ በራስዎ ረድፍ እንዲቀሩ አድርገው ይዝሩ።
lesson-ending-done = ተጋጣሚዎ እርምጃ ስለሌለው ጨዋታው ያበቃል። በረድፍዎ ያሉት ዘሮች የእርስዎ ናቸው፦ 13 ጥንድ ለ11 አሸንፈዋል።
lesson-see-threat = ስጋቱን ማየት
lesson-see-threat-task = እርስዎ ደቡብ ነዎት። ከእያንዳንዱ እርምጃ በፊት ከጥንዶችዎ ትይዩ ያሉትን ባዶ ጉድጓዶች ይመልከቱ፦ ሰሜን እዚያ መጨረስ ይችላል? እዚህ ይችላል። ያንን ጥንድ ይዝሩት።
lesson-see-threat-on = ተርፈዋል። ግን የሰሜን መልስ አዲስ ስጋት ፈጥሯል። ፈልገው ይመክቱት።
lesson-see-threat-done = አንድ የሚደረስበት ጥንድ በረድፍዎ ያሉትን ጥንዶች ሁሉ አደጋ ላይ ይጥላል። ከእያንዳንዱ እርምጃ በፊት ይፈልጉት።
lesson-break-pair = የራስን ጥንድ ማፍረስ
lesson-break-pair-task = ሰሜን ከአራቱ ጥንዶችዎ በአንዱ ትይዩ ጨርሶ ሁሉንም መውሰድ ይችላል። ሦስት ዘሮች ጥንድ አይደሉም፦ አንድ ዘር ይጨምሩበት።
lesson-break-pair-on = በአንድ እርምጃ ሁለት ጥንዶች ቀንሰዋል። ሰሜን እንደገና ያሰጋል፦ ሌሎቹን ያፍርሱ።
lesson-break-pair-done = ጥንዱን ይዝሩት ወይም ዘር ይጨምሩበት። በረድፍዎ ጥንዶች ባነሱ ቁጥር የሚማረከውም ያንሳል።
lesson-trap = እውነተኛ ስጋት መፍጠር
lesson-trap-task = ሰሜን ሊመክተው የሚችል ስጋት ምንም አያስገኝም። በአንድ መልስ የማይመከት ስጋት እንዲፈጥሩ ከጉድጓዶችዎ አንዱን ባዶ ያድርጉ።
lesson-trap-on = ሰሜን ሁሉንም ማስቆም አልቻለም። አሁን ይማርኩ።
lesson-trap-done = ከማስፈራራትዎ በፊት የሰሜንን መልሶች ይሞክሩ። ከእያንዳንዱ በኋላ መማረክ ከቻሉ ጥንዶቹ የእርስዎ ናቸው።
lesson-follow = በአእምሮ መዝራት
lesson-follow-task = አሁን ቅድመ እይታ የለም። የመጨረሻው ዘር ሌሎች ላይ ሲያርፍ አብረው ይቁጠሩና ይቀጥሉ። እዚህ አንዱ መዝራት ይማርካል።
lesson-follow-on = በደንብ ቆጥረዋል። አሁን የሰሜንንም እንዲሁ ይከተሉ፦ አንዱ ይማርካል። ያስቁሙት።
lesson-follow-done = ምርኮ በረጅም መዝራት መጨረሻ ላይ ይደበቃል፤ የእርስዎም የሰሜንም። ዝቅተኛዎቹ ደረጃዎች ረጅሙን መከተል አይችሉም።
lesson-decline = መቼ አለመማረክ
lesson-decline-task = ወዲያውኑ ሁለት ጥንዶችን መማረክ ይችላሉ። መጀመሪያ ሰሜን በመልሱ የሚወስደውን ይቁጠሩ፤ ከዚያ የተሻለ ይፈልጉ።
lesson-decline-on = ጥንዶችዎ ተርፈዋል፤ አሁንም የሚወሰድ አለ። አሁን ይማርኩ።
lesson-decline-done = የአንድ ምርኮ ዋጋ ከሚያስገኘው ላይ ሰሜን ቀጥሎ የሚወስደው ተቀንሶ ነው።
lesson-count = ትርፍ እርምጃ መቁጠር
lesson-count-task = እርምጃ ያለቀበት ዘሮቹን ሁሉ ያጣል። ብቸኛ ዘር በረድፉ ከፊቱ ባሉት ጉድጓዶች ልክ ትርፍ እርምጃ አለው። በአንድ ጊዜ አንድ ብቻ ያውጡ።
lesson-count-on = ያ አንድ አስወጣ። እያንዳንዱ እርምጃ ምን እንደሚያስወጣ አይተው እንደገና ርካሹን ይምረጡ።
lesson-count-done = ሰሜን ቀድሞ እርምጃ ያልቅበታል፤ ዘርም ሊሰጥዎ ይገደዳል። በተቀራራቢ ሩጫ አንድ የባከነ እርምጃ ያሸንፍብዎታል።
lesson-walk = ዘሮችን አንድ በአንድ ማራመድ
lesson-walk-task = አንድ ዘር በሌላ ላይ ሲያርፍ መዝራቱ ይቀጥላል፤ በአንድ ተራም ብዙ እርምጃ ያባክናል። ሁለቱን ዘሮችዎን ለያይተው ያቆዩ።
lesson-walk-on = አንድ በአንድ ይቀጥሉ፤ በሌላኛው ዘርዎ ላይ ግን በፍጹም አያርፉ።
lesson-walk-done = መጀመሪያ የፊተኛውን ዘር ያንቀሳቅሱ፤ እያንዳንዱም እርምጃዎቹን ሁሉ ይይዛል። ሰሜን ቀድሞ ያልቅበታል።
lesson-keep = በረድፍዎ ማቆየት
lesson-keep-task = በረድፍዎ መጨረሻ ያለ እፍኝ ወደ ሰሜን ረድፍ ይፈሳል። ይተዉትና ሌላ ያንቀሳቅሱ።
lesson-keep-on = ጥሩ። እያንዳንዱን ዘር በተቻለ መጠን በራስዎ በኩል ያቆዩ።
lesson-keep-done = ሰሜን ቀድሞ መሻገር አለበት፤ ያ ዘርም አሥራ አንድ ተጨማሪ እርምጃ ያመጣልዎታል። በመጨረሻ በረድፍዎ ያሉት ዘሮች የእርስዎ ናቸው።
lesson-starve = ተጋጣሚን ማስራብ
lesson-starve-task = በመጨረሻው ጉድጓድዎ ያለው ዘር ትርፍ እርምጃ አያስወጣዎትም፤ ለሰሜን ግን አሥራ አንድ ይሰጣል። ምንም ሳይሰጡ እስከ መጨረሻው ይጫወቱ።
lesson-starve-on = የሰሜን ረድፍ ባዶ እስኪሆን ይቀጥሉ።
lesson-starve-done = ሰሜን መንቀሳቀስ አይችልም፤ ዘሮቹ ሁሉ የእርስዎ ናቸው። ሌላውን ረድፍ እንዲመግቡ የሚያስገድድ ሕግ የለም።
lesson-whole-race = ከኋላ ተነስቶ ማሸነፍ
lesson-whole-race-task = 10 ለ11 እየተመሩ ነው፤ ሦስት ጥንዶች ገና በሰሌዳው ላይ አሉ። የሚያውቁትን ሁሉ ተጠቅመው ያሸንፉ።
lesson-whole-race-on = አንድ በአንድ ይራመዱ፣ ምንም አይስጡ፣ ይቁጠሩም።
lesson-whole-race-done = 13 ለ11 አሸንፈዋል። እነዚህን አሥር ትምህርቶች ብቻ የሚያውቅ ፕሮግራም ደረጃ 2ን በአብዛኛው ያሸንፋል፤ እርስዎም ይችላሉ።
puzzle-task = { $pairs ->
    [1] አንድ ጥንድ
   *[other] { $pairs } ጥንዶችን
} የሚማርከውን ብቸኛ እርምጃ ያግኙ። ከጥንድ ትይዩ ባለ የራስዎ ባዶ ጉድጓድ ውስጥ ይጨርሱ።
puzzle-solved = ትክክል! { $pairs ->
    [1] ጥንዱ የእርስዎ ነው።
    [2] ሁለቱም ጥንዶች የእርስዎ ናቸው።
   *[other] ሁሉም { $pairs } ጥንዶች የእርስዎ ናቸው።
}
puzzles-heading = እንቆቅልሾች
puzzles-solved = ከ{ $count } ውስጥ { $number } ተፈትተዋል
puzzle-of-the-day = የዛሬው እንቆቅልሽ
puzzle-kind = { $theme }፣ { $grade }
theme-all = ሁሉም ዓይነቶች
theme-capture = መማረክ
theme-defend = መከላከል
theme-trap = ወጥመድ ማጥመድ
theme-race = ሩጫውን ማሸነፍ
grade-1 = ቀላል
grade-2 = መካከለኛ
grade-3 = ከባድ
grade-4 = በጣም ከባድ
puzzle-defend-task = ሰሜን { $pairs } ጥንዶችን ሊማርክ ነው። የሚማረክ ምንም የማያስቀረውን ብቸኛ እርምጃ ያግኙ።
puzzle-defend-solved = ትክክል! ሰሜን አሁን መማረክ አይችልም፤ { $pairs } ጥንዶች ተርፈዋል።
puzzle-trap-task = ገና መማረክ አይችሉም። ሰሜን ምንም ቢመልስ ቀጥሎ የሚማርኩበትን እርምጃ ያግኙ።
puzzle-trap-on = ወጥመዱ ተዘጋጅቷል። አሁን የቻሉትን ያህል ይማርኩ።
puzzle-trap-solved = ትክክል! ሰሜን መውጫ አልነበረውም፤ { $pairs } ጥንዶች የእርስዎ ናቸው።
puzzle-race-task = ረዘም ላለ ጊዜ መጫወት የሚችለው የቀሩትን { $pairs } ጥንዶች ይወስዳል። ጨዋታውን የሚያሸንፈውን ብቸኛ እርምጃ ያግኙ።
puzzle-race-on = ትክክል። አሁንም የሚያሸንፈው አንድ እርምጃ ብቻ ነው።
puzzle-race-solved = ትክክል! ሰሜን ምንም ቢጫወት ከዚህ ያሸንፋሉ።
comes-back = መልሱ ስለታየዎ ሌላ ጊዜ ተመልሶ ይመጣል።
blunders = የራስዎ ስህተቶች፦ { $count }
blunder = ከራስዎ ጨዋታ
blunder-task = እዚህ ተሳስተው ነበር። መጫወት የነበረብዎትን እርምጃ ያግኙ።
blunder-solved = ትክክል! በጨዋታው ከተጫወቱት እርምጃ በጣም ይሻላል።
sheet-set-up = ሁለት ተጫዋቾች 48 ባቄላ ያስፈልጋቸዋል። በየጉድጓዱ ሁለት ያስቀምጡና በሰሌዳው ሁለት ጎን ይቀመጡ፤ ከፊትዎ ያለው ረድፍ የእርስዎ ነው። ልክ ሁለት ባቄላ ያለው ጉድጓድ ጥንድ ነው።
sheet-puzzles = እያንዳንዱን አቀማመጥ በትልቁ ሰሌዳ ላይ ይደርድሩ። ፊደላቱ ያሉበት ረድፍ የእርስዎ ነው፤ ተራውም የእርስዎ ነው።
sheet-puzzle = { $number }. የትኛው እርምጃ { $pairs } ጥንድ ይማርካል?
sheet-answers = መልሶች፦ { $answers }

## Access. The messages that begin with said- are heard and not seen.

access = ተደራሽነት
speech = ንግግር
high-contrast = ከፍተኛ ንፅፅር
four-keys = አራት ቁልፎች
low-controls = አዝራሮች ከታች
access-help = ንግግር የማያ ገጽ አንባቢ አያስፈልገውም። በአራት ቁልፎች፣ ግራና ቀኝ በሁሉም ላይ ያልፋሉ፤ Enter ይመርጣል፤ Esc ይመልሳል።
access-help-exhibit = እነዚህ ምርጫዎች እስኪሄዱ ድረስ ይቆያሉ። በመነሻ ገጹ ላይ የተመለስ ቁልፍን መጫን ንግግርን ያበራል።
no-voice = espeak-ng የተባለው ፕሮግራም ስላልተጫነ ይህ ኮምፒውተር መናገር አይችልም።
no-voice-in-browser = በዚህ መሣሪያ ላይ ድምፅ ስላልተጫነ ይህ አሳሽ መናገር አይችልም።
no-voice-for-language = ይህ ኮምፒውተር ለዚህ ቋንቋ ድምፅ ስለሌለው የእንግሊዝኛው ድምፅ ያነባል።
voice-failed = espeak-ng የተባለው ፕሮግራም ስላልሠራ ይህ ኮምፒውተር መናገር አይችልም፦ { $cause }
keys-narration = በመስማት
keys-narration-text =
    Y፦ ረድፍዎን አንብብ።   Z፦ ሌላውን ረድፍ።   S፦ ውጤቱንና ተራው የማን እንደሆነ።
    Q፦ እንደገና ተናገር።   V፦ ንግግርን አብራ ወይም አጥፋ።
said-speech-on = ንግግር በርቷል።
said-four-keys = ቀዳሚና ቀጣይ ከአንዱ ወደ ሌላው ይወስዳሉ። ምረጥ ይመርጣል፤ ተመለስ ያስወጣል።
said-keys = ግራና ቀኝ በረድፍዎ ላይ ይሄዳሉ፤ Enter ይዘራል። Y ረድፍዎን፣ Z ሌላውን ረድፍ፣ S ውጤቱን ያነባል። Q ይደግማል።
said-enter = Enter፦ { $button }
said-choose = ምረጥ፦ { $button }
said-chosen = ተመርጧል
said-seat = እርስዎ { $side } ነዎት። ጉድጓዶችዎ ከA እስከ L ናቸው፤ የእርስዎ A ከተጋጣሚዎ L ትይዩ ነው።
said-your-turn = ተራው የእርስዎ ነው።
said-turn = ተራው የ{ $side } ነው።
said-jump = { $number ->
    [0] ሰሌዳው መጀመሪያ እንደነበረው ነው።
   *[other] ሰሌዳው ከእርምጃ { $number } በኋላ እንደነበረው ነው።
}
said-arrow = ቀስቱ ወደ { $awa } ያመለክታል።
said-awa-of = የ{ $side } { $awa }
said-awa = { $awa }፦ { $seeds ->
    [0] ባዶ።
    [1] አንድ ዘር።
    [2] ጥንድ።
   *[other] { $seeds } ዘሮች።
}
said-faces-a-pair = ትይዩ ጥንድ አለ።
said-count = { $awa } ውስጥ { $seeds }
said-row = { $empty ->
    [0] የ{ $side } ረድፍ፦ { $counts }።
    [12] የ{ $side } ረድፍ ባዶ ነው።
   *[other] የ{ $side } ረድፍ፦ { $counts }። የቀረው ባዶ ነው።
}
said-score = ጥንዶች፦ ደቡብ { $south }፣ ሰሜን { $north }።

## Taking a game away

copy = ጨዋታውን ቅዳ
copied = ጨዋታው ተቀድቷል።
not-copied = ጨዋታው ቅንጥብ ሰሌዳውን እንዲጠቀም አልተፈቀደለትም።
copy-link = ማስፈንጠሪያውን ቅዳ
link-copied = ማስፈንጠሪያው ተቀድቷል። የከፈተው ሰው ጨዋታውን ማየት ወይም ቀጣዩን እርምጃ መጫወት ይችላል።
send-the-link = አሁን ማስፈንጠሪያውን ለ{ $name } ይላኩ።
paste-answer = መልሱን ለጥፍ
qr-code = የጨዋታዎ QR ኮድ
take-home = ጨዋታዎን ይዘው ለመሄድ የስልክዎን ካሜራ እዚህ ላይ ያነጣጥሩ።
class-sheet = ለክፍል የሚታተም ወረቀት
sheet-a4 = PDF በA4 ወረቀት
sheet-letter = PDF በLetter ወረቀት
paste = ጨዋታ ለጥፍ
save-picture = ምስል አስቀምጥ
keys-away = ጨዋታን ይዞ መሄድ
keys-away-text =
    Ctrl+C፦ ጨዋታውን ቅዳ።   Ctrl+V፦ የተቀዳ ጨዋታ ወይም አቀማመጥ ክፈት።   F12፦ ምስል አስቀምጥ።
notice-nothing-pasted = በቅንጥብ ሰሌዳው ላይ እርምጃም አቀማመጥም የለም። መጀመሪያ ጨዋታ ይቅዱ።
notice-not-pasted = የለጠፉት እንደ ጨዋታ ሊከፈት አልቻለም ({ $cause })። የራስዎ ጨዋታ እንዳለ ነው።
notice-picture-saved = ምስሉ { $file } ተብሎ ተቀምጧል።
notice-picture-not-saved = ምስሉ { $file } ተብሎ ሊቀመጥ አልቻለም ({ $cause })።

## The exhibit

touch-to-play = ለመጫወት ይንኩ
attract-place = Lamlameta፣ በኢትዮጵያ የኮንሶ ከፍታማ ስፍራዎች ጨዋታ
attract-relay = ዘር በዘር ይዝሩ። ሌሎች ላይ ካረፉ መዝራት ይቀጥሉ።
attract-capture = ከጥንድ ትይዩ ያብቁ፤ የዚያ ረድፍ ጥንዶች ሁሉ የእርስዎ ናቸው።
attract-terraces = የደረቅ ድንጋይ እርከኖች አፈሩን ይይዛሉ፤ ውኃም ያቁራሉ።
attract-mora = በከተማው አደባባይ የመጫወቻ ሰሌዳ መገኘቱ የተለመደ ነው።
attract-heritage = የኮንሶ መልክዓ ምድር እ.ኤ.አ. ከ2011 ጀምሮ የዓለም ቅርስ ነው።
attract-walls = የኮረብታ ከተሞች በባዛልት ግንቦች የተከበቡ ናቸው።
visit-learn = በአንድ ደቂቃ ይማሩ
visit-play = ከኮምፒውተር ጋር ይጫወቱ
visit-friend = ከጓደኛ ጋር ይጫወቱ
visit-puzzles = እንቆቅልሽ ይፍቱ
visit-discover = ስለ ኮንሶ ይወቁ
still-there = አሁንም አሉ?
countdown = ትርኢቱ ከ{ $seconds } ሰከንድ በኋላ እንደ አዲስ ይጀምራል።
carry-on = አዎ፣ አለሁ
staff = ለሠራተኞች
staff-all-well = ምንም ማስጠንቀቂያ የለም።
download-counts = ቆጠራውን አውርድ

## Discover. A card has at most 75 words.

card-game = “በጥንድ” የሚጫወቱት ጨዋታ
card-game-text =
    Lamlameta በኢትዮጵያ የኮንሶ ሕዝብ የማንካላ ጨዋታ ነው። ስሙ “በጥንድ” ማለት ሲሆን፣ በኦሮምኛ “ሁለት” ማለት ከሆነው lama ከሚለው ቃል ጋር ይዛመዳል።
    ጉድጓዶቹ አዋ (awa)፣ ዘሮቹ ደግሞ tagéga ይባላሉ። ሁለት ተጫዋቾች ዘሮቹን በሰሌዳው ዙሪያ እየዘሩ አንዱ የሌላውን ጥንዶች ለመማረክ ይሞክራሉ።
card-board = ሰሌዳው
card-board-text =
    toma tagéga ከእንጨት ተቀርጾ ይሠራል። እያንዳንዳቸው አሥራ ሁለት አዋ (awa) ያላቸው ሁለት ረድፎች አሉት፤ ጨዋታው ሲጀመር በየአዋው ሁለት ዘሮች ይኖራሉ።
    ምንጮቻችን መጠኑን፣ የእንጨቱንም ሆነ የዘሩን ዓይነት አይገልጹም። እዚህ የሚያዩት ሰሌዳ ጥበባዊ ምርጫ ነው።
card-map = ኮንሶዎች የሚኖሩበት
card-map-text =
    የኮንሶ ከፍታማ ስፍራዎች በደቡብ ምዕራብ ኢትዮጵያ ይገኛሉ። ዋና ከተማቸው ካራት ናት።
    በካርታው ላይ ደማቋ አገር ኢትዮጵያ ናት፤ ቀለበቱም ካራትን ያሳያል።
map-africa = አፍሪካ
map-ethiopia = ኢትዮጵያ
map-karat = ካራት
map-credit = በNatural Earth የተሠራ
boards-lamlameta = Lamlameta፣ በኢትዮጵያ፦ 2 × 12
boards-mbothe = Mbothe፣ በኬንያ፦ 2 × 10
contents = ማውጫ
card-konso = የኮንሶ ሕዝብ
card-konso-text =
    Xonsita ተብለውም የሚጠሩት ኮንሶዎች በደቡብ ምዕራብ ኢትዮጵያ ከፍታማ ስፍራዎች ይኖራሉ። እ.ኤ.አ. በ2007 በተካሄደው የሕዝብ ቆጠራ ቁጥራቸው 250,000 ገደማ ነበር። ቋንቋቸው Afaa Xonso ከቆላማው ምሥራቅ ኩሻዊ ቋንቋዎች ይመደባል።
    paleta የሚባሉት በኮረብታ አናት ላይ ያሉ ከተሞቻቸው፣ ከሁለት እስከ አራት ሜትር ከፍታ ባላቸው ከአንድ እስከ ስድስት ዙር የባዛልት ድንጋይ ግንቦች የተከበቡ ናቸው።
card-mora = ሞራ (mora)
card-mora-text =
    ሞራ (mora) የከተማው የሕዝብ አደባባይ ነው። ከጠፍጣፋ ድንጋይ የተሠሩ መቀመጫዎች፣ ዛፎች እና pafta የሚባል የጋራ ቤት አሉት።
    ከእንጨት የተሠራ የመጫወቻ ሰሌዳም በዚያ መገኘቱ የተለመደ ነው።
card-terraces = እርከኖቹ
card-terraces-text =
    ኮንሶዎች ከ1,400 እስከ 2,000 ሜትር ከፍታ ላይ ያርሳሉ። እስከ አምስት ሜትር የሚደርሱ የደረቅ ድንጋይ ካብ እርከኖች የኮረብቶቹን ቅርጽ ይከተላሉ። አፈሩን ይይዛሉ፤ ውኃም ያቁራሉ።
    የኮንሶ ባህላዊ መልክዓ ምድር እ.ኤ.አ. ከ2011 ጀምሮ የዓለም ቅርስ ነው፤ ለ21 ትውልዶች፣ ከ400 ዓመታት በላይ የዘለቀ ሕያው ባህል ነው።
card-rain = የዝናብ ወቅት
card-rain-text =
    እዚህ ዝናብ በአብዛኛው የሚዘንበው በማርችና በኤፕሪል እንዲሁም በኦክቶበርና በኖቬምበር ነው።
    Lamlameta ከቤት ውጭ የሚጫወቱት ጨዋታ እንደሆነ ተመዝግቧል። በዝናብ ወቅት ግን ቤት ውስጥ ወይም ከቤቱ በር ፊት ባለው ጣሪያ ሥር ይጫወቱት ነበር።
card-recorded = እንዴት እንደተመዘገበ
card-recorded-text =
    የታሪክ ምሁሩ ሪቻርድ ፓንክረስት Lamlametaን በኦላንታ (Olanta) ከተማ አቅራቢያ ካዩ በኋላ እ.ኤ.አ. በ1971 ለመጀመሪያ ጊዜ ገለጹት። የአዋቂ ወንዶች፣ አልፎ አልፎም የወንዶች ልጆች ጊዜ ማሳለፊያ እንደሆነ ተመዝግቧል።
    ጨዋታዎች በቀኝ ጫፍ ካለው አዋ (awa)፣ ወይም ይበልጥ በሚመረጠው መንገድ ከእሱ በፊት ካለው ሲጀመሩ አይተዋል።
    እ.ኤ.አ. ከ2004 ጀምሮ በጀርመን ዚንዚግ (Sinzig) በሚካሄደው የአፍሪካ ፌስቲቫል ላይም ያስተምሩታል።
card-relatives = ተዛማጅ ጨዋታዎች
card-relatives-text =
    Lamlameta በኬንያ ዘመድ አለው፤ እሱም እያንዳንዳቸው አሥር ጉድጓድ ያላቸው ሁለት ረድፎች ያሉት Mbothe የተባለው የፖኮሞ (Pokomo) ሕዝብ ጨዋታ ነው።
    በአማርኛ እንዲህ ያሉ ጨዋታዎች ገበጣ ይባላሉ። እ.ኤ.አ. ከ6ኛው እስከ 7ኛው መቶ ክፍለ ዘመን የነበሩ ሰሌዳዎች በኤርትራ መጠራ እና በኢትዮጵያ የሓ ተገኝተዋል። የራሱ የLamlameta ዕድሜ ግን አይታወቅም።
label-board = toma tagéga፦ ሰሌዳው
label-awa = awa፦ ጉድጓድ
label-seeds = tagéga፦ ዘሮች
label-seats = የድንጋይ መቀመጫዎች
label-pafta = pafta፦ የጋራ ቤት
label-wall = የባዛልት ግንብ
label-houses = ቤቶች
label-terraces = የድንጋይ ካብ እርከኖች
label-eave = ከበሩ ፊት ያለው ጣሪያ
label-rain = ዝናብ

sources = ምንጮችና ምስጋና
sources-tradition = ባህላዊ የሆነው
sources-tradition-text =
    ሰሌዳው፣ አዘራሩ፣ ጥንዶችን መዝለሉ፣ መማረኩና ፍጻሜው ጨዋታው በኮንሶዎች ዘንድ እንደተመዘገበው ናቸው።
sources-house = የእኛ የሆነው
sources-house-text =
    በማያልቅ አዘራርና በድግግሞሽ ላይ የተጣሉት ገደቦች፣ እጅ መስጠትና አጭሩ ጨዋታ የራሳችን ሕጎች ናቸው። የምሳሌ ጨዋታዎቹና እንቆቅልሾቹ በኮምፒውተር የተዘጋጁ ናቸው።

sources-art = ምናባዊ የጥበብ ሥራ የሆነው
sources-art-text =
    አደባባዩ፣ በረንዳው፣ የሰሌዳውና የዘሮቹ መልክ እንዲሁም ሁሉም ድምፆች። ኮንሶዎች ዛሬም ያሉ ሕዝብ ናቸው። እነሱም ሆኑ ዩኔስኮ ለዚህ ፕሮግራም ይሁንታ አልሰጡም።
sources-list = ምንጮች
sources-list-text =
    ስለ ጨዋታው፦ የጀርመንኛው ውክፔዲያ፣ “Lamlameta”፤ Mancala World፣ “Lamlameta” እና “Mbothe”፤ The Ethiopian Herald፤ gebeta.net። ስለ ጥብቁ ሕግ፦ የMancalaGames ፕሮግራም።
    ስለ ቦታው፦ በCambridge Core የሚገኝ ስለ ኮንሶ ግብርና የተጻፈ ምዕራፍ፤ ውክፔዲያ፣ “Konso people”፣ “Konso language” እና “Karati”፤ በድጋሚ የታተመው የዩኔስኮ የስፍራው መግለጫ እና PanAfrican Archaeological Association፤ የኮንሶ ቱሪዝም ጽሕፈት ቤት፤ የክልሉ ቱሪዝም ቢሮ።
sources-reading = ለተጨማሪ ንባብ
sources-reading-text =
    R. Pankhurst, “Gabata and Related Board Games of Ethiopia and the Horn of Africa”, Ethiopia Observer 14(3), 1971.
    L. Russ, The Complete Mancala Games Book, Marlowe & Company, 2000.
sources-credits = ምስጋና
sources-credits-text =
    በBevy፣ በRapier እና በegui የተሠራ፤ ፊደላቱ Noto Sans እና Libertinus Serif ናቸው። ካርታው የሕዝብ ንብረት ከሆነው ከNatural Earth መረጃ ተስሏል። የጀርመንኛውና የአማርኛው ጽሑፎች በቋንቋ ሞዴል የተሠሩ ሲሆኑ በአፍ መፍቻ ተናጋሪ ገና አልተረጋገጡም።

## Live play

play-live = ከጓደኛ ጋር ይጫወቱ
live-server = የአገልጋዩ አድራሻ
live-side = የመጀመሪያው እርምጃ
live-friend-begins = ጓደኛዬ ይጀምር
live-time = ለእያንዳንዱ እርምጃ ጊዜ
live-no-clock = ያለ ሰዓት
live-seconds = { $seconds } ሰከንድ
live-seconds-a-move = ለአንድ እርምጃ { $seconds } ሰከንድ
live-invite = ማስፈንጠሪያ ያግኙ
live-paste = የጓደኛን ማስፈንጠሪያ ለጥፍ
live-needs-name = መጀመሪያ ስምዎን ያስገቡ።
live-needs-server = መጀመሪያ አገልጋይ ያስገቡ፤ ለምሳሌ 192.168.1.5:8000።
live-link = የጨዋታው ማስፈንጠሪያ
live-show-link = ማስፈንጠሪያውን አሳይ
live-send-link = ለጓደኛዎ ይላኩት ወይም ኮዱን ያስቃኙት። መጀመሪያ የገባው ከእርስዎ ጋር ይጫወታል፤ ሌሎች መመልከት ይችላሉ።
live-watch-link = የከፈተው ሁሉ መመልከት ይችላል።
live-link-copied = ማስፈንጠሪያው ተቀድቷል።
live-only-here = ይህ ማስፈንጠሪያ በዚህ ኮምፒውተር ላይ ብቻ ይሠራል። ለሌሎች መሣሪያዎች አገልጋዩን በ --listen 0.0.0.0:8000 ያስጀምሩ።
live-withdraw = ግብዣውን አንሳ
live-connecting = በመገናኘት ላይ…
live-unreachable = አገልጋዩ ሊገኝ አልቻለም። አሁንም በመሞከር ላይ…
live-invites = ከ{ $name } የጨዋታ ግብዣ ደርሶዎታል።
live-join = ጨዋታውን ይቀላቀሉ
live-waiting = ሁለተኛውን ተጫዋች በመጠበቅ ላይ።
live-your-move = ተራው የእርስዎ ነው
live-lost = ግንኙነት የለም። እንደገና በመሞከር ላይ፤ ጨዋታዎ አይጠፋም።
live-status-away = የለም
live-status-free = ክፍት ቦታ
live-away = { $name } አሁን የሉም።
live-away-untimed = { $name } አሁን የሉም። እርስዎም መውጣት ይችላሉ፤ ተራዎ ሲደርስ መነሻ ገጹ ያሳያል። ከሦስት ቀን በኋላ ድሉን መጠየቅ ይችላሉ።
live-left = { $name } ወጥተዋል። መጠበቅ ወይም ድሉን መጠየቅ ይችላሉ።
live-claim = ድሉን ጠይቅ
live-takeback = ለመመለስ ጠይቅ
live-takeback-asked = እርምጃዎን ለመመለስ { $name }ን ጠይቀዋል።
live-takeback-offered = { $name } የመጨረሻ እርምጃቸውን ለመመለስ ጠይቀዋል።
live-takeback-declined = { $name } እርምጃው እንዲጸና ወስነዋል።
live-allow = ፍቀድ
live-decline = አልቀበልም
live-rematch = የመልስ ጨዋታ
live-rematch-asked = { $name }ን በመጠበቅ ላይ…
live-rematch-offered = { $name } የመልስ ጨዋታ ይፈልጋሉ።
live-rematch-declined = { $name } አልተቀበሉም።
live-gone = { $name } ወጥተዋል።
live-game-yours = ከ{ $name } ጋር ተራው የእርስዎ ነው
live-game-theirs = ተራው የ{ $name } ነው
live-game-ended = ከ{ $name } ጋር ያለው ጨዋታ አልቋል
live-game-invitation = ግብዣዎ አሁንም ክፍት ነው
live-game-unknown = አገልጋዩ ያልመለሰለት ጨዋታ
live-refused = አገልጋዩ አልተቀበለውም፦ { $cause }
live-refused-no-game = ይህ ጨዋታ ከእንግዲህ የለም። ተሰርዟል ወይም ጊዜው አልፏል።
live-refused-name = ስም በአንድ መስመር ከ1 እስከ 40 ፊደላት ይኖሩታል።
live-refused-full = አገልጋዩ ሞልቷል። ትንሽ ቆይተው ይሞክሩ።
live-refused-storage = አገልጋዩ ሊያስቀምጠው ስላልቻለ ምንም አልተለወጠም። እንደገና ይሞክሩ።
live-refused-not-now = ይህ አሁን አይቻልም።
ending-time = { $side } ጊዜው አልቆበታል።
ending-abandoned = { $side } ጨዋታውን ጥሎ ወጥቷል።

## Events

event-host = ውድድር ያዘጋጁ
event-return = ወደ ውድድሩ ተመለስ
event-give-name = ለትልቁ ስክሪን ስም ያስገቡ። የመጀመሪያ ስም ይበቃል።
event-join = ይቀላቀሉ
event-welcome = እንኳን ደህና መጡ፣ { $name }!
event-place = { $name }፦ ከ{ $count } ደረጃ { $place }
event-results = ነጥብ { $points } · ጥንድ { $pairs } · ጨዋታ { $games }
event-ready = ተጋጣሚ ፈልግ
event-next = ቀጣይ ተጋጣሚ
event-rest = እረፍት ውሰድ
event-waiting = ሰው ሲገኝ ይጠራሉ። እስከዚያው ይጫወቱ ወይም ይመልከቱ።
event-go-to-game = ከ{ $name } ጋር ወዳለው ጨዋታ
event-call = ጨዋታዎ ዝግጁ ነው
event-call-text = { $name } እየጠበቁዎት ነው። አሁን ይምጡ፤ አለበለዚያ ጨዋታው ይሰረዛል።
event-come = ወደ ጨዋታው
event-called-off = አንድ ተጫዋች ስላልመጣ ጨዋታው ተሰርዟል። ለማንም አይቆጠርም።
event-leave = ከውድድሩ ውጣ
event-lost = ግንኙነት የለም። መሣሪያው በውድድሩ ዋይ-ፋይ ላይ ነው? እንደገና በመሞከር ላይ…
event-refused-name-taken = ይህ ስም ተይዟል። በሌላ ስልክ እርስዎ ከሆኑ አዘጋጁን ይጠይቁ።
event-refused-no-event = እንዲህ ያለ ውድድር የለም። አድራሻውን ያረጋግጡ ወይም ኮዱን እንደገና ይቃኙ።
event-refused-removed = አዘጋጁ ከውድድሩ አስወጥቶዎታል።
event-standings = ደረጃዎች
event-tie-break = ድል 2 ነጥብ፣ አቻ 1 ነጥብ ነው። ነጥብ እኩል ሲሆን ብዙ ጥንድ ያለው ይቀድማል።
event-gathering = ጨዋታዎቹ በቅርቡ ይጀምራሉ።
event-running = የሚጠብቁት እየተጣመሩ ነው።
event-paused = እረፍት፦ አዲስ ጨዋታ የለም።
event-last-games = እነዚህ የመጨረሻዎቹ ጨዋታዎች ናቸው።
event-over = ውድድሩ አልቋል።
event-status-playing = በጨዋታ ላይ
event-status-waiting = በመጠበቅ ላይ
event-status-resting = በእረፍት ላይ
event-scan = ለመጫወት ኮዱን ይቃኙ ወይም ይህን ይጻፉ
event-winners = አሸናፊዎቹ
event-only-here = ይህ አድራሻ በዚህ ኮምፒውተር ላይ ብቻ ይሠራል
event-no-network = ኔትወርክ ስለሌለ ስልኮች መግባት አይችሉም። አዘጋጁን ኮምፒውተር ከራውተሩ ጋር ያገናኙ።
event-players = ተጫዋቾች፦ { $count }
event-points = ነጥብ
event-pairs = ጥንድ
event-near-row = የቅርቡ ረድፍ
event-far-row = የሩቁ ረድፍ
event-just-joined = አዲስ የገቡ፦ { $names }
event-wins = { $name } አሸንፈዋል
event-draw = አቻ
event-moment-capture = ምርጥ ጊዜያት፦ { $name } { $pairs } ጥንድ ማረኩ።
event-moment-relay = ምርጥ ጊዜያት፦ { $name } በአንድ እርምጃ { $laps } ዙር ዘሩ።
event-organiser = አዘጋጅ
event-tab-event = ውድድር
event-tab-players = ተጫዋቾች
event-tab-games = ጨዋታዎች
event-tab-finish = ማጠናቀቂያ
event-start = ጨዋታዎቹን ጀምር
event-pause = ለአፍታ አቁም
event-resume = ቀጥል
event-title = የውድድሩ ርዕስ
event-network = ስልኮቹ ያሉበት ኔትወርክ
event-full-screen = ሙሉ ስክሪን
event-choose-player = ስም ለመቀየር ወይም ለማስወጣት ሰው ይምረጡ። አዲሶቹ መጀመሪያ ናቸው።
event-new-name = አዲስ ስም
event-rename = ስም ቀይር
event-new-phone = አዲስ ስልክ
event-new-phone-question = ቀጥሎ በ{ $name } ስም የሚገባው ስልክ ቦታውንና ነጥቡን ይረከባል።
event-remove = አስወጣ
event-remove-question = { $name } ይውጡ? ስሙ ከስክሪኑና ከሁሉም ጨዋታዎች ይጠፋል። ተጋጣሚዎቻቸው ነጥባቸውን ይይዛሉ።
event-pin = በትልቁ ስክሪን የሚታየው ጨዋታ
event-pin-none = በጣም ማራኪው
event-end = ውድድሩን ጨርስ
event-end-help = የተጀመሩት ጨዋታዎች ያልቃሉ፤ ከዚያ አሸናፊዎቹ ይታያሉ።
event-export = ጨዋታዎችንና ደረጃዎችን አስቀምጥ
event-export-help = የእያንዳንዱ ጨዋታ መዝገብና የCSV ሠንጠረዥ ያለው አቃፊ።
event-delete = ውድድሩን ሰርዝ
event-delete-help = ሁሉም ስሞችና ጨዋታዎች ይጠፋሉ፤ አዲስ ኮድ ያለው ባዶ ውድድር ይጀምራል።
event-delete-question = ውድድሩ ከነስሞቹና ጨዋታዎቹ ለዘለቄታው ይሰረዝ? ያስቀመጧቸው አቃፊዎች ብቻ ይቀራሉ።
event-stop = አገልጋዩን አቁም
event-stop-help = ውድድሩ ይቀመጣል፤ እንደገና ሲያዘጋጁ ይቀጥላል።
notice-not-hosted = ውድድሩን ማዘጋጀት አልተቻለም፦ { $cause }
notice-exported = ጨዋታዎቹና ደረጃዎቹ በ{ $file } ተቀምጠዋል
