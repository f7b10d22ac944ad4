# English. Every other language has the same messages, with the same variables.
# $side is the word for South or North. $awa, $from, $to and $places are letters on the board.

language-name = English
game-name = Lamlameta
tagline = The game of pairs, from the Konso highlands of Ethiopia
impression = The scene is an artist’s impression.
impression-and-translation = The scene is an artist’s impression. This translation is model-made, and no native speaker has checked it yet.
translation-note = The German and Amharic texts are model-made, and no native speaker has checked them yet.

## Menus

continue = Continue
new-game = New game
learn = Learn
watch = Watch
discover = Discover
saved-games = Saved games
rules = Rules
settings = Settings
quit = Quit
menu = Menu
home = Home
resume = Resume
keys = Keys
save-as = Save as…
to-title = Title screen
close = Close
cancel = Cancel
ok = OK
open = Open
save = Save
previous = Previous
next = Next
on = On
off = Off
less = Less
more = More
place-in-series = { $number } of { $count }
list-and = { $first } and { $last }

## A new game

players = Players
play-south = I begin
play-north = The computer begins
play-friend = Two people
level = The computer’s level
level-1 = Beginner
level-2 = Learner
level-3 = Player
level-4 = Strong
level-5 = Master
format = Length
format-full = Full game
format-short = Short game
format-full-help = Played until someone cannot move.
format-short-help = Our own format: the first to capture 6 pairs wins, or whoever leads after 20 moves each.
rules-standard = Standard
rules-strict = Strict
rules-standard-help = Any of your awa that holds seeds may be played.
rules-strict-help = Open from K or L, and play a pair only when you have no other move.
start = Start the game

## Playing

south = South
north = North
player-you = You
player-computer = Computer
player-level = { $name } (level { $number })
status-to-move = to move
status-thinking = thinking
status-sowing = sowing
undo = Undo
redo = Redo
hint = Hint
moves = Moves
moves-help = Choose a move to see the board after it.
first-position = Start
invitation = Choose a hollow in your row to sow its seeds.
invitation-short = Choose a hollow in your row. The first to capture 6 pairs wins.
tap-again = Tap again to sow
moves-left = { $moves ->
    [one] This is your last move.
   *[other] You have { $moves } moves left.
}
concede = Concede
concede-question = { $side } gives up, and loses the game.
concede-confirm = Concede the game
keep-playing = Keep playing
offer-end = { $side } has { $pairs } pairs and cannot be caught.
end-here = End here
offer-finish = The result is now proven, but takes { $moves } more moves.
finish-for-me = Finish it for me
browsing = The board after move { $number } of { $count }.
play-on-from-here = Play on from here
latest-position = Go to the end

refused-game-over = The game is over.
refused-opposing-row = That is the other player’s row.
refused-empty = There are no seeds here.
refused-endless = This sowing would never end, so it may not be played.
refused-strict-opening = Under the strict rules the game opens from K or L.
refused-strict-pair = Under the strict rules a pair is played only when nothing else can be.

## Captions. A lap is one handful. $skips and $captures count pairs.

caption-start = { $side } begins. Seeds are sown counterclockwise, and whoever takes more pairs wins.
caption-step = { $side } moves one seed from { $from } to { $to }.
caption-lift = { $side } takes { $seeds ->
    [one] the seed
   *[other] the { $seeds } seeds
} from { $from }.
caption-relay = The last seed fell among others, so { $side } takes them all and sows on: lap { $lap }.
caption-move = { $side } sows from { $from }{ $laps ->
    [one] {""}
   *[other] {" "}in { $laps } laps
}{ $skips ->
    [0] {""}
    [one] , skips a pair
   *[other] , skips { $skips } pairs
}{ $captures ->
    [0] {" "}and ends on { $to }.
    [one] , ends on { $to } and captures the pair opposite.
   *[other] , ends on { $to } opposite a pair and captures all { $captures } pairs.
}
caption-preview = From { $from }, the sowing{ $skips ->
    [0] {""}
    [one] {" "}skips a pair and
   *[other] {" "}skips { $skips } pairs and
} ends on { $to }{ $laps ->
    [one] {""}
   *[other] {" "}after { $laps } laps
}.{ $captures ->
    [0] {""}
    [one] {" "}It captures a pair.
   *[other] {" "}It captures { $captures } pairs.
}

## Hints

hint-wait = Looking for a good move…
hint-only-move = { $awa } is your only move.
hint-opening = Try { $awa }: it is customary to open from K or L.
hint-captures = { $awa } captures { $pairs ->
    [one] a pair.
   *[other] { $pairs } pairs.
}
hint-rescues = { $pairs ->
    [one] Your pair on { $places } is in danger.
   *[other] Your pairs on { $places } are in danger.
} Try { $awa }.
hint-threatens = { $awa } threatens to capture { $pairs ->
    [one] a pair.
   *[other] { $pairs } pairs.
}
hint-wins = { $awa } wins by { $pairs ->
    [one] one pair,
   *[other] { $pairs } pairs,
} with best play.
hint-draws = { $awa } holds the draw, with best play.
hint-spare-moves = Try { $awa }. It keeps you from running out of moves: you have { $own } to spare, against { $opposing }.
hint-best = { $awa } looks best in the long run.
coach = Look: { $awa } captures { $pairs ->
    [one] a pair!
   *[other] { $pairs } pairs!
}

## The result and the review

result = Result
result-you-win = You win!
result-wins = { $side } wins
result-draw = A draw
result-captured = Captured pairs
result-leftover = Pairs left in own row
result-total = In all
ending-no-move = { $side } has no move left.
ending-repetition = The same board has stood three times.
ending-target = { $side } has reached the target of 6 pairs.
ending-move-limit = Both players have had their 20 moves.
ending-conceded = { $side } has conceded.
play-again = Play again
review = Review the game
review-wait = Going through the game…
review-help = The line shows who stood better. Choose a turning point to see the better move.
review-no-points = The line shows who stood better. Nobody made a costly mistake.
review-turning-point = Move { $number }
review-point = Move { $number }: { $side } played { $played }, but { $better } was better by about { $pairs ->
    [one] one pair.
   *[other] { $pairs } pairs.
}
stands-better = { $side } stands better
stands-level = The game is level

## Watching

examples = Computer games worth seeing
example-comeback = A comeback
example-long-relay = A long relay
example-last-move = Decided by the last move
two-levels = Two levels play each other
watch-levels = Watch them play
pause = Pause
back-a-move = Back one move
step-lap = One lap on
step-move = One move on
next-capture = Next capture
slower = Slower
faster = Faster
standing = Show who stands better
play-from-here = Play from here
next-game-soon = Another game begins in a moment.
camera = Camera
camera-back = Hand back the camera
camera-director = Director
camera-south = South’s seat
camera-north = North’s seat
camera-overhead = Overhead
camera-hand = Follow the hand
camera-free = Free
camera-help = Drag to turn, drag with the right button to slide, and use the wheel to come closer.

## Saved games and files

versus = { $south } against { $north }
unfinished = Unfinished
move-count = { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}
no-saved-games = Games that you finish, or leave for a new one, are kept here.
open-file = Open a file…
drop-a-file = You can also drop a .lam file on the window.
files-places = Places
files-home = Home
files-desktop = Desktop
files-documents = Documents
files-downloads = Downloads
files-audio = Music
files-pictures = Pictures
files-videos = Videos
files-name = File:
files-all = All files
files-name-missing = Type a name first.
files-name-taken = That name is taken.
files-overwrite = Replace
files-overwrite-question = is there already. Replace it?
notice = Please note
notice-saved = The game is saved as { $file }.
notice-cannot-write = { $file } could not be written ({ $cause }). You can play on, and save the game elsewhere with “Save as”.
notice-cannot-read = { $file } could not be read ({ $cause }). It has been left as it is.
notice-set-aside = { $file } could not be read ({ $cause }). It has been kept as { $kept }.
notice-not-opened = That file could not be opened as a game ({ $cause }). It has been left as it is.
notice-doubtful = The game is open, but its file may not be what you meant ({ $cause }).
notice-tables = There was trouble with the stored endgame tables. You can play on. { $cause }
notice-second-copy = Lamlameta is already running. This copy keeps its games under “Saved games”, and does not save settings.
notice-no-folder = There is no folder to keep games and settings in. Name one with --data-dir.

## Settings

tab-place = Scene
tab-play = Play
tab-sound = Sound
tab-text = Text and language
setting = Place
setting-mora = The mora, late afternoon
setting-veranda = The veranda, in the rain
quality = Picture quality
quality-auto = Automatic
quality-low = Low
quality-medium = Medium
quality-high = High
fullscreen = Full screen
reduced-motion = Reduced motion: a still camera, and no falling rain
speed = Sowing speed
speed-slow = Slow
speed-normal = Normal
speed-fast = Fast
speed-fastest = Fastest
preview = Show what a move would do before it is played
turn-view = Turn the view with each move when two people play
muted = Mute
volume = Seeds
ambience = Wind and rain
text-size = Text size
language = Language

## Pages of text. In a message that ends in -text, each line is a paragraph.

rules-board = The board
rules-board-text =
    Each player owns the row of 12 hollows, called awa, that is nearer to them. Every awa starts with two seeds. An awa with exactly two seeds is a pair, and its count is shown on a pale square.
rules-tradition = The rules as they were recorded
rules-tradition-text =
    1. Sow. Take all the seeds from one of your awa, and drop them one by one into the following awa, counterclockwise.
    2. Skip. Pass over every pair in your opponent’s row. Only the first move of the game skips nothing.
    3. Sow on. If your last seed falls among other seeds, take them all and carry on. Your turn ends when it falls into an empty awa.
    4. Capture. If that empty awa is yours and faces a pair, you take that pair and every other pair in your opponent’s row.
    5. The end. When the player to move has no move, each takes the seeds in their own row. Whoever has more pairs wins.
    It is customary to open from K or L.
rules-reading = How we read the sources
rules-reading-text =
    A pair is judged at the moment the hand reaches it. The awa that you emptied is not skipped. The capturing seed stays where it fell. Only the player to move can be stuck. Twelve pairs each is a draw.
rules-house = Our house rules, where the sources are silent
rules-house-text =
    A sowing that has not ended after 1,000 laps may not be played.
    The game also ends when the same board stands for the third time with the same player to move. An odd seed in a row then counts for nobody.
    A player may concede. With 13 captured pairs the win is certain, and you can end the game there.
rules-options = Options
rules-options-text =
    The short game is our own. It also ends when someone has captured 6 pairs, or after 20 moves each. Then only captured pairs count.
    Under the strict rules, which the MancalaGames program reports from Russ, the opening must be K or L, and a pair may be played only when no other move is legal.

keys-play = Playing
keys-play-text =
    A to L: sow from that awa. Or choose one with the arrow keys, and press Enter.
    Enter or a click during a sowing: finish it at once.
    U: undo.   R: redo.   T: hint.
keys-watch = Watching
keys-watch-text =
    Space: pause.   Right: one move on.   Down: one lap on.   Left: back.
    N: next capture.   + and -: speed.   Home and End: the start and the end.
keys-anywhere = In any game
keys-anywhere-text =
    1 to 6: cameras.   0: hand back the camera.   X: hide or show everything on the screen.
    M: mute.   F11: full screen.   Esc: menu.   Tab: go from button to button.

## Lessons and puzzles

lessons = Lessons
puzzles = Capture puzzles
try-again = Try again
show-me = Show me
play-a-game = Play a game
lesson-wrong = That was a move too, but not the one for this lesson. Try again from the hollow with the arrow.
lesson-sow = Sow
lesson-sow-task = The near row is yours. Choose the hollow with the arrow, and watch its seeds go round.
lesson-sow-done = One seed falls into each hollow, counterclockwise. The last fell into an empty one, so your turn ends.
lesson-relay = Sow on
lesson-relay-task = Sow from the arrow. This time your last seed will fall among others.
lesson-relay-done = When the last seed falls among others, you take them all and sow on, until one falls into an empty hollow.
lesson-skip = Skip a pair
lesson-skip-task = A hollow with exactly two seeds is a pair. Sow from the arrow, and watch the pair in the far row.
lesson-skip-done = Your hand hops over your opponent’s pairs. You can never spoil them, but you can capture them.
lesson-capture = Capture
lesson-capture-task = Sow from the arrow. Your last seed will fall into an empty hollow of yours, facing a pair.
lesson-capture-done = Your first capture! You take the facing pair, and every other pair in that row too.
lesson-ending = The ending
lesson-ending-task = You have 11 pairs each, and the far row is empty. Sow so that your seeds stay in your own row.
lesson-ending-done = Your opponent cannot move, so the game ends. The seeds in your row are yours: you win, 13 pairs to 11.
puzzle-grade-1 = Puzzle: easy
puzzle-grade-2 = Puzzle: medium
puzzle-grade-3 = Puzzle: hard
puzzle-grade-4 = Puzzle: very hard
puzzle-task = Find the one move that captures { $pairs ->
    [one] a pair.
   *[other] { $pairs } pairs.
} End in an empty hollow of yours that faces a pair.
puzzle-solved = That is it! { $pairs ->
    [one] The pair is yours.
   *[other] All { $pairs } pairs are yours.
}
puzzle-missed = { $taken ->
    [0] That captured nothing.
   *[other] That captured only { $taken }.
} Another move takes { $pairs }.

## The exhibit

touch-to-play = Touch to play
visit-learn = Learn it in a minute
visit-play = Play the computer
visit-friend = Play a friend
visit-puzzles = Solve a puzzle
visit-discover = Discover the Konso
still-there = Are you still there?
countdown = The exhibit starts afresh in { $seconds } s.
carry-on = I am still here
staff = For the staff
staff-all-well = There are no warnings.

## Discover. A card has at most 75 words.

card-game = A game “in pairs”
card-game-text =
    Lamlameta is a mancala game of the Konso of Ethiopia. Its name means “in pairs”, and is related to lama, the Oromo word for “two”.
    The hollows are called awa, and the seeds tagéga. Two players sow the seeds round the board, and try to capture each other’s pairs.
card-board = The board
card-board-text =
    The toma tagéga is carved from wood. It has two rows of twelve awa, and a game starts with two seeds in each.
    Our sources do not give its size, its timber or the kind of seed. The board that you see here is an artist’s choice.
card-konso = The Konso
card-konso-text =
    The Konso, also called Xonsita, live in the highlands of south-western Ethiopia. The census of 2007 counted about 250,000. Their language, Afaa Xonso, is Lowland East Cushitic.
    Their hilltop towns, the paleta, stand within one to six rings of basalt wall, two to four metres high.
card-mora = The mora
card-mora-text =
    The mora is a town’s public square. It has seats of stone slabs, trees, and a communal house called the pafta.
    A wooden game board is a usual fixture there.
card-terraces = The terraces
card-terraces-text =
    The Konso farm at 1,400 to 2,000 metres. Dry-stone terraces, up to five metres high, follow the contours of the hills. They hold the soil and gather water.
    The Konso Cultural Landscape has been a World Heritage Site since 2011: a living tradition of 21 generations, over 400 years.
card-rain = The rainy season
card-rain-text =
    Rain falls here mostly in March and April, and in October and November.
    Lamlameta was recorded as a game played outdoors. In the rainy season it moved indoors, or under the roof before the house door.
card-recorded = How it was recorded
card-recorded-text =
    The historian Richard Pankhurst first described Lamlameta in 1971, having seen it near the town of Olanta. It was recorded as a pastime of men and, less often, boys.
    He saw games opened from the rightmost awa or, preferably, the one before it.
    Since 2004 it has also been taught at the Africa Festival in Sinzig, Germany.
card-relatives = Its relatives
card-relatives-text =
    Lamlameta has a relative in Kenya: Mbothe, a game of the Pokomo, with two rows of ten hollows.
    In Amharic, such games are called gebeta. Boards from the 6th to 7th century AD have been found at Matara in Eritrea and at Yeha in Ethiopia. The age of Lamlameta itself is not known.
label-board = toma tagéga: the board
label-awa = awa: a hollow
label-seeds = tagéga: seeds
label-seats = stone seats
label-pafta = pafta: the communal house
label-wall = basalt wall
label-houses = houses
label-terraces = dry-stone terraces
label-eave = the roof before the door
label-rain = rain

sources = Sources and credits
sources-tradition = What is tradition
sources-tradition-text =
    The board, the sowing, the skipping of pairs, the captures and the ending are the game as it was recorded among the Konso.
sources-house = What is ours
sources-house-text =
    The limits on endless sowing and on repetition, conceding and the short game are house rules. The example games and the puzzles were made by the computer.
sources-art = What is an artist’s impression
sources-art-text =
    The square, the veranda, the look of the board and the seeds, and every sound. The Konso are a living people. Neither they nor UNESCO have endorsed this program.
sources-list = Sources
sources-list-text =
    The game: German Wikipedia, “Lamlameta”; Mancala World, “Lamlameta” and “Mbothe”; The Ethiopian Herald; gebeta.net. The strict rules: the MancalaGames program.
    The place: a chapter on Konso agriculture at Cambridge Core; Wikipedia, “Konso people” and “Konso language”; UNESCO’s description of the site, as reprinted, and the PanAfrican Archaeological Association; the Konso tourism office; the regional tourism bureau.
sources-reading = Further reading
sources-reading-text =
    R. Pankhurst, “Gabata and Related Board Games of Ethiopia and the Horn of Africa”, Ethiopia Observer 14(3), 1971.
    L. Russ, The Complete Mancala Games Book, Marlowe & Company, 2000.
sources-credits = Credits
sources-credits-text =
    Made with Bevy, Rapier and egui, and set in Noto Sans and Libertinus Serif. The German and Amharic texts are model-made, and no native speaker has checked them yet.
