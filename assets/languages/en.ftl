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
level-3 = Practised
level-4 = Strong
level-5 = Master
format = Length
format-full = Full game
format-short = Short game
format-full-time = about 15 minutes
format-short-time = about 4 minutes
format-full-help = Played until someone cannot move.
format-short-help = Our own format: the first to capture 6 pairs wins, or whoever leads after 20 moves each.
rules-standard = Standard
rules-strict = Strict
rules-standard-help = Any of your awa that holds seeds may be played.
rules-strict-help = Open from K or L, and play a pair only when you have no other move.
help-on = With hints
help-off = Without hints
start = Start the game

## Playing

south = South
north = North
player-you = You
player-computer = Computer
player-level = Level { $number } · { $name }
player-level-short = Level { $number }
player-sparring = Sparring partner { $level }
sparring-help = follows your results
status-to-move = to move
status-thinking = thinking
status-sowing = sowing
status-elsewhere = waiting for your link
moves-to-go = { $moves ->
    [one] last move
   *[other] { $moves } moves left
}
undo = Undo
redo = Redo
hint = Hint
moves = Moves
moves-help = Choose a move to see the board after it.
first-position = Start
invitation = Choose a hollow in your row to sow its seeds.
invitation-short = Choose a hollow in your row. The first to capture 6 pairs wins.
tap-again = Tap again to sow
let-go = Let go to sow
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
offer-finish = Best play takes { $moves } more moves.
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
    [2] , ends on { $to } opposite a pair and captures both pairs.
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
board-step = { $side } moves one seed on.
board-lift = { $side } picks up { $seeds ->
    [one] a seed.
   *[other] { $seeds } seeds.
}
board-move = { $side } sows{ $laps ->
    [one] {" "}one handful
   *[other] {" "}{ $laps } laps
}{ $skips ->
    [0] {""}
    [one] , skipping a pair
   *[other] , skipping { $skips } pairs
}{ $captures ->
    [0] .
    [one] , and captures the pair opposite.
    [2] , ends opposite a pair and captures both pairs.
   *[other] , ends opposite a pair and captures all { $captures } pairs.
}
board-preview = This sowing{ $skips ->
    [0] {""}
    [one] {" "}skips a pair and
   *[other] {" "}skips { $skips } pairs and
} ends in the double ring{ $laps ->
    [one] {""}
   *[other] {" "}after { $laps } laps
}.{ $captures ->
    [0] {""}
    [one] {" "}It captures a pair.
   *[other] {" "}It captures { $captures } pairs.
}

## The race. $most and $fewest are the winner's pairs and the loser's.

race-begins = Now it is a race: whoever runs out of moves loses every seed on the board. A spare move is one that stays in its own row.
race-spare = { $moves ->
    [one] 1 spare move
   *[other] { $moves } spare moves
}
race-row = { $pairs ->
    [one] 1 pair in this row
   *[other] { $pairs } pairs in this row
}
race-in-brief = Spare moves { $moves } · Pairs in row { $pairs }
race-close = The race is close. Whoever can move for longer takes the { $pairs ->
    [one] last pair.
   *[other] last { $pairs } pairs.
}
race-ahead = By the count, { $side } runs out of moves first, and you take the { $pairs ->
    [one] last pair.
   *[other] last { $pairs } pairs.
}
race-behind = By the count, you run out of moves first, and { $side } takes the { $pairs ->
    [one] last pair.
   *[other] last { $pairs } pairs.
}
race-led = By the count, { $other } runs out of moves first, and { $side } takes the { $pairs ->
    [one] last pair.
   *[other] last { $pairs } pairs.
}
race-spare-change = Spare moves go from { $before } to { $after }.
race-hands-over = It hands { $seeds ->
    [one] a seed
   *[other] { $seeds } seeds
} to { $side }, whose spare moves go from { $before } to { $after }.
would-win = You would win, { $most } to { $fewest }.
would-lose = You would lose, { $fewest } to { $most }.
would-be-won = { $side } would win, { $most } to { $fewest }.
would-draw = That would be a draw.
said-spare = Spare moves: South { $south }, North { $north }.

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
hint-as-good = Try { $awa }. No other move is clearly better or worse.
hint-unexplained = Try { $awa }. The computer rates it best, but no few moves can show why.

## Why one move is better. $awa is a letter, or one of the next four messages. $moves counts both sides' moves.

that-move = That move
another-move = Another move
same-move = It
arrows-move = Sowing from the arrow
line-threat = { $awa } makes a threat, and wins { $pairs ->
    [one] a pair
   *[other] { $pairs } pairs
} with the next move.
line-wins = { $awa } wins { $pairs ->
    [one] a pair
   *[other] { $pairs } pairs
} within { $moves } moves.
line-gives = { $awa } lets { $side } capture { $pairs ->
    [one] a pair
   *[other] { $pairs } pairs
}.
line-loses = { $awa } loses { $pairs ->
    [one] a pair
   *[other] { $pairs } pairs
} within { $moves } moves.
line-trades = { $awa } wins { $pairs ->
    [one] a pair
   *[other] { $pairs } pairs
}, and lets { $side } capture { $lost }.
line-safe = { $awa } gives nothing away.
line-idle = { $awa } wins nothing.
line-race-won = { $awa } wins the race: spare moves come to { $own } against { $opposing }.
line-race-lost = { $awa } loses the race: spare moves come to { $own } against { $opposing }.
line-race-open = { $awa } leaves the race open: spare moves come to { $own } against { $opposing }.
line-game-won = { $awa } wins the game, { $own } to { $opposing }.
line-game-lost = { $awa } loses the game, { $own } to { $opposing }.
line-game-drawn = { $awa } draws the game, { $own } to { $opposing }.
no-reason = No few moves can show why.
show-why = Show why
what-if = What if { $awa } is played? These moves will be taken back.
what-follows = This would follow. These moves will be taken back.
coach = Look: { $awa } captures { $pairs ->
    [one] a pair!
   *[other] { $pairs } pairs!
}
coach-arrow = Look: the arrow shows how to capture { $pairs ->
    [one] a pair!
   *[other] { $pairs } pairs!
}

## The result and the review

result = Result
result-you-win = You win!
result-wins = { $side } wins
result-draw = A draw
result-won-by = You win, { $most } to { $fewest }
result-lost-by = You lose, { $fewest } to { $most }
result-wins-by = { $name } wins, { $most } to { $fewest }
result-drawn-at = A draw, { $most } to { $fewest }
result-your-turn = It turned on your move { $round }, which cost about { $pairs ->
    [one] one pair.
   *[other] { $pairs } pairs.
}
result-turn = It turned on { $side }’s move { $round }, which cost about { $pairs ->
    [one] one pair.
   *[other] { $pairs } pairs.
}
result-punished = { $side } could then capture { $pairs }.
result-no-turn = No single move turned this game.
retry-turn = Retry the turning point
next-level = Next: { $level }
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
stands-better = { $side } stands better
stands-level = The game is level

## The study board. $line is a row of letters, and $round and $played are as in a record.

study = Study
study-help = Move either side. A move that is not in the game begins a variation.
study-empty = The moves that you play are listed here.
study-to-move = { $round } { $side } to move
study-out-of-turn = If { $side } were to move: { $preview }
study-without-help = This game is being played without hints. The engine speaks once it is over.
study-tab-engine = Engine
study-tab-review = Review
study-tab-comment = Comment
show-again = Show the last move again
delete-variation = Delete the variation from this move on
comment-on = Your comment on { $played }
comment-on-start = Your comment on the first position
decimal = { $whole }.{ $tenth }
values-show = Show values
values-hide = Hide values
best-line = Play the line
stop-line = Stop
study-leads = { $side } stands better by about { $pairs } pairs
study-wins = Proven: { $side } wins by { $pairs ->
    [one] one pair
   *[other] { $pairs } pairs
}
study-draws = Proven: a draw
study-threat = { $side } threatens to capture { $pairs ->
    [one] one pair
   *[other] { $pairs } pairs
} from { $awa }.
study-line = Best line, { $depth } moves deep: { $line }
study-line-so-far = Best line so far, { $depth } moves deep: { $line }
review-help = The worst moves come first, with the pairs that they cost. Choose one to try again.
review-no-points = This side made no costly mistake.
review-overview = Overview
grade-given = Customary or forced
grade-best = Best
grade-good = Good
grade-inaccuracy = Inaccuracy
grade-mistake = Mistake
grade-blunder = Blunder
retry-cost = { $side } played { $played }, which cost about { $pairs ->
    [one] one pair
   *[other] { $pairs } pairs
}.
retry-punished = It let { $side } capture { $pairs ->
    [one] one pair
   *[other] { $pairs } pairs
} from { $awa }.
retry-task = Find a better move.
retry-judging = Weighing { $awa }…
retry-missed = There is a better move than { $awa }.
retry-better = { $awa } is about { $pairs ->
    [one] one pair
   *[other] { $pairs } pairs
} better than the move that was played, but there is more to be had.
retry-found = Yes, { $awa } is the move.
retry-as-good = Yes, { $awa } does about as well as any.
retry-answer = The engine’s choice is { $awa }.
set-up = Set up a position
seed-add = Add seeds
seed-take = Take seeds
set-up-empty = Empty board
set-up-start = Usual start
set-up-pairs = The seeds off the board are captured pairs. Press a side to give it one of the other’s.
set-up-mover = To move
set-up-text = The position as text, to copy or to replace
set-up-odd = Seeds leave the board only in pairs, so add one or take one.
set-up-unread = That is not a position ({ $cause }).
set-up-done = Study this position
keys-study = Studying
keys-study-text =
    Left, Right, Home and End: step through the moves.   O: the other variation.   Delete: remove it.
    Up and Down: point at any awa.   T: values.   P: play the best line.   N: the next mistake.
    W: show the last move again, in a game too.   Ctrl+S: save.

## The player’s record

your-name = Your name
friends-name = North’s name
tab-games = Games
tab-results = Results
tab-deleted = Deleted
with-notes = with notes
delete = Delete
bring-back = Bring back
delete-for-good = Delete for good
empty-deleted = Delete all for good
download-all = Download all games
no-deleted-games = A game that you delete waits here, and can be brought back.
results-won = Won
results-drawn = Drawn
results-lost = Lost
results-help = The games that you finished here against the computer, as long as they are among the saved games.

## Watching

examples = Computer games worth seeing
example-comeback = A comeback
example-long-relay = A long relay
example-last-move = Decided by the last move
examples-note = The computer played these games. Their titles and comments are model-made.
example-opening = { $title }. The first to take six pairs wins. The comments are model-made.
example-comeback-5 = After 13 laps South takes 5 pairs, and needs only one more.
example-comeback-13 = South still leads by 5 pairs to none. Keep an eye on South’s row.
example-comeback-14 = A capture takes every pair in the row: here 8 at once.
example-long-relay-18 = Nobody has captured yet. Watch the next sowing.
example-long-relay-19 = 24 laps and 10 pairs: the game’s only capture wins it.
example-last-move-19 = South takes 2 pairs, and leads for the first time.
example-last-move-24 = North answers with 3 pairs, and leads again.
example-last-move-29 = A short sowing is enough. South takes 3 pairs, and needs only one more.
example-last-move-40 = With the last move that a short game allows, North takes 3 pairs.
two-levels = Two levels play each other
watch-levels = Watch them play
pause = Pause
back-a-move = Back one move
step-lap = One lap on
step-move = One move on
next-capture = Next capture
highlights = Highlights only
highlights-wait = Picking the moves that matter…
highlights-later = { $moves ->
    [one] One move later…
   *[other] { $moves } moves later…
}
remark-decides = That move decides the game: { $side } cannot lose now.
remark-out-of-reach = That move decides the game: { $side } now has more than half of all the pairs.
remark-proves = That move decides it: with best play, { $side } now wins.
remark-winning = With best play, { $side } would win from here.
remark-lay-here = { $seeds ->
    [one] One seed lay here.
   *[other] { $seeds } seeds lay here.
}
remark-missed = { $side } missed a chance: sowing from the arrow would have captured { $pairs ->
    [one] a pair.
   *[other] { $pairs } pairs.
}
remark-rescues = { $side } meets a threat: { $pairs } pairs were in danger at the rings.
remark-threatens = { $side } now threatens the { $pairs } marked pairs.
remark-race = { $side } takes the lead in the race, with { $own } spare moves against { $opposing }.
spoilers = Show what is to come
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
no-saved-games = Every game that you play is kept here.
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
not-saved = Not saved
close-anyway = Close anyway
quit-anyway = Quit without saving
question-unsaved = Some of your work could not be saved. Lamlameta keeps trying for as long as it is open.
question-close-study = This study could not be saved. If you close it, it is lost when Lamlameta ends, unless it can be saved by then.
question-quit = Some of your work could not be saved, and is lost if you quit now.
file-changed = The file has changed
question-file-changed = Something else has changed { $file } since you opened it. “Keep both” leaves the file as it is, and puts your study under “Saved games”. “Replace” writes your study to the file, and puts the other version under “Deleted”.
keep-both = Keep both
question-delete-for-good = { $count ->
    [one] Delete this game for good? It cannot be brought back.
   *[other] Delete these { $count } games for good? They cannot be brought back.
}
question-no-room = There is no room to keep this game under “Deleted”. Delete it for good? It cannot be brought back.
question-import = { $count ->
    [one] This file holds one game, to add to your saved games. Did you play it? Only your own games count in your results.
   *[other] This file holds { $count } games, to add to your saved games. Did you play them? Only your own games count in your results.
}
import-own = Add as my own
import-others = Add as somebody else’s
notice-saved = The game is saved as { $file }.
notice-saved-among-games = The study is saved. You will find it under “Saved games”.
notice-download = Look for { $file } among your downloads.
notice-all-saved = Everything is saved now.
notice-not-saved = This could not be saved ({ $cause }).
notice-imported = { $count ->
    [one] The game is now under “Saved games”.
   *[other] All { $count } games are now under “Saved games”.
}
notice-cannot-write = { $file } could not be written ({ $cause }). You can play on, and save the game elsewhere with “Save as”.
notice-cannot-read = { $file } could not be read ({ $cause }). It has been left as it is.
notice-set-aside = { $file } could not be read ({ $cause }). It has been kept as { $kept }.
notice-not-opened = That file could not be opened as a game ({ $cause }). It has been left as it is.
notice-doubtful = The game is open, but its file may not be what you meant ({ $cause }).
notice-tables = There was trouble with the stored endgame tables. You can play on. { $cause }
notice-second-copy = Lamlameta is already running. This copy keeps its games under “Saved games”, and does not save settings.
notice-no-folder = There is no folder to keep games and settings in. Name one with --data-dir.
notice-storage-full = This browser’s storage is full. To make room, delete games for good under “Saved games”. “Save as” downloads a game.
notice-storage-forbidden = This browser allows the page no storage. You can play on, but games and settings are lost when the page is closed. “Save as” downloads a game.
notice-address = Part of this link could not be used ({ $cause }). Your own games are as they were.
notice-no-link = No link could be made ({ $cause }).
notice-no-sheet = The sheet could not be made ({ $cause }).
notice-quality-lowered = An earlier start did not finish at the picture quality that you chose, so a lower one is used this time. Your setting is unchanged.
notice-no-font = The font for Amharic could not be downloaded. Check the connection, and reload the page.
cause-not-allowed = you are not allowed to write there
cause-disk-full = the disk is full
cause-read-only = the disk is read-only
cause-not-found = there is no such folder
cause-file-for-folder = a file stands where a folder should be
cause-is-folder = that is the name of a folder
cause-too-large = the file would be too large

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
seat = View from the seat
seat-low = Out over the valley
seat-steep = Down on the board
fullscreen = Full screen
reduced-motion = Reduced motion: a still camera and a still scene
speed = Sowing speed
speed-slow = Slow
speed-normal = Normal
speed-fast = Fast
speed-fastest = Fastest
hand = A hand that sows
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
    Each player owns one row of 12 hollows, called awa: the row on the side of their name. Every awa starts with two seeds. An awa with exactly two seeds is a pair, and its count is shown on a pale square.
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
    Enter: finish the sowing.   H: highlights.   N: next capture.   + and -: speed.   Home and End: the start and the end.
keys-anywhere = In any game
keys-anywhere-text =
    1 to 6: cameras.   0: hand back the camera.   X: hide or show everything on the screen.
    M: mute.   F11: full screen.   Esc: menu.   Tab: go from button to button.

## Lessons and puzzles

lessons = The rules
lessons-note = Five lessons of one move
strategy = Playing well
strategy-note = Our own advice, found in the computer’s games. It is not Konso tradition.
said-done = Done
turn-in-exercise = Move { $number } of { $count }
lesson-in-course = Lesson { $number } of { $count }
spare-in-exercise = Spare moves: yours { $own }, the other row’s { $opposing }
missed-unexplained = There is a better move, though no few moves can show why.
levels-beaten = Levels beaten
levels-beaten-note = With no hint, no Undo and no look at the study board
reset-progress = Reset my progress
question-reset-progress = Forget the lessons, the puzzles, the levels beaten and the sparring partner’s strength? Your saved games stay.
suggestion = Next: { $next }
suggest-lesson = the lesson “{ $title }”
suggest-level = beat level { $number }, { $name }
suggest-blunder = mend a blunder of yours
puzzles = Capture puzzles
try-again = Try again
show-me = Show me
play-a-game = Play a game
lesson-wrong = That was a move too, but not the one for this lesson. Try again.
lesson-sow = Sow
lesson-sow-task = The row with the arrow is yours. Choose the hollow that it points at, and watch the seeds go round.
lesson-sow-done = One seed falls into each hollow, counterclockwise. The last fell into an empty one, so your turn ends.
lesson-relay = Sow on
lesson-relay-task = Sow from the arrow. This time your last seed will fall among others.
lesson-relay-done = When the last seed falls among others, you take them all and sow on, until one falls into an empty hollow.
lesson-skip = Skip a pair
lesson-skip-task = A hollow with exactly two seeds is a pair. Sow from the arrow, and watch the pair in the other row.
lesson-skip-done = Your hand hops over your opponent’s pairs. Only the very first move of a game skips nothing.
lesson-capture = Capture
lesson-capture-task = Sow from the arrow. Your last seed will fall into an empty hollow of yours, facing a pair.
lesson-capture-done = Your first capture! You take the facing pair, and every other pair in that row too.
lesson-ending = The ending
lesson-ending-task = You have 11 pairs each, and the other row is empty. Sow so that your seeds stay in your own row.
lesson-ending-done = Your opponent cannot move, so the game ends. The seeds in your row are yours: you win, 13 pairs to 11.
lesson-see-threat = See the threat
lesson-see-threat-task = You are South. Before each move, look at the empty hollows that face your pairs: can North end in one? Here North can. Sow that pair away.
lesson-see-threat-on = Safe. But North’s reply makes a new threat. Find it, and meet it.
lesson-see-threat-done = One pair within reach puts every pair in your row at risk. Look for it before every move.
lesson-break-pair = Break your own pair
lesson-break-pair-task = North can end opposite one of your four pairs, and take them all. Three seeds are no pair: drop one more into it.
lesson-break-pair-on = Two pairs fewer, with one move. North threatens again: break the others.
lesson-break-pair-done = Sow a pair away, or add a seed to it. The fewer pairs your row holds, the less a capture can take.
lesson-trap = Make a real threat
lesson-trap-task = A threat that North can meet wins nothing. Empty one of your hollows, so that you threaten more than one reply can stop.
lesson-trap-on = North could not stop everything. Now capture.
lesson-trap-done = Before you threaten, try North’s replies. If each still leaves you a capture, the pairs are as good as yours.
lesson-follow = Follow a relay
lesson-follow-task = No preview this time. Where a last seed falls among others, count them with it, and count on. One relay here captures.
lesson-follow-on = Well counted. Now follow North’s relays the same way: one of them would capture. Prevent it.
lesson-follow-done = Captures hide at the end of relays, yours and North’s. The lower levels lose track of long ones.
lesson-decline = When not to capture
lesson-decline-task = You can capture two pairs at once. First count what North would take in reply, and then find something better.
lesson-decline-on = Your pairs were safe, and there is still something to take. Capture now.
lesson-decline-done = A capture is worth what it takes, less what it lets North take.
lesson-count = Count spare moves
lesson-count-task = Whoever runs out of moves loses every seed. A lone seed has a spare move for each hollow ahead of it in its row. Spend only one at a time.
lesson-count-on = That cost one. Work out what each move would cost, and choose the cheapest again.
lesson-count-done = North runs short first, and must hand you seeds. In a close race, one wasted move loses.
lesson-walk = Walk seeds singly
lesson-walk-task = A seed that lands on another starts a relay, which spends several moves in one turn. Keep your two seeds apart.
lesson-walk-on = Go on, one step at a time, and never onto your other seed.
lesson-walk-done = Move the front seed first, and each keeps all of its moves. North runs out first.
lesson-keep = Keep them in your row
lesson-keep-task = A handful near the end of your row would spill into North’s. Leave it lying, and move something else.
lesson-keep-on = Good. Keep every seed on your side for as long as you can.
lesson-keep-done = North has to cross first, and that seed brings you eleven more moves. At the end, the seeds in your row are yours.
lesson-starve = Starve the other row
lesson-starve-task = The seed in your last hollow costs you no spare move, but it would give North eleven. Give North nothing, and play to the end.
lesson-starve-on = Go on until North’s row is empty.
lesson-starve-done = North cannot move, and every seed is yours. No rule makes you feed the other row.
lesson-whole-race = Win from behind
lesson-whole-race-task = You trail by 10 pairs to 11, with three still on the board. Use all that you know, and win the game.
lesson-whole-race-on = Walk singly, hand nothing over, and count.
lesson-whole-race-done = You win, 13 to 11. A program that knows only these ten lessons beats level 2 in most games, and so can you.
puzzle-task = Find the one move that captures { $pairs ->
    [one] a pair.
   *[other] { $pairs } pairs.
} End in an empty hollow of yours that faces a pair.
puzzle-solved = That is it! { $pairs ->
    [one] The pair is yours.
    [2] Both pairs are yours.
   *[other] All { $pairs } pairs are yours.
}
puzzles-heading = Puzzles
puzzles-solved = { $number } of { $count } solved
puzzle-of-the-day = Today’s puzzle
puzzle-kind = { $theme }, { $grade }
theme-all = All themes
theme-capture = Capture
theme-defend = Defend
theme-trap = Set a trap
theme-race = Win the race
grade-1 = easy
grade-2 = medium
grade-3 = hard
grade-4 = very hard
puzzle-defend-task = North threatens to capture { $pairs } pairs. Find the one move that leaves nothing to capture.
puzzle-defend-solved = That is it! North cannot capture now, and { $pairs } pairs are saved.
puzzle-trap-task = You cannot capture yet. Find the quiet move after which you will, whatever North replies.
puzzle-trap-on = The trap is set. Now capture as much as you can.
puzzle-trap-solved = That is it! North had no way out, and { $pairs } pairs are yours.
puzzle-race-task = Whoever can move for longer takes the last { $pairs } pairs. Find the one move that wins the game.
puzzle-race-on = Right. Again, only one move wins.
puzzle-race-solved = That is it! From here you win, however North plays.
comes-back = As it was shown to you, it will come back another time.
blunders = Your own blunders: { $count }
blunder = From a game of yours
blunder-task = You went wrong here. Find the move that you should have played.
blunder-solved = That is it! That is much better than your move in the game.
sheet-set-up = Two players need 48 beans. Put two in each hollow, and sit one at each long side: that row is yours. A hollow with exactly two beans is a pair.
sheet-puzzles = Lay each position out on the big board. The row with the letters is yours, and it is your move.
sheet-puzzle = { $number }. Which move captures { $pairs ->
    [one] a pair?
   *[other] { $pairs } pairs?
}
sheet-answers = Answers. { $answers }

## Access. The messages that begin with said- are heard and not seen.

access = Access
speech = Speech
high-contrast = High contrast
four-keys = Four keys
low-controls = Low controls
access-help = Speech needs no screen reader. With four keys, Left and Right go through everything, Enter chooses and Esc goes back.
access-help-exhibit = These choices last until you leave. On a keypad, Back at the start screen switches speech on.
no-voice = This computer cannot speak, because the program espeak-ng is not installed.
no-voice-in-browser = This browser cannot speak, because no voice is installed on this device.
no-voice-for-language = This computer has no voice for this language, so the English voice reads it.
voice-failed = This computer cannot speak, because the program espeak-ng failed: { $cause }
keys-narration = By ear
keys-narration-text =
    Y: read your row.   Z: the other row.   S: the score, and whose move it is.
    Q: say that again.   V: speech on or off.
said-speech-on = Speech is on.
said-four-keys = Previous and Next go from one thing to another. Choose takes it, and Back leaves.
said-keys = Left and Right go along your row, and Enter sows. Y reads your row, Z the other and S the score. Q repeats.
said-enter = Enter: { $button }
said-choose = Choose: { $button }
said-chosen = chosen
said-seat = You play { $side }. Your hollows are A to L, and your A faces the other player’s L.
said-your-turn = Your move.
said-turn = { $side } to move.
said-jump = { $number ->
    [0] The board is as it was at the start.
   *[other] The board is as it was after move { $number }.
}
said-arrow = The arrow points at { $awa }.
said-awa-of = { $side }’s { $awa }
said-awa = { $awa }: { $seeds ->
    [0] empty.
    [1] one seed.
    [2] a pair.
   *[other] { $seeds } seeds.
}
said-faces-a-pair = It faces a pair.
said-count = { $seeds } in { $awa }
said-row = { $empty ->
    [0] { $side }’s row: { $counts }.
    [12] { $side }’s row is empty.
   *[other] { $side }’s row: { $counts }. The rest is empty.
}
said-score = Pairs: South { $south }, North { $north }.

## Taking a game away

copy = Copy the game
copied = The game is copied.
not-copied = The game was not allowed to use the clipboard.
copy-link = Copy link
link-copied = The link is copied. Whoever opens it can watch the game, or make the next move.
send-the-link = Now send the link to { $name }.
paste-answer = Paste the answer
qr-code = QR code of your game
take-home = Point your phone’s camera here to take your game home.
class-sheet = A sheet for a class, to print
sheet-a4 = PDF on A4 paper
sheet-letter = PDF on Letter paper
paste = Paste a game
save-picture = Save picture
keys-away = Taking a game away
keys-away-text =
    Ctrl+C: copy the game.   Ctrl+V: open a copied game or position.   F12: save a picture.
notice-nothing-pasted = The clipboard holds neither moves nor a position. Copy a game first.
notice-not-pasted = What you pasted could not be opened as a game ({ $cause }). Your own game is as it was.
notice-picture-saved = The picture is saved as { $file }.
notice-picture-not-saved = The picture could not be saved as { $file } ({ $cause }).

## The exhibit

touch-to-play = Touch to play
attract-place = Lamlameta, a game of the Konso highlands in Ethiopia
attract-relay = Sow seed by seed. Land among others, and sow on.
attract-capture = End opposite a pair, and every pair in that row is yours.
attract-terraces = Dry-stone terraces hold the soil and gather water.
attract-mora = A game board is a usual fixture of a town’s square.
attract-heritage = The Konso landscape has been World Heritage since 2011.
attract-walls = Hilltop towns stand within rings of basalt wall.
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
download-counts = Download the counts

## Discover. A card has at most 75 words.

card-game = A game “in pairs”
card-game-text =
    Lamlameta is a mancala game of the Konso of Ethiopia. Its name means “in pairs”, and is related to lama, the Oromo word for “two”.
    The hollows are called awa, and the seeds tagéga. Two players sow the seeds round the board, and try to capture each other’s pairs.
card-board = The board
card-board-text =
    The toma tagéga is carved from wood. It has two rows of twelve awa, and a game starts with two seeds in each.
    Our sources do not give its size, its timber or the kind of seed. The board that you see here is an artist’s choice.
card-map = Where the Konso live
card-map-text =
    The Konso highlands lie in the south-west of Ethiopia. Their chief town is Karat.
    On the map, Ethiopia is the bright country, and the ring marks Karat.
map-africa = Africa
map-ethiopia = Ethiopia
map-karat = Karat
map-credit = Made with Natural Earth
boards-lamlameta = Lamlameta, in Ethiopia: 2 × 12
boards-mbothe = Mbothe, in Kenya: 2 × 10
contents = Contents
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
    The limits on endless sowing and on repetition, conceding and the short game are house rules. The example games and the puzzles were made by the computer, and the course on playing well is ours.

sources-art = What is an artist’s impression
sources-art-text =
    The square, the veranda, the look of the board and the seeds, and every sound. The Konso are a living people. Neither they nor UNESCO have endorsed this program.
sources-list = Sources
sources-list-text =
    The game: German Wikipedia, “Lamlameta”; Mancala World, “Lamlameta” and “Mbothe”; The Ethiopian Herald; gebeta.net. The strict rules: the MancalaGames program.
    The place: a chapter on Konso agriculture at Cambridge Core; Wikipedia, “Konso people”, “Konso language” and “Karati”; UNESCO’s description of the site, as reprinted, and the PanAfrican Archaeological Association; the Konso tourism office; the regional tourism bureau.
sources-reading = Further reading
sources-reading-text =
    R. Pankhurst, “Gabata and Related Board Games of Ethiopia and the Horn of Africa”, Ethiopia Observer 14(3), 1971.
    L. Russ, The Complete Mancala Games Book, Marlowe & Company, 2000.
sources-credits = Credits
sources-credits-text =
    Made with Bevy, Rapier and egui, and set in Noto Sans and Libertinus Serif. The map is drawn from Natural Earth, which is in the public domain. The German and Amharic texts are model-made, and no native speaker has checked them yet.

## Live play

play-live = Play a friend
live-server = The server’s address
live-side = The first move
live-friend-begins = My friend begins
live-time = Time for each move
live-no-clock = No clock
live-seconds = { $seconds } seconds
live-seconds-a-move = { $seconds } seconds a move
live-invite = Get a link
live-paste = Paste a friend’s link
live-needs-name = First give your name.
live-needs-server = First give a server, such as 192.168.1.5:8000.
live-link = This game’s link
live-show-link = Show the link
live-send-link = Send it to your friend, or let them scan it. The first to join plays you, and anyone else can watch.
live-watch-link = Anyone who opens it can watch.
live-link-copied = The link is copied.
live-only-here = This link works only on this computer. For other devices, start the server with --listen 0.0.0.0:8000.
live-withdraw = Withdraw the invitation
live-connecting = Connecting…
live-unreachable = The server cannot be reached. Still trying…
live-invites = { $name } invites you to play.
live-join = Join the game
live-waiting = Waiting for the second player.
live-your-move = Your move
live-lost = No connection. Trying again; your game is safe.
live-status-away = away
live-status-free = free seat
live-away = { $name } is away.
live-away-untimed = { $name } is away. You can leave too: the title screen shows when it is your move. After three days you may claim the game.
live-left = { $name } has left. You can wait, or claim the game.
live-claim = Claim the game
live-takeback = Ask to take back
live-takeback-asked = You have asked { $name } to let you take back your move.
live-takeback-offered = { $name } asks to take back their last move.
live-takeback-declined = { $name } says that the move stands.
live-allow = Allow it
live-decline = Decline
live-rematch = Rematch
live-rematch-asked = Waiting for { $name }…
live-rematch-offered = { $name } would like a rematch.
live-rematch-declined = { $name } has declined.
live-gone = { $name } has left.
live-game-yours = Your move against { $name }
live-game-theirs = { $name } to move
live-game-ended = Your game with { $name } has ended
live-game-invitation = Your invitation is still open
live-game-unknown = A game whose server has not answered
live-refused = The server has refused that: { $cause }
live-refused-no-game = This game is no longer there. It was withdrawn, or it was too old.
live-refused-name = A name has from 1 to 40 characters, on one line.
live-refused-full = The server is full. Try again in a while.
live-refused-storage = The server could not store that, so nothing has changed. Try again.
live-refused-not-now = That is not possible just now.
ending-time = { $side } ran out of time.
ending-abandoned = { $side } has left the game.

## Events

event-host = Host an event
event-return = Back to the event
event-give-name = Give a name for the big screen. A first name is enough.
event-join = Join
event-welcome = Welcome, { $name }!
event-place = { $name }: place { $place } of { $count }
event-results = Points { $points } · pairs { $pairs } · games { $games }
event-ready = Find an opponent
event-next = Next opponent
event-rest = Take a break
event-waiting = You will be called when somebody is free for you. Play or watch meanwhile.
event-go-to-game = To your game with { $name }
event-call = Your game is ready
event-call-text = { $name } is waiting for you. Come now, or the game is called off.
event-come = To the game
event-called-off = The game is called off, as a player did not come. It counts for nobody.
event-leave = Leave the event
event-lost = No connection. Is this device on the event’s Wi-Fi? Trying again…
event-refused-name-taken = Somebody here has that name. If it is you, on another phone, ask the organiser.
event-refused-no-event = There is no such event. Compare the address, or scan the code again.
event-refused-removed = The organiser has removed you from this event.
event-standings = Standings
event-tie-break = A win is 2 points, and a draw 1. With equal points, more pairs come first.
event-gathering = The games begin soon.
event-running = Those who wait are being paired.
event-paused = A pause: no new games.
event-last-games = These are the last games.
event-over = The event is over.
event-status-playing = playing
event-status-waiting = waiting
event-status-resting = on a break
event-scan = To play, scan the code or type
event-winners = The winners
event-only-here = This address works only on this computer
event-no-network = There is no network, so no phone can join. Connect the hosting computer to the router.
event-players = Players: { $count }
event-points = Points
event-pairs = Pairs
event-near-row = Near row
event-far-row = Far row
event-just-joined = Just joined: { $names }
event-wins = { $name } wins
event-draw = A draw
event-moment-capture = Best moments: { $name } captures { $pairs ->
    [one] a pair
   *[other] { $pairs } pairs
  }.
event-moment-relay = Best moments: { $name } sows { $laps ->
    [one] one lap
   *[other] { $laps } laps
  } in one move.
event-organiser = Organiser
event-tab-event = Event
event-tab-players = Players
event-tab-games = Games
event-tab-finish = Finish
event-start = Start the games
event-pause = Pause
event-resume = Go on
event-title = The event’s title
event-network = The network that the phones are on
event-full-screen = Full screen
event-choose-player = Choose somebody, to rename or remove them. The newest are first.
event-new-name = New name
event-rename = Rename
event-new-phone = New phone
event-new-phone-question = The next phone that joins as { $name } takes over their place and their points.
event-remove = Remove
event-remove-question = Remove { $name }? The name goes from the screen and from all games. Their opponents keep their points.
event-pin = The game on the big screen
event-pin-none = The most interesting
event-end = End the event
event-end-help = The games under way are played out, and then the winners are shown.
event-export = Save games and standings
event-export-help = A folder with a record of each game, and a table for a spreadsheet.
event-delete = Delete the event
event-delete-help = All names and games go, and an empty event with a new code begins.
event-delete-question = Delete this event for good, with all its names and games? Only the folders that you have saved stay.
event-stop = Stop hosting
event-stop-help = The event is kept, and goes on when you host again.
notice-not-hosted = The event cannot be hosted: { $cause }
notice-exported = The games and the standings are saved in { $file }
