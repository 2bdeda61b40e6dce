<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Card</name>
    <message>
        <source>&quot;%1&quot; is not one card.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CardCollection</name>
    <message>
        <source>There is no room for %1: a hand holds five cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not among the cards.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CardText</name>
    <message>
        <source>&quot;%1&quot; is not a card. Write cards like AS, 10h or Queen of Clubs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hand has 5 to 7 cards, not %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is there twice, and a deck has only one.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ComputerRound</name>
    <message>
        <source>You said that %1 is too low and that %2 is too high, but no number lies between them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You said that %1 is too high, but the range starts at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You said that %1 is too low, but the range ends at %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Deck</name>
    <message>
        <source>The deck is empty.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>HandLog</name>
    <message>
        <source>Cannot save %1: the log would take about %2, and the disk has %3 free. Deal fewer hands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was not saved, as saving was stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This hand has %1 cards, but the file&apos;s first has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds no poker hands. %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LiarsRound</name>
    <message>
        <source>The liar&apos;s game takes a range of at most a billion numbers.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LineReader</name>
    <message>
        <source>the line is longer than %1 characters.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>NumberInput</name>
    <message>
        <source>&quot;%1&quot; is a fraction. Write whole numbers, with no dot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no numbers, or only in a title line. Give the two ends of the range, such as 1 100.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is only one number, %1. Give both ends of the range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are %1 numbers. Give only the two ends of the range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; could be one number or two. Put a space between the two ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is too large: an end must fit in 64 bits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Please give a whole number from %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PayTable</name>
    <message>
        <source>&quot;%1&quot; is not a pay table. Give what a full house and a flush pay, as 9/6, or all nine pays, as 800/50/25/9/6/4/3/2/1, each from 0 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PlayerName</name>
    <message>
        <source>You</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PokerHand</name>
    <message>
        <source>The deck has too few cards for a hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An empty hand cannot be discarded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hand needs five cards, not %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PokerNames</name>
    <message>
        <source>High card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two pair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three of a kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Straight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full house</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four of a kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Straight flush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Royal flush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High card, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pair of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two pair, %1 and %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Straight, %1 high</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flush, %1 high</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full house, %1 over %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Straight flush, %1 high</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of clubs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of diamonds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of hearts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of spades</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>two</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>three</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>four</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>five</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>six</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>seven</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>eight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ten</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>jack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>queen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>king</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>twos</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>threes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sixes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sevens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>eights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>jacks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>queens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>kings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>aces</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RecordsDatabase</name>
    <message>
        <source>Cannot use the records in %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a newer version of Parlor has taken them over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The records in %1 come from a newer version of Parlor, and are left untouched. Today&apos;s results last only until you quit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The records in %1 are damaged, and cannot be set aside: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The records were damaged, so Parlor has started new ones. The old file is kept as %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RoundWords</name>
    <message>
        <source>Enter plays again, Backspace takes an answer back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter plays again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Think of a number from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guess my number, from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a number, Enter guesses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is your first guess?</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>best play needs at most %n</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You got it in %n guess(es)!</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Yes, it is %1!</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Always guessing the middle finds this number in %n guess(es).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is too high</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is too low</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>H too high, L too low, C correct, Backspace goes back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is it %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>I will need at most %n guess(es).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>at most %n</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>I got it in %n guess(es)!</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Your number is %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your answers conflict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That cannot be</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Y yes, N no, Backspace goes back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is it greater than %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>You may tell up to %n lie(s). I will find your number all the same.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %n in all</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>You told no lie.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>You lied in answer(s) %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>More lies than we agreed</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>That takes %n lie(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>I got it in %n question(s)!</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SafeSave</name>
    <message>
        <source>Cannot save %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot back up %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TextFile</name>
    <message>
        <source>it is a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read %1: it is larger than %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the text is not valid %1. Save the file as UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlor::GuessCountsModel</name>
    <message>
        <source>Secrets found at guess %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guesses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlor::GuessPage</name>
    <message>
        <source>## Guess the number

One side keeps a secret whole number, and the other guesses it. Each guess is too high, too low or correct. The number line shows what is left.

The best play is to guess the middle, which halves what is left: 7 guesses are always enough for 1 to 100, and 20 for a million. The chart shows how many secrets are found at each guess that way.

### The liar&apos;s game

The computer asks only whether your number is greater than another. You may lie once, twice or three times, as agreed. It finds the number all the same, and then points out your lies. The paler a stretch of the line, the more lies it would take.

### The range

Type its two ends, such as `1 to 1000`, or open a text file that holds them.

### Keys

| Key | Does |
|---|---|
| Enter | Guesses, or plays again |
| H or ←, L or →, C | Too high, too low, correct |
| Y, N | Yes, no |
| Backspace | Takes your last answer back |
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who guesses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You guess</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The computer guesses</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Liar&apos;s game, %n lie(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open a range…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the range from a text file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text files (*.txt *.csv);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many guesses each secret takes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type the two ends, then press Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n question(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n guess(es)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>mean %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlor::MainMenus</name>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rules and keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Parlor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Animations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlor::MainWindow</name>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect Four</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>20 Questions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guess the number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Poker odds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw advisor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Question tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Records</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: rules and keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Parlor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>## Parlor %1

Four classic games that know the exact answer, and show it.

Ctrl and a digit open a page. F1 gives the rules and keys of the page that is open.

Your records, settings and question tree are kept in `%2`.

Built with Qt %3, SQLite and Highway.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlor::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlor::NumberLine</name>
    <message>
        <source>Number line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No number is left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no lie</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n lie(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>one number left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 numbers left</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlor::PlayersPanel</name>
    <message>
        <source>&amp;New player…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play as this player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;set…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>playing now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results of the games for one person go to whoever is playing now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename a player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset the player “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their results in every game are forgotten for good.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the player “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their name and their results in every game are forgotten for good.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlor::Records</name>
    <message>
        <source>A computer player keeps its name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name cannot be blank.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another player is already called %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlor::RecordsPage</name>
    <message>
        <source>Records</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playing now: %1 · ← → choose a game · a column&apos;s title sorts by it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>## Records

Every finished game is kept here, by player. A streak counts wins in a row; a loss or a tie ends it.

In Connect Four each seat has its own name. The results of the other games go to whoever is playing now, whom you choose under Players. There you can also rename a player, reset their results or delete them. Their opponents keep their own results.

### Keys

| Key | Does |
|---|---|
| ← → | Choose a game |
| Tab | Goes to the next table |
| Enter | Opens the selected game for review |
| F2 | Renames the selected player |
</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlor::RecordsWiring</name>
    <message>
        <source>Tie</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (with help)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect Four</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>20 Questions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guess the number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw practice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Streak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish a game of Connect Four, and its result appears here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Winner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finished games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each finished game is kept, so that you can review it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beat the computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Was guessed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play a round of 20 Questions, and the score appears here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Question</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remembered replies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The forgiving guesser remembers the replies that its tree did not know.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget all…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget all remembered replies?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The question tree stays as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guesses taken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fewest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Average</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best possible average</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guess the computer&apos;s number, and your best count appears here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What mistakes cost, in stakes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pay table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best holds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cost in all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cost a hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Practise on the Draw advisor page, and what your mistakes cost appears here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlor::RoundControls</name>
    <message>
        <source>Your turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guess</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too high</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too low</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>‹ Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Was it another? Type it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your guess</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>H</source>
        <comment>the key for too high</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L</source>
        <comment>the key for too low</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C</source>
        <comment>the key for correct</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Y</source>
        <comment>the key for yes</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>N</source>
        <comment>the key for no</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlor::SideList</name>
    <message>
        <source>Pages</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parlor::TurnsModel</name>
    <message>
        <source>yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, a lie</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>correct</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>too high</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>too low</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
