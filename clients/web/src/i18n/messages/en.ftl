### Poker Squares, in English. Every other language has a file like this one, with the same messages.
###
### A $table is a scoring table's name. Wherever it is given, so is $tableId: `american`, `english`, or the
### id of one that the operator made. Select on that where the name must be inflected.
### A $time is a date with a time of day, a $card comes from `card`, and a $square from `square`.

## Cards, squares and hands

card = { $rank } of { $suit }
card-rank =
    { $rank ->
        [T] 10
        [J] jack
        [Q] queen
        [K] king
        [A] ace
       *[other] { $rank }
    }
card-suit =
    { $suit ->
        [C] clubs
        [D] diamonds
        [H] hearts
       *[S] spades
    }
card-count =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
square = row { $row }, column { $column }
square-label = { $square }: { $content }
square-empty = empty
square-just-placed = just placed
square-best-said = the best square
# These two go inside a square, so they have room for about six letters.
square-best = Best
square-wait = Wait
square-taken = That square is taken.
square-too-early = Not placed. Wait for the next card.
grid-label = Cards
grid-by-rows = By rows: { $cards }
hand =
    { $hand ->
        [royal_flush] Royal flush
        [straight_flush] Straight flush
        [four_of_a_kind] Four of a kind
        [full_house] Full house
        [flush] Flush
        [straight] Straight
        [three_of_a_kind] Three of a kind
        [two_pair] Two pair
        [pair] Pair
       *[high_card] No hand
    }
# At the end of a line of the grid: at most two lines of eight letters.
hand-short =
    { $hand ->
        [royal_flush] Royal flush
        [straight_flush] Straight flush
        [four_of_a_kind] Four of a kind
        [full_house] Full house
        [flush] Flush
        [straight] Straight
        [three_of_a_kind] Three of a kind
        [two_pair] Two pair
        [pair] Pair
       *[high_card] No hand
    }
line =
    { $kind ->
        [row] Row
       *[column] Column
    } { $number }: { $hand }, { $points ->
        [one] { $points } point
       *[other] { $points } points
    }

## Tables, grades and kinds of game

table = Table
table-name =
    { $tableId ->
        [american] American
        [english] English
       *[other] { $table }
    }
# This names a button that shows $table, so it must contain that name unchanged.
table-scoring = { $table } scoring
# In small print under the table's name: the one that the next game will have.
table-next = { $table } next
table-choose = Scoring table
table-applies-now = { $table } scoring applies now.
table-applies-next = { $table } scoring applies from your next game.
table-stays = Staying with { $table } scoring.
table-kept-by-challenge = A challenge keeps its table.
grade =
    { $grade ->
        [good] Good
        [excellent] Excellent
        [casual_win] Casual win
       *[other] { $name }
    }
verdict-won = Won
mode =
    { $mode ->
        [ranked] Ranked
        [practice] Practice
        [daily] Daily
        [live] Live
       *[challenge] Challenge
    }
game-title =
    { $mode ->
        [ranked] Ranked game
        [practice] Practice game
        [daily] Daily game
        [live] Live game
       *[challenge] Challenge game
    }
unnamed-player =
    { $kind ->
        [guest] Guest { $number }
       *[player] Player { $number }
    }
unnamed-challenge = Friendly challenge
player-verified = verified

## Used in many places

day = { $weekday } { $date }
day-count =
    { $count ->
        [one] { $count } day
       *[other] { $count } days
    }
sentence = { $text }.
# A place on a board, as short as it can be. `out-of` may follow it, and also follows a score.
rank = #{ $rank }
out-of = of { $total }
score = Score
play = Play
practise = Practise
carry-on = Carry on
see-game = See game
close = Close
cancel = Cancel
back = Back
back-to-game = Back to the game
show-more = Show more
try-again = Try again
qr-code = QR code of the link
tagline = Place 25 cards, and make ten poker hands.

## Around every page

loading = Shuffling…
tabs = Main
# The four tabs share the width of a phone, so each has room for about ten letters.
tab-play = Play
tab-daily = Daily
tab-boards = Boards
tab-you = You
about = About this site
language = Language
connection-lost = Connection lost. Reconnecting…
not-saving = This browser is not saving data, so your games may be lost when the page closes.
no-page = No such page
no-page-about = The link may be mistyped or cut short, or what it led to may be gone.

## Errors

failed = That did not work
error =
    { $code ->
        [banned] This player has been banned here, and can no longer play.
        [unauthenticated] You have been signed out on this device.
        [verified_only] This challenge is for players who have signed in.
        [guests_disabled] This site has no guest play.
        [forbidden] This player is not allowed to do that.
        [name_locked] Your name was set by a moderator, and only they can change it.
        [challenge_full] Every seat is taken. You can still watch.
        [no_seats] Nobody has a seat yet.
        [challenge_started] That game has already started.
        [table_retired] That scoring table is no longer in use.
        [computer_not_ready] The computer is still learning this table. Try again in a minute or two.
        [challenge_not_open] This challenge is not open now.
        [not_found] That is no longer on the server.
        [game_over] That game is over.
        [square_taken] That square is taken.
        [card_not_called] Wait for the next card.
        [invalid_request] That was not accepted. Check what you typed.
        [too_large] That is too long.
        [unreachable] The server did not answer. Try again.
        [unavailable] The server is busy. Try again in a moment.
       *[unknown] Something went wrong. Reload the page to try again.
    }
# $when is a whole phrase from the browser, such as "in 5 minutes".
error-rate-limited = That was a lot at once. Try again { $when }.
too-long =
    { $kind ->
        [name] A name
       *[seed] A seed
    } can have up to { $most } characters. This one has { $length }.

## How to play

# This stands beside the site's name on a phone, so it has room for about twelve letters.
how-to-play = How to play
how-place = Place 25 cards, one at a time
how-place-detail = Tap any empty square. A card never moves again, and you cannot see what comes after it.
how-hands = Make ten poker hands
how-hands-detail = Each row and column scores once it is full, in any order. An ace is high or low.
how-plan = Make every card work twice
how-plan-detail = A good start: collect a suit in each column, and matching ranks across the rows.
how-tables = American scoring pays more for a flush than a straight; English pays more for the straight.
how-keys = With a keyboard, move with the arrows and place with Enter.
how-done = Got it
scores-hand = Hand
scores-to-win = To win
scores-grade = { $grade } from { $at }
scores-grades = { $table } grades: { $grades }.

## The game

cards-left =
    { $count ->
        [one] { $count } card left
       *[other] { $count } cards left
    }
next-card = Next card: { $card }
next-card-none = No card to place
tap-to-place = Tap a square to place it
all-down = All 25 cards are down
finished = Finished
abandoned = Abandoned
abandoned-after =
    { $count ->
        [one] After { $count } card
       *[other] After { $count } cards
    }
# These three and the table's name share one row on a phone, so each has room for about seven letters.
scores = Scores
hints = Hints
# `new-game` is what a screen reader calls this button, so it must contain this word.
new-game-short = New
new-game = New game
play-again = Play again
hint-legend = Gold is best: the final score to expect. The rest: what they give up.
hint-best = best, expect { $amount } points
hint-loss = gives up { $amount } points
hint-late = The hints are delayed. They will come as soon as they can.
counts-until = Finish by { $time } to count.
counts-no-longer = It has closed, so this game can no longer count.
unsent = Not sent yet
unsent-placed = Your last card has now been sent: { $card }.
unsent-finished = Your last card has now been sent. You scored { $score }.
unsent-refused = A card that had not been sent could not be placed: { $card }.
overtaken = Your card was not placed there: another tab or device moved first.
moves-lost =
    The server lost the last moves. The game is back at { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }.
game-gone = That game is no longer on the server.
back-to-ranked =
    Back to your ranked game ({ $count ->
        [one] { $count } card
       *[other] { $count } cards
    } down)
# The messages that start with `said` are heard through a screen reader.
said-placed = { $card } on { $square }.
said-total = Total { $score }.
said-next = Next card: { $card }. { $count } left.
said-over = The game is over.

## Choosing a game

new-ranked-about = A fresh deal that counts on the boards
todays-daily = Today’s daily
new-daily-about = The same cards for everyone, one attempt
challenge-a-friend = Challenge a friend
live-game = Live game
practice-with-hints = Practice, with hints
attempt-waits = Your attempt will wait for you under Daily.
give-up = Give up
give-up-question = Give up this game?
give-up-warning =
    You have placed { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }. A game that is given up cannot be finished.
give-up-kept = Your last game has moved on elsewhere, so it was kept. You can carry it on under You.
keep-playing = Keep playing
# The word or number from which a deal is shuffled.
seed = Seed
seed-optional = Seed (optional)
seed-about = Any word or number is a seed, and always deals the same cards. Leave it empty for a random deal.
seed-refused = That cannot be a seed. Try a word or a number.
seed-of-game = This game’s seed
seed-share-note = Practise with it, and you get the same cards.

## The result

result = Result
result-new-best = New best
result-best = Best ranked
result-rank-today = Rank today
result-rank-ever = All-time rank
result-streak = Streak
result-compare = Compare with your friends
result-review-about = Luck or skill? Compare with the computer.
result-uncounted =
    { $why ->
        [practice] Practice goes on no board.
        [void] A moderator has made this result void.
       *[late] This game finished too late for its board.
    }
result-keep =
    A guest is lost if this browser’s data is cleared. { $way ->
        [button] Sign in to keep your games.
       *[device] Add a second device under You to keep your games.
    }
uncounted =
    { $why ->
        [void] Made void by a moderator
        [live] Did not count
       *[late] Finished too late to count
    }
goal-reached =
    { $mark ->
        [traditional] You reached the traditional winning mark.
       *[own] You reached the winning mark.
    }
goal-grade =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    } short of “{ $grade }”.
goal-win =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    } short of { $mark ->
        [traditional] the traditional winning mark
       *[own] the winning mark
    }.

## Checking a deal. The commitment is a hash of the seed, which the server shows before the game.

deal-commitment = Commitment
deal-cards = Cards dealt
deal-shell = In a shell, this prints the commitment and then the deal:
deal-sealed = Deal sealed until the game ends
deal-sealed-until = Deal sealed until { $time }
deal-sealed-meaning = The seed stays secret while the deal can still be played. Its SHA-256, the commitment, is already fixed.
deal-verified =
    Deal verified: the cards were fixed before { $move ->
        [1] the first move
       *[other] move { $move }
    }
deal-verified-meaning =
    This browser saw the server’s commitment with { $count ->
        [0] no card
        [one] { $count } card
       *[other] { $count } cards
    } down. The seed fits it and deals every card shown, so no move since then changed what came next.
deal-consistent = The cards match the seed
deal-consistent-meaning = This browser did not see the commitment while the game was played, so it cannot tell when they were fixed.
deal-failed = This deal does not match its commitment
deal-failed-meaning =
    { $fault ->
        [commitment] The server now gives another commitment than the one that this browser first saw.
        [seed] The seed is not the one that the server committed to.
       *[cards] A card that was shown is not the one that the seed deals.
    }
deal-unchecked = Deal not checked
deal-unchecked-meaning = This page does not know the { $algorithm } shuffle.

## Sharing

share = Share
share-link = Share link
share-result = Share your result
share-text = Text to copy
share-copy = Copy
share-send = Send…
share-copied = Copied.
share-selected = The text is selected, ready to copy.
# $name is a daily's date or a challenge's name.
share-title =
    { $site } { $mode ->
        [ranked] ranked
        [practice] practice
        [daily] daily { $name }
        [live] live { $name }
       *[challenge] challenge { $name }
    }
share-score =
    { $count ->
        [one] { $count } { $table } point
       *[other] { $count } { $table } points
    }
share-rank = #{ $rank } of { $total }
share-rows = { $tiles } rows
share-columns = { $tiles } columns

## The daily, and other challenges

daily-play = Play today’s deal
daily-next = Next deal in { $clock }
daily-new-every-day = There is a new one every day.
daily-to-finish = Still to finish
daily-challenges = Challenges
daily-upcoming = Coming up
daily-friends = With friends
daily-past = Past deals
daily-past-none = Once a daily has closed, you can practise it here.
# A streak is a run of days on which the player finished the daily.
streak = { $count }-day streak
streak-none = No streak yet
streak-ended =
    Streak ended. Best: { $count ->
        [one] { $count } day
       *[other] { $count } days
    }
league-name = { $table } league, { $period }
league-about =
    { $period ->
        [week] Every daily of the week adds to your total.
       *[month] Every daily of the month adds to your total.
    }
challenge-kind =
    { $kind ->
        [daily] { $table } daily
        [live] { $table } live game
       *[challenge] { $table } challenge
    }
challenge-status =
    { $status ->
        [upcoming] Upcoming
        [open] Open
        [finishing] Finishing
       *[closed] Closed
    }
challenge-offer = The same 25 cards for all. One attempt.
challenge-missed = You did not play this deal.
challenge-over = This deal has closed.
challenge-verified-only = Verified players only
challenge-who-can-enter =
    Only this site’s signed-in members can enter. { $way ->
        [button] Sign in to take part.
        [publisher] If you are one, log in and reload this page.
       *[link] If you are one, ask its organiser for a sign-in link.
    }
challenge-invite = Send this to your friends
challenge-link = Link
challenge-link-heading = Link to this challenge
challenge-from = { $name } challenges you.
challenge-yours = You are the host
challenge-close = Close the challenge
challenge-close-question = Close it now?
challenge-close-warning = Nobody else can start. Whoever has started has an hour to finish.
hosted-by = Hosted by { $name }.
download-results = Download the results
download-format =
    { $format ->
        [xlsx] For Excel (.xlsx)
       *[csv] For other programs (.csv)
    }
side-by-side = Side by side
deadline-opens = Opens { $time }
deadline-starts = Starts by { $time }
deadline-playing = Being played now
deadline-open = Open until { $time }
deadline-finishing = Attempts under way count until { $time }
deadline-sealed = Closed, and sealed until { $time }
deadline-closed = Closed { $time }
deadline-played = Played { $time }
attempt-left =
    { $count ->
        [one] { $count } card left to place
       *[other] { $count } cards left to place
    }
attempt-too-late =
    { $count ->
        [one] { $count } card left to place
       *[other] { $count } cards left to place
    }, too late to count
attempt-given-up = You gave up this attempt
attempt-scored = You scored { $score }
attempt-ranked = You scored { $score }, ranked #{ $rank } of { $total }
attempt-uncounted =
    You scored { $score }, { $why ->
        [void] which a moderator has made void
        [live] which did not count
       *[late] too late to count
    }

## Boards, which are leaderboards

board = Board
board-yours = Where you stand
board-period = Period
board-kind =
    { $kind ->
        [daily] Daily deal
        [leagues] Leagues
        [day] Day
        [week] Week
        [month] Month
        [skill] Skill
       *[all] All time
    }
board-all-time = Best games of all time
board-counts-challenge = One attempt each, at the same 25 cards.
board-counts-skill = What each player would average with luck taken out.
board-counts-series = Each player’s scores in this series, added up.
board-counts-best =
    { $count ->
        [one] Each player’s best score in this series.
       *[other] Each player’s best { $count } scores in this series, added up.
    }
board-counts-ranked =
    { $period ->
        [day] Each player’s best ranked game of the day.
        [week] Each player’s best ranked game of the week.
        [month] Each player’s best ranked game of the month.
       *[all] Each player’s best ranked game ever.
    }
board-empty =
    { $status ->
        [upcoming] This board has not opened yet.
        [open] Nobody is on this board yet.
        [finishing] Nobody is on this board. Only a game that is under way can still count.
       *[closed] This board closed with nobody on it.
    }
board-be-first = Be the first.
board-sealed = Replays open { $time }, when the deal is revealed.
board-rank = Rank
board-you = You
# Only the unit, which a screen reader says after the number.
board-points =
    { $count ->
        [one] point
       *[other] points
    }
board-deals =
    { $count ->
        [one] { $count } deal
       *[other] { $count } deals
    }
board-players =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
board-rows = { $first } to { $last } of { $count } players
board-pages = Pages
board-top = Top
board-higher = Higher
board-lower = Lower
board-around-me = Around me
board-earlier = Earlier
board-later = Later
spread = How the scores spread
spread-you = You: { $score }
spread-yours = Yours is { $score }.
spread-bar =
    { $min } to { $max }: { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
spread-summary =
    Scores of { $count ->
        [one] { $count } player
       *[other] { $count } players
    }, most often { $min } to { $max }.

## Series, which add up several deals. A league is a week or a month of dailies.

series-running = Series under way
series-of-challenge = Counts towards
series-deals = Deals
series-all-deals =
    { $count ->
        [one] Show { $count } deal
       *[other] Show all { $count } deals
    }
series-open-now = Open now: { $name }
series-next = The next deal opens { $time }.
series-final-at = The totals will be final on { $time }.
series-final = The totals are final.
series-results = Results
series-total = Total { $score }, ranked #{ $rank } of { $total }
series-no-total = No total in this series.
# A mark beside a score that is part of a total. Room is short.
series-counts = Counts
series-dropped = Not among the best
series-no-result = No result
series-unlisted = Unlisted deal
series-to-come =
    { $count ->
        [one] { $count } deal is still to come.
       *[other] { $count } deals are still to come.
    }

## Replays and reviews. A review is a replay with the computer's advice.

replay = Replay
replay-start = Before the first card
replay-card = Card { $number }: { $card }
replay-run = Play the replay
replay-pause = Pause
replay-previous = Previous card
replay-next = Next card
replay-slider = Cards placed
replay-dealt = Cards as dealt
replay-state =
    { $status ->
        [active] in progress
       *[abandoned] abandoned
    }
replay-link-heading =
    { $kind ->
        [review] Link to this review
       *[replay] Link to this replay
    }
replay-link-sealed = Others can open it once the deal is revealed.
replay-missing = No such game
replay-missing-about = It may have been deleted, or the link may have been cut short.
replay-hidden = Not yet
replay-hidden-about = A challenge’s games stay hidden until its deal is revealed, so that nobody learns the cards.
practise-deal = Practise deal
review = Review
review-beat =
    { $who ->
        [you] You beat
       *[other] This player beat
    } the computer by { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
review-lost =
    The computer did better by { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
review-matched =
    { $who ->
        [you] You matched the computer
       *[other] This player matched the computer
    }
review-scores =
    { $who ->
        [you] You scored { $score }.
       *[other] This player scored { $score }.
    } With the same cards, also unseen, it scored { $computer }.
review-against-average = Against its average over all deals
# $luck is one of the next three messages, and $cost is one of the two after them.
review-luck-and-cost = { $luck }, and { $cost }.
review-luck-even = Luck was even
review-luck-good =
    Luck added { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
review-luck-bad =
    Luck took away { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
review-cost-nothing =
    { $who ->
        [you] your placements cost nothing
       *[other] their placements cost nothing
    }
review-cost =
    { $who ->
        [you] your placements cost about { $count }
       *[other] their placements cost about { $count }
    }
review-average = Its average
review-luck = Luck
review-placements = Placements
review-expects = The computer expects { $score } from an unseen deal.
review-no-better = No square was better.
review-better = { $square } was better by { $loss }.
review-better-on = Better on { $square }
review-forecast = Expected score, card by card
review-costliest = Costliest placements
review-costliest-none = None: the computer found no better square for any card.
forecast-summary = The expected score went from { $first } to { $score }, and was at most { $peak }.

## Making a friend challenge or a live game, and joining one

your-name = Your name
host-challenge-about = You get a link to send. Everyone plays the same cards, any time in the next 24 hours.
host-live-about = Each card is called to everyone at once. Up to 200 can join with a code.
host-title = Title (optional)
host-time-a-card = Time for each card
# $seconds is 8 or more.
host-pace =
    { $pace ->
        [quick] Quick
        [steady] Steady
       *[relaxed] Relaxed
    }: { $seconds } seconds
host-make-challenge = Make the challenge
host-open-lobby = Open the lobby
join = Join with a code
join-heading = Join a live game
join-code = The game’s code
join-verb = Join
join-wrong = No open game has this code. Check its six characters. If the game has started, scan its QR code or open its link to watch.

## Live games, in which each card is called to every seat at once

live-about = { $table } scoring, with { $count } seconds for each card.
# A button that opens a live game's page.
live-open = Open
live-to-seat = To your seat
live-gone = No such live game
live-gone-about = Its host has cancelled it, or the link is mistyped.
live-join = How to join
# The address and the code follow these two, each on a line of its own.
live-go-to = Go to
live-type-code = and type the code
live-host-plays = You are the host. Take a seat if you want to play too.
live-take-seat = Take a seat
live-seated = You have a seat. The first card will come here.
live-seat-given-up = You gave up your seat.
# $name is the player's name with a tag after it, such as "Sam #k7q".
live-namesake = Someone else has your name, so you are shown as { $name }. You could add an initial.
live-leave = Give up my seat
live-removed = The host has removed you from this game.
live-and-more = and { $count } more
live-seats-taken =
    { $count ->
        [one] { $count } seat taken
       *[other] { $count } seats taken
    }
live-projector = View for a projector
live-leave-projector = Leave the projector’s view
live-you-start = You are the host. Seated: { $count }.
live-start = Start the game
live-start-question = Start now?
live-start-verb = Start
live-start-alone = Nobody else has a seat yet, and nobody can join later.
live-start-unseated =
    { $count ->
        [one] { $count } player has
       *[other] { $count } players have
    } a seat, and nobody can join later. You will only watch.
live-cancel = Cancel the game
live-cancel-question = Cancel this game?
live-cancel-warning = Everyone loses their seat, and its code and link stop working.
live-cancel-not = Keep it
live-remove = Remove a player
live-remove-question = Remove { $name }?
live-remove-warning = They lose their seat and any result, and cannot come back to this game.
live-remove-verb = Remove
live-remove-done = { $name } has been removed.
live-pause = Pause
live-resume = Resume
live-paused = Paused
live-paused-to-place = The clock has stopped. You can still place this card.
live-paused-by-host = The host has paused the game.
live-watching = You are watching
live-late = This game started before you took a seat. Stay here, and you can join its rematch.
live-scan-to-watch = Late? Scan to watch, and join the rematch.
live-called = Card { $number } of 25: { $card }
live-placed = { $count } of { $total } placed
live-scores = Scores
live-leaders = Leaders
live-still-to-place = Still to place
# Under a score, with room for about ten letters. $count is a number of cards.
live-missed = { $count } missed
live-placed-none = placed none
live-has-placed = Has placed
live-to-place = Yet to place
live-waiting = Waiting for the others
live-placed-for-you = placed for you
live-missed-one = Time ran out, so the { $card } went on { $square }.
live-missed-many = Time ran out, so { $count } cards were placed for you.
# Only the unit, which a screen reader says after the number.
live-seconds-unit =
    { $count ->
        [one] second left
       *[other] seconds left
    }
live-said-seconds =
    { $count ->
        [one] { $count } second left.
       *[other] { $count } seconds left.
    }
live-said-card = { $card }. { $count } left.
live-winner = { $name } wins
live-tie = A tie for first
live-nobody = Nobody finished
live-results = Results
# $ordinal is the language's ordinal category of $rank: one, two, few, many or other.
live-you-came =
    You came { $ordinal ->
        [one] { $rank }st
        [two] { $rank }nd
        [few] { $rank }rd
       *[other] { $rank }th
    }
live-you-scored = You scored { $score }, in a field of { $total }.
live-you-missed =
    { $count ->
        [one] { $count } card was placed for you. It is
       *[other] { $count } cards were placed for you. They are
    } marked on your grid.
live-you-placed-none = You placed no card yourself, so your grid does not count.
live-you-did-not-count = Your game does not count.
rematch = Rematch
rematch-join = Join the rematch
rematch-see = See the rematch
rematch-will-take-you = If the host starts a rematch, you will be taken to it.
rematch-will-show = If there is a rematch, you can join it here.
# These two stand beside `live-to-seat`, in a bar across every other screen.
reminder-waiting = Your live game has not started yet
reminder-started = Your live game has started

## The player's own page

you-guest = You are a guest
you-guest-about = Sign in to keep your games on any device.
you-banned = This player is banned
you-banned-about = A moderator has taken you off every board. You can look at your games, but you cannot play until the ban is lifted.
you-name-heading = Your name on the boards
skill = Skill
skill-on-table = Your skill: { $table }
skill-about = What you would average with the cards’ luck taken out, judged by your placements in your latest 20 ranked games, dailies and challenges. It is probably right to within the ± shown.
skill-games-to-go =
    { $count ->
        [one] Finish { $count } more game to see your skill.
       *[other] Finish { $count } more games to see your skill.
    }
skill-games = Games counted
# It stands under a number such as +4: the change in skill since the 20 games before the latest 20.
skill-change = Since the 20 before
skill-board = The skill board
skill-board-to-go =
    { $count ->
        [one] Finish { $count } more game to get on it.
       *[other] Finish { $count } more games to get on it.
    }
skill-board-how = It goes down as well as up. To get on it, finish 10 of your latest 20 ranked games, dailies and challenges. One that you give up counts as far as it got.
skill-costliest = Your costliest recent placement
skill-costliest-about = Card { $number } cost { $loss } points. { $time }
# $count is 3 or more.
progress-summary = In your latest { $count } games you scored from { $least } to { $most }, and your skill went from { $first } to { $last }.
# These two are at the ends of a chart of games, where room is short.
progress-oldest = Oldest
progress-latest = Latest
download-own-data = Download my data
you-record = Your record
you-streak = Daily streak
you-longest-streak = Longest streak
you-ranked-games = Ranked games
you-figure =
    { $figure ->
        [best] Best
        [average] Average
        [finished] Finished
       *[won] Won
    }
you-in-progress = In progress
you-finished = Finished games
you-hosted = Games you hosted
you-started = Started { $time }
name = Name
name-save = Save
name-saved = Name saved.
name-refused = A name needs a character that can be seen, and no control characters.
devices = Other devices
devices-add = Add a device
devices-add-about = Scan or open this on your other device. It works once, for ten minutes. Whoever uses it can play as you.
devices-others = Sign out others
devices-others-question = Sign out your other devices?
devices-others-warning = You stay signed in on this one. Each of the others will need to sign in again, and links that you have not used yet will stop working.
devices-others-done = Every other device is signed out.
sign-out = Sign out
sign-out-question = Sign out?
sign-out-guest-warning = A guest cannot sign in again. Unless you have added another device, you lose this player and their games for good. Your name and scores stay on the boards.
delete-player = Delete my player
delete-question = Delete your player?
delete-warning = Your name, games and places on the boards go for good.
delete-verb = Delete
delete-done = Your player has been deleted.

## Signing in. $way is `button` where the page has a "Sign in" button.

sign-in = Sign in
signed-in = You are signed in.
signed-in-as = Signed in as { $name }.
signed-in-guest-kept = Your guest is still here, under You.
signed-in-games-came = Your games came with you.
signed-out = You have been signed out
not-signed-in = You are not signed in
sign-in-to-play = Sign in to play
sign-in-no-guests =
    This site has no guest play. { $way ->
        [button] Sign in.
       *[link] Open a sign-in link from this site or your other device.
    }
sign-in-or-guest =
    { $way ->
        [button] Sign in
       *[link] Open a sign-in link from this site or your other device
    }, or play as a guest, with no sign-up.
play-as-guest = Play as a new guest
token-about = If you were given a token or a sign-in link, you can paste it here.
token-label = Token or link
token-placeholder = Token or link
token-use = Use token
token-refused = That token does not work here. Check that all of it was copied.
switch = Switch
switch-heading = Also on this device
switch-question = Switch player?
switch-warning = Your guest and their games stay on this device. You can switch back under You.
switch-out-question = Sign out and switch?
switch-out-warning = Switching signs you out on this device. Your games stay with your account.
switch-done = You have switched player.
switch-gone = That player can no longer be reached from this device.
link-question = Sign in as { $name }?
link-question-new = Sign in as a new player?
link-only-if-yours = Continue only if this link was meant for you.
link-playing-as = You are playing as { $name }.
link-consequence =
    { $consequence ->
        [member] Continuing signs that player out on this device, and on no other.
        [empty] This guest has no games yet. On an account’s first sign-in, any that it plays before you continue come with you for good, and its other devices are signed out.
       *[games] On an account’s first sign-in, your games come with you for good, and this guest’s other devices are signed out. Otherwise, or with “Not my games”, the guest stays on this device, under You.
    }
link-continue = Continue
link-not-my-games = Not my games
link-not-now = Not now
link-dead = This link no longer works
link-dead-about =
    { $way ->
        [button] A sign-in link works once, for ten minutes, and only if all of it was copied.
       *[link] A sign-in link works once, for ten minutes, and only if all of it was copied. Ask for a new one.
    }
provider-failure =
    { $reason ->
        [down] The sign-in provider is down
        [slow] The sign-in provider is slow
        [refused] The sign-in provider refused
        [untrusted] That sign-in cannot be trusted
        [misconfigured] Signing in is not set up properly
        [stale] That sign-in has ended
        [elsewhere] That link leads elsewhere
        [off] There is no sign-in here
       *[busy] The server is busy
    }
provider-failure-about =
    { $reason ->
        [down] It could not be reached, or did not answer as one should.
        [slow] It did not answer in time.
        [refused] The sign-in was cancelled, or it did not let you in.
        [untrusted] The provider’s answer did not pass our checks.
        [misconfigured] The log of this server tells its operator what to change.
        [stale] It is over ten minutes old, or was begun in another browser.
        [elsewhere] It would send your sign-in to a page that is not ours.
        [off] This server is not connected to a sign-in provider.
       *[busy] It could not finish signing you in.
    }
provider-games-safe = Your games are as they were.
provider-again = Sign in again

## The game and the board on someone else's page. An $attribute is the name of an HTML attribute.

embed-open-site = Open in { $site }
embed-bad-setup = This is not set up properly
embed-bad-attribute =
    { $problem ->
        [missing] It needs the attribute “{ $attribute }”.
        [unknown] It has no attribute called “{ $attribute }”.
        [conflict] It can have only one of these attributes: { $attribute }.
        [not-found] The server does not know “{ $value }”, which is in the attribute “{ $attribute }”.
       *[value] The attribute “{ $attribute }” cannot be “{ $value }”.
    }
embed-cannot-start =
    { $reason ->
        [origin] This site is not allowed to show the game
        [sign-in] You could not be signed in
       *[down] The game’s server cannot be reached
    }
embed-cannot-start-about =
    { $reason ->
        [origin] The server’s operator can allow it, by adding { $origin } to POKER_SQUARES_CORS_ORIGINS.
        [sign-in] Reload the page to try again.
       *[down] This will try again by itself.
    }
