<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Badge</name>
    <message>
        <source>Fox</source>
        <translation>Fuchs</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Eule</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Bär</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Katze</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Hase</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Frosch</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>Löwe</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Maus</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>Schwein</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Pinguin</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Hund</translation>
    </message>
    <message>
        <source>Wolf</source>
        <translation>Wolf</translation>
    </message>
    <message>
        <source>Shark</source>
        <translation>Hai</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Lila</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Türkis</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
</context>
<context>
    <name>BoardNotation</name>
    <message>
        <source>A size is columns by rows, such as 7x6, not &quot;%1&quot;.</source>
        <translation>Eine Größe besteht aus Spalten mal Reihen, etwa 7x6, nicht „%1“.</translation>
    </message>
    <message>
        <source>This version of Parlor does not know the variant &quot;%1&quot;.</source>
        <translation>Diese Version von Parlor kennt die Variante „%1“ nicht.</translation>
    </message>
</context>
<context>
    <name>BoardRules</name>
    <message>
        <source>%1 is played on %2 only.</source>
        <translation>%1 wird nur auf %2 gespielt.</translation>
    </message>
    <message>
        <source>%1 is played on boards from %2 to %3.</source>
        <translation>%1 wird auf Brettern von %2 bis %3 gespielt.</translation>
    </message>
    <message>
        <source>The game is already over.</source>
        <translation>Das Spiel ist schon vorbei.</translation>
    </message>
    <message>
        <source>%1 has no such move.</source>
        <translation>Diesen Zug gibt es bei „%1“ nicht.</translation>
    </message>
    <message>
        <source>The board has no column %1.</source>
        <translation>Das Brett hat keine Spalte %1.</translation>
    </message>
    <message>
        <source>You have no disc at the bottom of column %1.</source>
        <translation>Unten in Spalte %1 liegt kein Stein von dir.</translation>
    </message>
    <message>
        <source>Column %1 is full.</source>
        <translation>Spalte %1 ist voll.</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>&quot;%1&quot; is not one card.</source>
        <translation>„%1“ ist keine einzelne Karte.</translation>
    </message>
</context>
<context>
    <name>CardCollection</name>
    <message>
        <source>There is no room for %1: a hand holds five cards.</source>
        <translation>Für %1 ist kein Platz: Eine Hand hat fünf Karten.</translation>
    </message>
    <message>
        <source>%1 is not among the cards.</source>
        <translation>%1 ist nicht unter den Karten.</translation>
    </message>
</context>
<context>
    <name>CardText</name>
    <message>
        <source>&quot;%1&quot; is not a card. Write cards like AS, 10h or Queen of Clubs.</source>
        <translation>„%1“ ist keine Karte. Schreib Karten mit englischen Kürzeln, etwa AS (Pik-Ass), 10h (Herz-Zehn) oder QC (Kreuz-Dame).</translation>
    </message>
    <message>
        <source>A hand has 5 to 7 cards, not %1.</source>
        <translation>Eine Hand hat 5 bis 7 Karten, nicht %1.</translation>
    </message>
    <message>
        <source>%1 is there twice, and a deck has only one.</source>
        <translation>%1 kommt doppelt vor, ist aber nur einmal im Stapel.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a card. Bare numbers are not read, since their codes for the suits differ from file to file. Write cards like AS or 10h.</source>
        <translation>„%1“ ist keine Karte. Bloße Zahlen werden nicht gelesen, weil jede Datei die Farben anders nummeriert. Schreib Karten wie AS oder 10h.</translation>
    </message>
    <message>
        <source>This line has groups of %1 and %2 cards. Give one or two hands of 5 to 7 cards, or one or two holdings and their board.</source>
        <translation>Diese Zeile hat Gruppen von %1 und %2 Karten. Gib eine oder zwei Hände mit 5 bis 7 Karten an, oder ein- oder zweimal Handkarten und ihre Gemeinschaftskarten.</translation>
    </message>
</context>
<context>
    <name>ClassicRules</name>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Take turns to drop a disc. Four in a line, in any direction, wins.</source>
        <translation>Werft abwechselnd einen Stein ein. Vier in einer Linie gewinnen, egal in welcher Richtung.</translation>
    </message>
    <message>
        <source>The players take turns to drop a disc into a column that is not full. Four or more in a line, across, upright or diagonal, wins. A full board with no line is a tie.</source>
        <translation>Ihr werft abwechselnd einen Stein in eine Spalte, die noch nicht voll ist. Vier oder mehr in einer Linie gewinnen: waagerecht, senkrecht oder diagonal. Ein volles Brett ohne Linie ist ein Remis.</translation>
    </message>
</context>
<context>
    <name>CoachWords</name>
    <message>
        <source>Red</source>
        <comment>a player, as the subject of a sentence</comment>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Yellow</source>
        <comment>a player, as the subject of a sentence</comment>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>A missed win</source>
        <translation>Sieg übersehen</translation>
    </message>
    <message>
        <source>A missed block</source>
        <translation>Nicht geblockt</translation>
    </message>
    <message>
        <source>Played under a threat</source>
        <translation>Unter eine Drohung gespielt</translation>
    </message>
    <message>
        <source>Walked into a trap</source>
        <translation>In die Falle getappt</translation>
    </message>
    <message>
        <source>A missed trap</source>
        <translation>Falle übersehen</translation>
    </message>
    <message>
        <source>A win slipped away</source>
        <translation>Sieg verschenkt</translation>
    </message>
    <message>
        <source>A losing move</source>
        <translation>Ein Verlustzug</translation>
    </message>
    <message>
        <source>Gave way too soon</source>
        <translation>Zu früh nachgegeben</translation>
    </message>
    <message>
        <source>A doubtful move</source>
        <translation>Ein fraglicher Zug</translation>
    </message>
    <message>
        <source>The move: %1.</source>
        <translation>Der Zug: %1.</translation>
    </message>
    <message>
        <source>%1 could have won at once: a disc in column %2 finishes the marked line.</source>
        <translation>%1 hätte sofort gewinnen können: Ein Stein in Spalte %2 vollendet die markierte Linie.</translation>
    </message>
    <message>
        <source>%1 could have won at once.</source>
        <translation>%1 hätte sofort gewinnen können.</translation>
    </message>
    <message>
        <source>%1 needs just one more disc, in column %2, and %3 did not block it.</source>
        <translation>%1 fehlt nur noch ein Stein in Spalte %2, und %3 hat nicht geblockt.</translation>
    </message>
    <message>
        <source>%1 was about to win, and %2 did not stop it.</source>
        <translation>%1 stand kurz vor dem Sieg, und %2 hat es nicht verhindert.</translation>
    </message>
    <message>
        <source>%1 played right under the cell that %2 needs. Now %2 can drop a disc on top and win.</source>
        <translation>%1 hat genau unter das Feld gespielt, das %2 braucht. Jetzt kann %2 einen Stein darauf werfen und gewinnen.</translation>
    </message>
    <message>
        <source>This lets %1 win at once.</source>
        <translation>So kann %1 sofort gewinnen.</translation>
    </message>
    <message>
        <source>Now %1 can set a trap with a disc in column %2.</source>
        <translation>Jetzt kann %1 mit einem Stein in Spalte %2 eine Falle stellen.</translation>
    </message>
    <message>
        <source>Now %1 can set a trap.</source>
        <translation>Jetzt kann %1 eine Falle stellen.</translation>
    </message>
    <message>
        <source>%1 could have set a trap with a disc in column %2.</source>
        <translation>%1 hätte mit einem Stein in Spalte %2 eine Falle stellen können.</translation>
    </message>
    <message>
        <source>%1 could have set a trap.</source>
        <translation>%1 hätte eine Falle stellen können.</translation>
    </message>
    <message>
        <source>Better: %1. That wins.</source>
        <translation>Besser: %1. Das gewinnt.</translation>
    </message>
    <message>
        <source>Better, by an estimate: %1.</source>
        <translation>Vermutlich besser: %1.</translation>
    </message>
    <message>
        <source>Better: %1. That holds a draw.</source>
        <translation>Besser: %1. Das hält remis.</translation>
    </message>
    <message>
        <source>Better: %1. That holds out longer.</source>
        <translation>Besser: %1. Das hält länger stand.</translation>
    </message>
    <message>
        <source>The plan: %1 makes one threat after another, until the two marked ones come at once.</source>
        <translation>Der Plan: %1 droht Zug um Zug, bis die zwei markierten Drohungen zugleich kommen.</translation>
    </message>
    <message>
        <source>The plan: %1 builds the marked line and waits. In the end, %2 has to play right under its last cell.</source>
        <translation>Der Plan: %1 baut die markierte Linie und wartet. Am Ende muss %2 genau unter ihr letztes Feld spielen.</translation>
    </message>
    <message>
        <source>The plan: %1 builds up two threats like the marked ones, and %2 can stop only one.</source>
        <translation>Der Plan: %1 baut zwei Drohungen wie die markierten auf, und %2 kann nur eine abwehren.</translation>
    </message>
    <message>
        <source>The disc went right under a cell that %1 needs, so %2 can block it now.</source>
        <translation>Der Stein liegt genau unter einem Feld, das %1 braucht, also kann %2 es jetzt blocken.</translation>
    </message>
    <message>
        <source>The ring marks the cell that mattered: %1 took it, and won with the line through it.</source>
        <translation>Der Ring zeigt das entscheidende Feld: %1 hat es genommen und mit der Linie hindurch gewonnen.</translation>
    </message>
    <message>
        <source>That win is too far off to see at a glance, but you can watch it.</source>
        <translation>Dieser Sieg liegt zu fern für einen Blick, aber du kannst ihn dir zeigen lassen.</translation>
    </message>
    <message>
        <source>That stops the line that %1 was about to finish.</source>
        <translation>Das stoppt die Linie, die %1 gleich vollendet hätte.</translation>
    </message>
    <message>
        <source>That keeps the cell that %1 needs out of reach.</source>
        <translation>So bleibt das Feld, das %1 braucht, unerreichbar.</translation>
    </message>
    <message>
        <source>That leaves %1 no trap to set next.</source>
        <translation>So kann %1 als Nächstes keine Falle stellen.</translation>
    </message>
    <message numerus="yes">
        <source>With perfect play %1 still wins, but needs %n move(s).</source>
        <translation>
            <numerusform>Bei perfektem Spiel gewinnt %1 trotzdem, braucht aber %n Zug.</numerusform>
            <numerusform>Bei perfektem Spiel gewinnt %1 trotzdem, braucht aber %n Züge.</numerusform>
        </translation>
    </message>
    <message>
        <source>Now %1 can hold a draw.</source>
        <translation>Jetzt kann %1 remis halten.</translation>
    </message>
    <message>
        <source>The game is still open.</source>
        <translation>Die Partie ist noch offen.</translation>
    </message>
    <message>
        <source>That wins the game.</source>
        <translation>Das gewinnt die Partie.</translation>
    </message>
    <message numerus="yes">
        <source>Now %1 can force a win in %n move(s).</source>
        <translation>
            <numerusform>Jetzt kann %1 in %n Zug den Sieg erzwingen.</numerusform>
            <numerusform>Jetzt kann %1 in %n Zügen den Sieg erzwingen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Another hint says where.</source>
        <translation>Der nächste Tipp sagt, wo.</translation>
    </message>
    <message>
        <source>Look at columns %1 to %2. One more hint gives the move.</source>
        <translation>Sieh dir die Spalten %1 bis %2 an. Noch ein Tipp verrät den Zug.</translation>
    </message>
    <message>
        <source>Look at the buttons below the board. One more hint gives the move.</source>
        <translation>Sieh dir die Knöpfe unter dem Brett an. Noch ein Tipp verrät den Zug.</translation>
    </message>
    <message>
        <source>Hint: %1 (%2)</source>
        <translation>Tipp: %1 (%2)</translation>
    </message>
    <message>
        <source>Hint, by an estimate: %1 (%2)</source>
        <translation>Tipp, geschätzt: %1 (%2)</translation>
    </message>
    <message>
        <source>Before each move, look whether you can win at once.</source>
        <translation>Schau vor jedem Zug, ob du sofort gewinnen kannst.</translation>
    </message>
    <message>
        <source>Before each move, look whether the other side is about to win.</source>
        <translation>Schau vor jedem Zug, ob die andere Seite gleich gewinnt.</translation>
    </message>
    <message>
        <source>Before you drop a disc, look at the cell above it.</source>
        <translation>Schau vor dem Einwerfen auf das Feld darüber.</translation>
    </message>
    <message>
        <source>Watch for cells where one disc makes two threats.</source>
        <translation>Achte auf Felder, wo ein Stein zwei Drohungen schafft.</translation>
    </message>
    <message>
        <source>Play near the centre, where most lines cross, and count both sides&apos; threats.</source>
        <translation>Spiele nahe der Mitte, wo sich die meisten Linien kreuzen, und zähle die Drohungen beider Seiten.</translation>
    </message>
    <message>
        <source>This looks like a mistake, but the search could not prove it.</source>
        <translation>Das sieht nach einem Fehler aus, aber die Suche konnte es nicht beweisen.</translation>
    </message>
    <message numerus="yes">
        <source>%1 was in trouble, but could have held out for %n move(s).</source>
        <translation>
            <numerusform>%1 stand schlecht, hätte aber noch %n Zug standhalten können.</numerusform>
            <numerusform>%1 stand schlecht, hätte aber noch %n Züge standhalten können.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 could still have held a draw.</source>
        <translation>%1 hätte noch remis halten können.</translation>
    </message>
    <message numerus="yes">
        <source>%1 could have forced a win in %n move(s).</source>
        <translation>
            <numerusform>%1 hätte in %n Zug den Sieg erzwingen können.</numerusform>
            <numerusform>%1 hätte in %n Zügen den Sieg erzwingen können.</numerusform>
        </translation>
    </message>
    <message>
        <source>You can win right now. Look for a line that is nearly finished.</source>
        <translation>Du kannst sofort gewinnen. Suche eine fast fertige Linie.</translation>
    </message>
    <message>
        <source>%1 is about to win. Look for the line that you must stop.</source>
        <translation>%1 gewinnt gleich. Suche die Linie, die du stoppen musst.</translation>
    </message>
    <message>
        <source>You can set a trap. Look for a move that leaves %1 no good reply.</source>
        <translation>Du kannst eine Falle stellen. Suche einen Zug, auf den %1 keine gute Antwort hat.</translation>
    </message>
    <message>
        <source>%1 is about to set a trap. Look for a move that spoils it.</source>
        <translation>%1 stellt gleich eine Falle. Suche einen Zug, der sie verdirbt.</translation>
    </message>
    <message>
        <source>Look for a move that leaves you one disc short of a line.</source>
        <translation>Suche einen Zug, nach dem dir nur ein Stein zur Linie fehlt.</translation>
    </message>
    <message>
        <source>Look for the cells that %1 needs, and do not play under them.</source>
        <translation>Suche die Felder, die %1 braucht, und spiele nicht darunter.</translation>
    </message>
    <message>
        <source>Look for a cell that many lines pass through.</source>
        <translation>Suche ein Feld, durch das viele Linien laufen.</translation>
    </message>
    <message>
        <source>There is no quick trick here. Look for a move that gives nothing away.</source>
        <translation>Hier gibt es keinen schnellen Trick. Suche einen Zug, der nichts verschenkt.</translation>
    </message>
    <message>
        <source>That makes two ways to win, and only one can be blocked.</source>
        <translation>So gibt es zwei Wege zum Sieg, und nur einer lässt sich blocken.</translation>
    </message>
    <message>
        <source>That makes two winning cells, one on top of the other: blocking the lower one opens the upper.</source>
        <translation>So liegen zwei Gewinnfelder übereinander: Wer das untere blockt, öffnet das obere.</translation>
    </message>
    <message>
        <source>After that, every reply loses.</source>
        <translation>Danach verliert jede Antwort.</translation>
    </message>
    <message>
        <source>A disc in the ring could be part of %1 different lines, and the one that was played of only %2.</source>
        <translation>Ein Stein im Ring könnte zu %1 verschiedenen Linien gehören, der gespielte nur zu %2.</translation>
    </message>
    <message numerus="yes">
        <source>Better: %1. With best play, that wins in %n move(s).</source>
        <translation>
            <numerusform>Besser: %1. Bei bestem Spiel gewinnt das in %n Zug.</numerusform>
            <numerusform>Besser: %1. Bei bestem Spiel gewinnt das in %n Zügen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ComputerRound</name>
    <message>
        <source>You said that %1 is too low and that %2 is too high, but no number lies between them.</source>
        <translation>Du hast gesagt, %1 sei zu klein und %2 zu groß, aber dazwischen liegt keine Zahl.</translation>
    </message>
    <message>
        <source>You said that %1 is too high, but the range starts at %1.</source>
        <translation>Du hast gesagt, %1 sei zu groß, aber der Bereich beginnt bei %1.</translation>
    </message>
    <message>
        <source>You said that %1 is too low, but the range ends at %1.</source>
        <translation>Du hast gesagt, %1 sei zu klein, aber der Bereich endet bei %1.</translation>
    </message>
</context>
<context>
    <name>Connect4Records</name>
    <message>
        <source>Tie</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>%1 (with help)</source>
        <translation>%1 (mit Hilfe)</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Rangliste</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Tied</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Serie</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>Längste</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Mit Hilfe</translation>
    </message>
    <message>
        <source>Finish a game of Connect Four, and its result appears here.</source>
        <translation>Spiel eine Partie Vier gewinnt zu Ende, dann steht hier das Ergebnis.</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Beendet</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Sieger</translation>
    </message>
    <message>
        <source>Finished games</source>
        <translation>Beendete Partien</translation>
    </message>
    <message>
        <source>Each finished game is kept, so that you can review it.</source>
        <translation>Jede beendete Partie wird aufbewahrt, damit du sie ansehen kannst.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Connect Four, %1</source>
        <translation>Vier gewinnt, %1</translation>
    </message>
    <message>
        <source>Connect Four</source>
        <translation>Vier gewinnt</translation>
    </message>
    <message>
        <source>Finish a game, and your wins are counted here.</source>
        <translation>Spiel eine Partie zu Ende, dann zählen wir hier deine Siege.</translation>
    </message>
</context>
<context>
    <name>Connect4Setup</name>
    <message>
        <source>Each person needs a name.</source>
        <translation>Jede Person braucht einen Namen.</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>Ein Name kann höchstens %1 Zeichen haben.</translation>
    </message>
    <message>
        <source>The two players need different names.</source>
        <translation>Die beiden Spieler brauchen verschiedene Namen.</translation>
    </message>
</context>
<context>
    <name>Connect4Texts</name>
    <message>
        <source>The game is tied</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>You win</source>
        <translation>Du gewinnst</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 gewinnt</translation>
    </message>
    <message>
        <source>A move plays on from here, End returns</source>
        <translation>Ein Zug spielt ab hier weiter, Ende kehrt zurück</translation>
    </message>
    <message>
        <source>O plays on from here, End returns</source>
        <translation>O spielt ab hier weiter, Ende kehrt zurück</translation>
    </message>
    <message>
        <source>Space pauses, S makes one move</source>
        <translation>Leertaste: Pause, S: ein Zug</translation>
    </message>
    <message>
        <source>Space resumes, S makes one move</source>
        <translation>Leertaste: weiter, S: ein Zug</translation>
    </message>
    <message>
        <source>← → choose a column</source>
        <translation>← → Spalte wählen</translation>
    </message>
    <message>
        <source>No disc to pop: Space passes</source>
        <translation>Kein Stein zum Ziehen: Leertaste passt</translation>
    </message>
    <message>
        <source>← → choose, Space pops, = claims a draw</source>
        <translation>← → wählen, Leertaste zieht, = Remis</translation>
    </message>
    <message>
        <source>← → choose a column, Space pops</source>
        <translation>← → wählen, Leertaste zieht heraus</translation>
    </message>
    <message>
        <source>← → choose, Space drops, ↓ pops</source>
        <translation>← → wählen, Leertaste wirft, ↓ zieht</translation>
    </message>
    <message>
        <source>← → choose, Space drops, L and R turn</source>
        <translation>← → wählen, Leertaste wirft, L und R drehen</translation>
    </message>
    <message>
        <source>← → choose a column, Space drops</source>
        <translation>← → wählen, Leertaste wirft ein</translation>
    </message>
    <message>
        <source>The same position came up three times.</source>
        <translation>Dieselbe Stellung kam dreimal vor.</translation>
    </message>
    <message>
        <source>The board is full.</source>
        <translation>Das Brett ist voll.</translation>
    </message>
    <message>
        <source>Congratulations, you win!</source>
        <translation>Glückwunsch, du gewinnst!</translation>
    </message>
    <message>
        <source>Congratulations, %1 wins!</source>
        <translation>Glückwunsch, %1 gewinnt!</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Played: %1 · tied: %2</source>
        <translation>Gespielt: %1 · remis: %2</translation>
    </message>
    <message>
        <source>## Keys

- **← →** choose a column, and **Space** or **Enter** plays there. A click, or the column&apos;s digit or letter, does both.
- **↓** pops the chosen column. So does a click on your bottom disc, or **P** and the column.
- **L** and **R** turn the board, **=** claims a draw, **-** passes, and **%1** fills the board in Pop 10.
- **%2** gives a hint, and **%3** switches the analysis.
- **Page Up**, **Page Down**, **Home** and **End** step through the moves. Make a move at any of them, or press **O**, to play on from there.
- **M** shows the next mistake, and **T** lets you try that move again.
- While two computers play, **Space** pauses and **S** makes one move.
- **Shift** with **↑ ↓** reads a column to a screen reader.

</source>
        <translation>## Tasten

- **← →** wählen eine Spalte, **Leertaste** oder **Eingabe** spielt dort. Ein Klick oder die Ziffer oder der Buchstabe der Spalte tut beides.
- **↓** zieht den untersten Stein aus der gewählten Spalte. Das geht auch mit einem Klick auf deinen untersten Stein oder mit **P** und der Spalte.
- **L** und **R** drehen das Brett, **=** fordert ein Remis, **-** passt, und **%1** füllt bei Pop 10 das Brett.
- **%2** gibt einen Tipp, und **%3** schaltet die Analyse ein oder aus.
- **Bild↑**, **Bild↓**, **Pos1** und **Ende** blättern durch die Züge. Mach an beliebiger Stelle einen Zug oder drücke **O**, um von dort weiterzuspielen.
- **M** zeigt den nächsten Fehler, und mit **T** versuchst du diesen Zug noch einmal.
- Spielen zwei Computer, hält die **Leertaste** an, und **S** macht einen Zug.
- **Umschalt** mit **↑ ↓** lässt einen Screenreader eine Spalte vorlesen.

</translation>
    </message>
    <message>
        <source>%1 is thinking…</source>
        <translation>%1 überlegt…</translation>
    </message>
    <message>
        <source>Drop the disc back in</source>
        <translation>Wirf den Stein wieder ein</translation>
    </message>
    <message>
        <source>%1, drop the disc back in</source>
        <translation>%1, wirf den Stein wieder ein</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Du bist dran</translation>
    </message>
    <message>
        <source>%1&apos;s turn</source>
        <translation>%1 ist dran</translation>
    </message>
    <message>
        <source>Record: %1 won · %2 lost · %3 tied</source>
        <translation>Siege: %1 · Niederlagen: %2 · Remis: %3</translation>
    </message>
    <message>
        <source>The game is too long to go on</source>
        <translation>Das Spiel ist zu lang geworden</translation>
    </message>
    <message>
        <source>Take a move back, or start a new game</source>
        <translation>Nimm einen Zug zurück oder beginne ein neues Spiel</translation>
    </message>
    <message>
        <source>Enter plays again, M reviews the game</source>
        <translation>Eingabe: noch mal, M: Rückblick</translation>
    </message>
    <message>
        <source>Good try! Congratulations to %1.</source>
        <translation>Gut versucht! Glückwunsch an %1.</translation>
    </message>
    <message>
        <source>## The review

After a game, **M** goes through your mistakes and says why each was one. A cross marks the mistake, a dotted ring a better move, and a small disc a cell that would finish a line. **W** plays out the forced win. **T** lets you try another move and says whether it is right; the game stays as it was. **Esc** closes the review. Mistakes from the classic game come back on the Puzzles page.

A hint comes in three steps: what to look for, where, and the move. **%1** marks both sides&apos; threats.

</source>
        <translation>## Der Rückblick

Nach einer Partie geht **M** deine Fehler durch und sagt, warum es welche waren. Ein Kreuz markiert den Fehler, ein gepunkteter Ring einen besseren Zug und ein kleiner Stein ein Feld, das eine Linie vollenden würde. **W** spielt den erzwungenen Sieg vor. Mit **T** versuchst du einen anderen Zug und erfährst, ob er richtig ist; die Partie bleibt, wie sie war. **Esc** schließt den Rückblick. Fehler aus dem klassischen Spiel kommen auf der Seite „Rätsel“ wieder.

Ein Tipp kommt in drei Schritten: wonach du suchst, wo, und der Zug. **%1** markiert die Drohungen beider Seiten.

</translation>
    </message>
    <message>
        <source>## Analysis

&quot;Win in 5&quot; counts the winner&apos;s moves with best play on both sides. A verdict marked ≈ is an estimate. Where the top level cannot be sure of every move, it is called Expert instead of Perfect. In the move list, ? marks a mistake and ?? a grave one.

A player who uses undo, a hint, the threats or analysis is marked as helped in Records. The Edit menu copies and pastes a game as its moves, such as 4453.

</source>
        <translation>## Analyse

„Sieg in 5“ zählt die Züge des Siegers, wenn beide Seiten bestmöglich spielen. Ein Urteil mit ≈ ist eine Schätzung. Wo die höchste Stufe nicht jedes Zuges sicher sein kann, heißt sie Experte statt Perfekt. In der Zugliste steht ? für einen Fehler und ?? für einen schweren.

Wer Zurücknehmen, Tipp, Drohungen oder Analyse nutzt, steht in den Ergebnissen als „mit Hilfe“. Im Menü „Bearbeiten“ kannst du eine Partie als Zugfolge kopieren und einfügen, etwa 4453.

</translation>
    </message>
    <message>
        <source>## Games from elsewhere

**Paste game** also reads 4 4 5 3, a list in brackets, letters (ddec), cells (d1 d2 e1 c1), numbered moves and a solver site&apos;s link.

**Set up a position**, in the Edit menu, lets you click discs in, in any order. Parlor finds drops that lead there, or says why there are none. The review leaves those moves out.

</source>
        <translation>## Partien von anderswo

**Partie einfügen** liest auch 4 4 5 3, eine Liste in Klammern, Buchstaben (ddec), Felder (d1 d2 e1 c1), nummerierte Züge und den Link einer Löser-Website.

Mit **Stellung aufbauen** im Menü Bearbeiten klickst du Steine in beliebiger Reihenfolge hinein. Parlor findet Einwürfe, die dorthin führen, oder sagt, warum es keine gibt. Beim Durchgehen der Partie bleiben diese Züge außen vor.

</translation>
    </message>
    <message>
        <source>Enter plays the next rung, M reviews the game</source>
        <translation>Eingabe: nächste Sprosse, M: Rückblick</translation>
    </message>
    <message>
        <source>Pop Out has an exact search too, which looks 21 moves ahead, counting both players&apos;. On 7x6 the first player can always win, and Expert does.

</source>
        <translation>Auch Pop Out hat eine exakte Suche. Sie schaut 21 Züge voraus, beide Seiten zusammengezählt. Auf 7x6 kann immer gewinnen, wer anfängt, und Experte tut das auch.

</translation>
    </message>
</context>
<context>
    <name>DealOrder</name>
    <message>
        <source>The number of hands must be a whole number from 1 to %1, not &quot;%2&quot;.</source>
        <translation>Die Anzahl der Hände muss eine ganze Zahl von 1 bis %1 sein, nicht „%2“.</translation>
    </message>
    <message>
        <source>A seed is a whole number from 0 to 2^64 - 1, such as 1721, not &quot;%1&quot;. Leave it empty for a new one.</source>
        <translation>Ein Startwert ist eine ganze Zahl von 0 bis 2^64 - 1, etwa 1721, nicht „%1“. Lass das Feld leer, um einen neuen zu bekommen.</translation>
    </message>
</context>
<context>
    <name>Deck</name>
    <message>
        <source>The deck is empty.</source>
        <translation>Der Stapel ist leer.</translation>
    </message>
</context>
<context>
    <name>DeckSetup</name>
    <message>
        <source>Standard deck</source>
        <translation>Normaler Stapel</translation>
    </message>
    <message>
        <source>Short deck</source>
        <translation>Kurzer Stapel</translation>
    </message>
    <message>
        <source>One joker</source>
        <translation>Ein Joker</translation>
    </message>
    <message>
        <source>Two jokers</source>
        <translation>Zwei Joker</translation>
    </message>
    <message>
        <source>Deuces wild</source>
        <translation>Zweien als Joker</translation>
    </message>
    <message>
        <source>%1 cannot be both known to be in the hand and dead.</source>
        <translation>%1 kann nicht zugleich auf der Hand und aus dem Spiel sein.</translation>
    </message>
    <message>
        <source>%1 is not in the short deck, which begins at the sixes.</source>
        <translation>%1 fehlt im kurzen Stapel, der bei den Sechsen beginnt.</translation>
    </message>
    <message>
        <source>A deck with wild cards deals hands of 5 cards, not %1.</source>
        <translation>Mit Jokern hat eine Hand 5 Karten, nicht %1.</translation>
    </message>
    <message>
        <source>%1 cards are known, but a hand has only %2.</source>
        <translation>%1 Karten sind bekannt, aber eine Hand hat nur %2.</translation>
    </message>
    <message>
        <source>Too few cards are left: the deck has %1, and a hand needs %2.</source>
        <translation>Es bleiben zu wenige Karten: Der Stapel hat %1, und eine Hand braucht %2.</translation>
    </message>
    <message>
        <source>%1, holding %2</source>
        <translation>%1, mit %2 auf der Hand</translation>
    </message>
    <message>
        <source>%1, without %2</source>
        <translation>%1, ohne %2</translation>
    </message>
</context>
<context>
    <name>Diagram</name>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>%1 already exists.</source>
        <translation>%1 gibt es schon.</translation>
    </message>
    <message>
        <source>&amp;Replace it</source>
        <translation>&amp;Ersetzen</translation>
    </message>
</context>
<context>
    <name>DrawOutcomes</name>
    <message>
        <source>%1: %2, or exactly %3 in %4</source>
        <translation>%1: %2, genau %3 von %4</translation>
    </message>
</context>
<context>
    <name>EquityEntries</name>
    <message>
        <source>%1: %2</source>
        <extracomment>A field&apos;s name, and what is wrong in it.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Board</source>
        <comment>poker</comment>
        <extracomment>Poker: the cards that all players share.</extracomment>
        <translation>Board</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Spieler %1</translation>
    </message>
    <message>
        <source>Dead cards</source>
        <translation>Tote Karten</translation>
    </message>
    <message>
        <source>One more card is needed.</source>
        <translation>Eine Karte fehlt noch.</translation>
    </message>
</context>
<context>
    <name>EquityWords</name>
    <message>
        <source>exact</source>
        <translation>exakt</translation>
    </message>
    <message>
        <source>simulated, ±%1</source>
        <translation>simuliert, ±%1</translation>
    </message>
    <message>
        <source>%1 is ahead with %2</source>
        <translation>%1 führt mit %2</translation>
    </message>
    <message>
        <source>%1 is ahead with about %2</source>
        <translation>%1 führt mit etwa %2</translation>
    </message>
    <message>
        <source>The lead is shared</source>
        <translation>Die Führung ist geteilt</translation>
    </message>
    <message>
        <source>Too close to tell</source>
        <translation>Zu knapp für ein Urteil</translation>
    </message>
    <message>
        <source>Give the board three cards to see which next cards change the lead.</source>
        <translation>Leg drei Karten aufs Board, um zu sehen, welche nächsten Karten die Führung ändern.</translation>
    </message>
    <message>
        <source>The board is complete: no card is to come.</source>
        <translation>Das Board ist vollständig: Es kommt keine Karte mehr.</translation>
    </message>
    <message>
        <source>%1 stays ahead whichever card comes next.</source>
        <translation>%1 bleibt vorn, egal welche Karte als Nächstes kommt.</translation>
    </message>
    <message numerus="yes">
        <source>%1 loses the lead with %n of the %2 cards that can come next.</source>
        <translation>
            <numerusform>%1 verliert die Führung mit %n der %2 Karten, die als Nächstes kommen können.</numerusform>
            <numerusform>%1 verliert die Führung mit %n der %2 Karten, die als Nächstes kommen können.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has no outs: no next card gives them the lead.</source>
        <translation>%1 hat keine Outs: Keine nächste Karte bringt die Führung.</translation>
    </message>
    <message numerus="yes">
        <source>%1 leads or draws level with %n of the %2 cards that can come next.</source>
        <translation>
            <numerusform>%1 führt oder zieht gleich mit %n der %2 Karten, die als Nächstes kommen können.</numerusform>
            <numerusform>%1 führt oder zieht gleich mit %n der %2 Karten, die als Nächstes kommen können.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 takes the lead with %n of the %2 cards that can come next.</source>
        <translation>
            <numerusform>%1 geht mit %n der %2 Karten in Führung, die als Nächstes kommen können.</numerusform>
            <numerusform>%1 geht mit %n der %2 Karten in Führung, die als Nächstes kommen können.</numerusform>
        </translation>
    </message>
    <message>
        <source>The equity of %1 as the board came: %2</source>
        <translation>Die Equity von %1 im Verlauf: %2</translation>
    </message>
    <message>
        <source>How often %1 (blue) and %2 (grey) end with each hand.</source>
        <translation>Wie oft %1 (blau) und %2 (grau) mit welcher Hand enden.</translation>
    </message>
    <message>
        <source>%1 pays %2 into a pot of %3, so needs %4 of it, and has %5. This holds if nobody bets again.</source>
        <translation>%1 zahlt %2 in einen Pot von %3, braucht also %4 davon und hat %5. Das gilt, wenn niemand mehr setzt.</translation>
    </message>
    <message>
        <source>A call breaks even.</source>
        <translation>Mitgehen geht auf null auf.</translation>
    </message>
    <message>
        <source>A call pays: it gains %1 on average.</source>
        <translation>Mitgehen lohnt sich: im Schnitt %1 Gewinn.</translation>
    </message>
    <message>
        <source>A call does not pay: it loses %1 on average.</source>
        <translation>Mitgehen lohnt sich nicht: im Schnitt %1 Verlust.</translation>
    </message>
</context>
<context>
    <name>FairnessTest</name>
    <message>
        <source>Too few hands to judge</source>
        <translation>Zu wenige Hände für ein Urteil</translation>
    </message>
    <message>
        <source>The deal looks fair</source>
        <translation>Das Geben wirkt fair</translation>
    </message>
    <message>
        <source>The deal looks a little unusual</source>
        <translation>Das Geben wirkt etwas auffällig</translation>
    </message>
    <message>
        <source>The deal does not look fair</source>
        <translation>Das Geben wirkt nicht fair</translation>
    </message>
    <message>
        <source>The deal looks too even</source>
        <translation>Das Geben wirkt zu gleichmäßig</translation>
    </message>
    <message>
        <source>χ² = %1, df = %2</source>
        <extracomment>df stands for degrees of freedom.</extracomment>
        <translation>χ² = %1, df = %2</translation>
    </message>
    <message>
        <source>a test of fairness needs more</source>
        <translation>für einen Fairness-Test zu wenige</translation>
    </message>
    <message>
        <source>chance alone strays this far less than once in 1,000 (%1)</source>
        <translation>Zufall weicht in unter 1 von 1.000 Fällen so weit ab (%1)</translation>
    </message>
    <message>
        <source>chance alone comes this close less than once in 1,000 (%1)</source>
        <translation>Zufall trifft in unter 1 von 1.000 Fällen so genau (%1)</translation>
    </message>
    <message>
        <source>chance alone strays this far %1 of the time (%2)</source>
        <translation>Zufall weicht in %1 der Fälle so weit ab (%2)</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
</context>
<context>
    <name>FinalHand</name>
    <message>
        <source>Low pair</source>
        <translation>Kleines Paar</translation>
    </message>
    <message>
        <source>Jacks or better</source>
        <translation>Paar ab Buben</translation>
    </message>
    <message>
        <source>Four 5s to kings</source>
        <translation>Vierling 5–K</translation>
    </message>
    <message>
        <source>Four 2s to 4s</source>
        <translation>Vierling 2–4</translation>
    </message>
    <message>
        <source>Four aces</source>
        <translation>Vier Asse</translation>
    </message>
    <message>
        <source>Tens or better</source>
        <translation>Paar ab Zehnen</translation>
    </message>
    <message>
        <source>Four 2s–4s + A–4</source>
        <translation>Vier 2–4 + A–4</translation>
    </message>
    <message>
        <source>Four aces + 2–4</source>
        <translation>Vier Asse + 2–4</translation>
    </message>
    <message>
        <source>Natural royal</source>
        <translation>Echter Royal</translation>
    </message>
    <message>
        <source>Wild royal</source>
        <translation>Wilder Royal</translation>
    </message>
    <message>
        <source>Four deuces</source>
        <translation>Vier Zweien</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Kings or better</source>
        <translation>Paar ab Königen</translation>
    </message>
</context>
<context>
    <name>FiveInARowRules</name>
    <message>
        <source>Five-in-a-Row</source>
        <translation>Fünf gewinnt</translation>
    </message>
    <message>
        <source>The two side columns start full, and their discs count. Five in a line wins.</source>
        <translation>Die beiden Randspalten sind schon voll, und ihre Steine zählen mit. Fünf in einer Linie gewinnen.</translation>
    </message>
    <message>
        <source>The board has nine columns, and the outer two start full of alternating discs. Five in a line wins, and the side discs count.</source>
        <translation>Das Brett hat neun Spalten; die beiden äußeren sind zu Beginn abwechselnd mit Steinen beider Farben gefüllt. Fünf in einer Linie gewinnen, und die Randsteine zählen mit.</translation>
    </message>
</context>
<context>
    <name>GravityRules</name>
    <message>
        <source>Gravity Wins</source>
        <translation>Schwerkraft</translation>
    </message>
    <message>
        <source>Drop a disc, or turn the board on its side and let all discs fall. Four in a line wins.</source>
        <translation>Wirf einen Stein ein oder dreh das Brett, sodass alle Steine fallen. Vier in einer Linie gewinnen.</translation>
    </message>
    <message>
        <source>These are Parlor&apos;s own rules for the rotating board. Instead of dropping a disc, you may give the board a quarter turn to the left or right, and all discs fall. You cannot turn an empty board, or straight after another turn. If a turn makes lines for both players, the one who turned wins; if for one player, that player. A full board with no line is a tie.</source>
        <translation>Das sind Parlors eigene Regeln für das drehbare Brett. Statt einen Stein einzuwerfen, darfst du das Brett um eine Vierteldrehung nach links oder rechts drehen, und alle Steine fallen. Ein leeres Brett darfst du nicht drehen, und auch keines, das gerade erst gedreht wurde. Entstehen beim Drehen Linien für beide, gewinnt, wer gedreht hat; sonst gewinnt, wer die Linie hat. Ein volles Brett ohne Linie ist ein Remis.</translation>
    </message>
    <message>
        <source>The board cannot be turned twice in a row.</source>
        <translation>Das Brett darf nicht zweimal nacheinander gedreht werden.</translation>
    </message>
    <message>
        <source>An empty board cannot be turned.</source>
        <translation>Ein leeres Brett darf nicht gedreht werden.</translation>
    </message>
</context>
<context>
    <name>GuessRecords</name>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Guesses taken</source>
        <translation>Benötigte Versuche</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Fewest</source>
        <translation>Bestwert</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Schnitt</translation>
    </message>
    <message>
        <source>Best possible average</source>
        <translation>Bestmöglicher Schnitt</translation>
    </message>
    <message>
        <source>Guess the computer&apos;s number, and your best count appears here.</source>
        <translation>Errate die Zahl des Computers, dann steht hier dein Bestwert.</translation>
    </message>
    <message>
        <source>Found</source>
        <comment>how many numbers</comment>
        <translation>Gefunden</translation>
    </message>
    <message>
        <source>Best play</source>
        <translation>Bestes Spiel</translation>
    </message>
    <message>
        <source>Guesses ahead of best play</source>
        <translation>Versuche weniger als bei bestem Spiel</translation>
    </message>
    <message>
        <source>Guess the number, %1</source>
        <translation>Zahlenraten, %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln guess(es)</source>
        <translation>
            <numerusform>%Ln Versuch</numerusform>
            <numerusform>%Ln Versuche</numerusform>
        </translation>
    </message>
    <message>
        <source>Guess the number</source>
        <translation>Zahlenraten</translation>
    </message>
    <message>
        <source>How few guesses do you need?</source>
        <translation>Wie wenige Versuche brauchst du?</translation>
    </message>
</context>
<context>
    <name>GuessWording</name>
    <message>
        <source>Enter plays again, Backspace takes an answer back</source>
        <translation>Eingabe: noch mal, Rücktaste: Antwort zurück</translation>
    </message>
    <message>
        <source>Enter plays again</source>
        <translation>Eingabe: noch mal</translation>
    </message>
    <message>
        <source>Think of a number from %1 to %2</source>
        <translation>Denk dir eine Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>Guess my number, from %1 to %2</source>
        <translation>Rate von %1 bis %2</translation>
    </message>
    <message>
        <source>Type a number, Enter guesses</source>
        <translation>Zahl tippen, dann Eingabe</translation>
    </message>
    <message>
        <source>What is your first guess?</source>
        <translation>Was ist dein erster Tipp?</translation>
    </message>
    <message numerus="yes">
        <source>You got it in %n guess(es)!</source>
        <translation>
            <numerusform>Mit %n Versuch erraten!</numerusform>
            <numerusform>Mit %n Versuchen erraten!</numerusform>
        </translation>
    </message>
    <message>
        <source>Yes, it is %1!</source>
        <translation>Ja, es ist die %1!</translation>
    </message>
    <message numerus="yes">
        <source>Always guessing the middle finds this number in %n guess(es).</source>
        <translation>
            <numerusform>Wer immer die Mitte rät, findet diese Zahl mit %n Versuch.</numerusform>
            <numerusform>Wer immer die Mitte rät, findet diese Zahl mit %n Versuchen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Is it %1?</source>
        <translation>Ist es die %1?</translation>
    </message>
    <message numerus="yes">
        <source>I will need at most %n guess(es).</source>
        <translation>
            <numerusform>Ich brauche höchstens %n Versuch.</numerusform>
            <numerusform>Ich brauche höchstens %n Versuche.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>at most %n</source>
        <translation>
            <numerusform>höchstens %n</numerusform>
            <numerusform>höchstens %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>I got it in %n guess(es)!</source>
        <translation>
            <numerusform>Ich hab’s nach %n Versuch!</numerusform>
            <numerusform>Ich hab’s nach %n Versuchen!</numerusform>
        </translation>
    </message>
    <message>
        <source>Your number is %1</source>
        <translation>Deine Zahl ist %1</translation>
    </message>
    <message>
        <source>Your answers conflict</source>
        <translation>Da ist ein Widerspruch</translation>
    </message>
    <message>
        <source>That cannot be</source>
        <translation>Das kann nicht sein</translation>
    </message>
    <message>
        <source>Y yes, N no, Backspace goes back</source>
        <translation>J ja, N nein, Rücktaste zurück</translation>
    </message>
    <message>
        <source>Is it greater than %1?</source>
        <translation>Ist sie größer als %1?</translation>
    </message>
    <message numerus="yes">
        <source>You may tell up to %n lie(s). I will find your number all the same.</source>
        <translation>
            <numerusform>Du darfst %n-mal lügen. Ich finde deine Zahl trotzdem.</numerusform>
            <numerusform>Du darfst bis zu %n-mal lügen. Ich finde deine Zahl trotzdem.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %n in all</source>
        <translation>
            <numerusform>insgesamt etwa %n</numerusform>
            <numerusform>insgesamt etwa %n</numerusform>
        </translation>
    </message>
    <message>
        <source>You told no lie.</source>
        <translation>Du hast nicht gelogen.</translation>
    </message>
    <message numerus="yes">
        <source>You lied in answer(s) %1.</source>
        <translation>
            <numerusform>Du hast bei Antwort %1 gelogen.</numerusform>
            <numerusform>Du hast bei den Antworten %1 gelogen.</numerusform>
        </translation>
    </message>
    <message>
        <source>More lies than we agreed</source>
        <translation>Mehr Lügen als vereinbart</translation>
    </message>
    <message numerus="yes">
        <source>That takes %n lie(s)</source>
        <translation>
            <numerusform>Das wäre %n Lüge</numerusform>
            <numerusform>Das wären %n Lügen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>I got it in %n question(s)!</source>
        <translation>
            <numerusform>Ich hab’s nach %n Frage!</numerusform>
            <numerusform>Ich hab’s nach %n Fragen!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s) out of 3.</source>
        <translation>
            <numerusform>%n von 3 Sternen.</numerusform>
            <numerusform>%n von 3 Sternen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>3 stars for %n or fewer</source>
        <translation>
            <numerusform>3 Sterne für höchstens %n</numerusform>
            <numerusform>3 Sterne für höchstens %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Higher!</source>
        <translation>Größer!</translation>
    </message>
    <message>
        <source>Lower!</source>
        <translation>Kleiner!</translation>
    </message>
    <message>
        <source>My number is higher than %1.</source>
        <translation>Meine Zahl ist größer als %1.</translation>
    </message>
    <message>
        <source>My number is lower than %1.</source>
        <translation>Meine Zahl ist kleiner als %1.</translation>
    </message>
    <message>
        <source>↑ higher, ↓ lower, C correct, Backspace goes back</source>
        <translation>↑ größer, ↓ kleiner, R richtig, Rücktaste zurück</translation>
    </message>
</context>
<context>
    <name>HandLog</name>
    <message>
        <source>Cannot save %1: the log would take about %2, and the disk has %3 free. Deal fewer hands.</source>
        <translation>%1 lässt sich nicht speichern: Das Protokoll bräuchte etwa %2, frei sind aber nur %3. Gib weniger Hände.</translation>
    </message>
    <message>
        <source>%1 was not saved, as saving was stopped.</source>
        <translation>%1 wurde nicht gespeichert, weil das Speichern gestoppt wurde.</translation>
    </message>
    <message>
        <source>This hand has %1 cards, but the file&apos;s first has %2.</source>
        <translation>Diese Hand hat %1 Karten, die erste der Datei aber %2.</translation>
    </message>
    <message>
        <source>%1 holds no poker hands. %2</source>
        <translation>%1 enthält keine Pokerhände. %2</translation>
    </message>
    <message>
        <source>Line %1 was left out: %2</source>
        <translation>Zeile %1 wurde ausgelassen: %2</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>Line %1 was left out too.</source>
        <translation>Auch Zeile %1 wurde ausgelassen.</translation>
    </message>
    <message>
        <source>Lines %1 were left out too.</source>
        <translation>Auch die Zeilen %1 wurden ausgelassen.</translation>
    </message>
</context>
<context>
    <name>HeadsUpStrategy</name>
    <message>
        <source>%1 is not a strategy that this version of Parlor trained.</source>
        <translation>%1 ist keine Strategie, die diese Version von Parlor trainiert hat.</translation>
    </message>
    <message>
        <source>%1 is damaged: it has the wrong length for a strategy.</source>
        <translation>%1 ist beschädigt: Die Länge passt nicht zu einer Strategie.</translation>
    </message>
</context>
<context>
    <name>HoldWords</name>
    <message>
        <source>no gap</source>
        <translation>ohne Lücke</translation>
    </message>
    <message numerus="yes">
        <source>%n gap(s)</source>
        <translation>
            <numerusform>%n Lücke</numerusform>
            <numerusform>%n Lücken</numerusform>
        </translation>
    </message>
    <message>
        <source>high cards: %1</source>
        <translation>hohe Karten: %1</translation>
    </message>
    <message>
        <source>With no deuce</source>
        <translation>Ohne Zwei</translation>
    </message>
    <message numerus="yes">
        <source>With %n deuce(s)</source>
        <translation>
            <numerusform>Mit %n Zwei</numerusform>
            <numerusform>Mit %n Zweien</numerusform>
        </translation>
    </message>
    <message>
        <source>Without the joker</source>
        <translation>Ohne Joker</translation>
    </message>
    <message>
        <source>With the joker</source>
        <translation>Mit Joker</translation>
    </message>
    <message>
        <source>Keep the first line that your hand has, and within a list, the first that fits.</source>
        <translation>Halte die erste Zeile, die deine Hand bietet, und in einer Liste das Erste, was passt.</translation>
    </message>
    <message>
        <source>Wild cards are always kept, and count among a line&apos;s cards.</source>
        <translation>Wilde Karten werden immer gehalten und zählen in jeder Zeile mit.</translation>
    </message>
    <message>
        <source>High cards are %1.</source>
        <translation>Hohe Karten sind %1.</translation>
    </message>
    <message>
        <source>five new cards</source>
        <translation>fünf neue Karten</translation>
    </message>
    <message>
        <source>Draw five new cards</source>
        <translation>Tausche alle fünf</translation>
    </message>
    <message>
        <source>Keep %1</source>
        <translation>Halte %1</translation>
    </message>
    <message>
        <source>%1: %2, which is worth %3, the same as %4.</source>
        <extracomment>The advice, its reason, its expected payout, and another hold.</extracomment>
        <translation>%1: %2. Das ist %3 wert, genauso viel wie %4.</translation>
    </message>
    <message>
        <source>%1: %2, which is worth %3 against %4 for your choice, %5.</source>
        <extracomment>The advice, its reason, its expected payout, and the payout and name of another hold.</extracomment>
        <translation>%1: %2. Das ist %3 wert, gegenüber %4 für deine Wahl, %5.</translation>
    </message>
    <message>
        <source>%1: %2, which is worth %3 against %4 for %5.</source>
        <translation>%1: %2. Das ist %3 wert, gegenüber %4 für %5.</translation>
    </message>
    <message>
        <source>only the joker</source>
        <translation>nur die Jokerkarte</translation>
    </message>
    <message>
        <source>only the deuce</source>
        <translation>nur die Zwei</translation>
    </message>
    <message>
        <source>only the deuces</source>
        <translation>nur die Zweien</translation>
    </message>
    <message>
        <source>all five cards</source>
        <translation>alle fünf Karten</translation>
    </message>
    <message>
        <source>a pair</source>
        <translation>ein Paar</translation>
    </message>
    <message>
        <source>three of a kind</source>
        <translation>drei Gleiche</translation>
    </message>
    <message>
        <source>four of a kind</source>
        <translation>vier Gleiche</translation>
    </message>
    <message>
        <source>a low pair</source>
        <translation>ein kleines Paar</translation>
    </message>
    <message>
        <source>a high pair</source>
        <translation>ein hohes Paar</translation>
    </message>
    <message>
        <source>two pair</source>
        <translation>zwei Paare</translation>
    </message>
    <message>
        <source>two to a royal flush</source>
        <translation>zwei zum Royal Flush</translation>
    </message>
    <message>
        <source>three to a royal flush</source>
        <translation>drei zum Royal Flush</translation>
    </message>
    <message>
        <source>four to a royal flush</source>
        <translation>vier zum Royal Flush</translation>
    </message>
    <message>
        <source>three to a straight flush</source>
        <translation>drei zum Straight Flush</translation>
    </message>
    <message>
        <source>four to a straight flush</source>
        <translation>vier zum Straight Flush</translation>
    </message>
    <message>
        <source>three to a flush</source>
        <translation>drei zum Flush</translation>
    </message>
    <message>
        <source>four to a flush</source>
        <translation>vier zum Flush</translation>
    </message>
    <message>
        <source>four to an open straight</source>
        <translation>vier zur offenen Straße</translation>
    </message>
    <message>
        <source>four to an inside straight</source>
        <translation>vier zur Straße mit Lücke</translation>
    </message>
    <message>
        <source>three to a straight</source>
        <translation>drei zur Straße</translation>
    </message>
    <message>
        <source>four to a straight</source>
        <translation>vier zur Straße</translation>
    </message>
    <message>
        <source>one high card</source>
        <translation>eine hohe Karte</translation>
    </message>
    <message>
        <source>two unsuited high cards</source>
        <translation>zwei gemischte hohe Karten</translation>
    </message>
    <message>
        <source>three unsuited high cards</source>
        <translation>drei gemischte hohe Karten</translation>
    </message>
    <message>
        <source>the joker and one card</source>
        <translation>Joker und eine Karte</translation>
    </message>
    <message>
        <source>one card beside the wild ones</source>
        <translation>eine Karte neben den wilden</translation>
    </message>
    <message>
        <source>an unusual hold</source>
        <translation>eine ungewöhnliche Wahl</translation>
    </message>
    <message>
        <source>they pay as they are (%1)</source>
        <translation>Sie zahlen schon so (%1)</translation>
    </message>
    <message>
        <source>1 of %1 cards makes it</source>
        <translation>1 von %1 Karten trifft</translation>
    </message>
    <message>
        <source>%1 of %2 cards make it</source>
        <translation>%1 von %2 Karten treffen</translation>
    </message>
    <message>
        <source>1 of %1 draws makes it</source>
        <translation>1 von %1 Ziehungen trifft</translation>
    </message>
    <message>
        <source>%1 of %2 draws make it</source>
        <translation>%1 von %2 Ziehungen treffen</translation>
    </message>
    <message>
        <source>%1 of draws end in a paying hand</source>
        <translation>%1 der Ziehungen bringen einen Gewinn</translation>
    </message>
    <message>
        <source>every draw pays %1</source>
        <translation>Jede Ziehung zahlt %1</translation>
    </message>
    <message>
        <source>%1 is certain and %2 of draws pay more</source>
        <translation>Ein Gewinn von %1 ist sicher, und %2 der Ziehungen zahlen mehr</translation>
    </message>
    <message>
        <source>A gap is a missing rank between the cards; with little room below, %1 counts as one gap and %2 as two.</source>
        <translation>Eine Lücke ist ein fehlender Wert zwischen den Karten; weil unten wenig Platz ist, zählt %1 als eine Lücke und %2 als zwei.</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %Ln other(s) pay too</source>
        <extracomment>%1 says how many cards or draws make the hand that is aimed at. The others make another paying hand.</extracomment>
        <translation>
            <numerusform>%1, und %Ln weitere zahlt auch</numerusform>
            <numerusform>%1, und %Ln weitere zahlen auch</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LabControls</name>
    <message>
        <source>Cards in a hand</source>
        <translation>Karten pro Hand</translation>
    </message>
    <message>
        <source>5 cards</source>
        <translation>5 Karten</translation>
    </message>
    <message>
        <source>7 cards</source>
        <translation>7 Karten</translation>
    </message>
    <message>
        <source>As in What if</source>
        <translation>Wie „Was, wenn“</translation>
    </message>
    <message>
        <source>Deal %1 more</source>
        <translation>Noch %1 geben</translation>
    </message>
</context>
<context>
    <name>LabReport</name>
    <message numerus="yes">
        <source>The page has no room for %n more column(s).</source>
        <translation>
            <numerusform>Für %n weitere Spalte fehlt der Platz.</numerusform>
            <numerusform>Für %n weitere Spalten fehlt der Platz.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LadderProgress</name>
    <message>
        <source>The ladder has no rung %1.</source>
        <translation>Die Leiter hat keine Sprosse %1.</translation>
    </message>
</context>
<context>
    <name>LadderTexts</name>
    <message>
        <source>Hardly looks at your discs</source>
        <translation>Achtet kaum auf deine Steine</translation>
    </message>
    <message>
        <source>Often forgets to block</source>
        <translation>Vergisst oft zu blocken</translation>
    </message>
    <message>
        <source>Sometimes forgets to block</source>
        <translation>Vergisst manchmal zu blocken</translation>
    </message>
    <message>
        <source>Blocks, but overlooks diagonals</source>
        <translation>Blockt, übersieht aber Diagonalen</translation>
    </message>
    <message>
        <source>Starts to see traps</source>
        <translation>Erkennt erste Fallen</translation>
    </message>
    <message>
        <source>Sets traps, and sees most of yours</source>
        <translation>Stellt Fallen und erkennt deine meist</translation>
    </message>
    <message>
        <source>Plans a few moves ahead</source>
        <translation>Plant ein paar Züge voraus</translation>
    </message>
    <message>
        <source>Plans far ahead</source>
        <translation>Plant weit voraus</translation>
    </message>
    <message>
        <source>Hardly ever slips</source>
        <translation>Patzt fast nie</translation>
    </message>
    <message>
        <source>Plays like the top level</source>
        <translation>Spielt wie die höchste Stufe</translation>
    </message>
    <message>
        <source>Well played! To move up the ladder, win without undo, hints, threats or analysis.</source>
        <translation>Gut gespielt! Um aufzusteigen, gewinne ohne Zurücknehmen, Tipps, Drohungsanzeige und Analyse.</translation>
    </message>
    <message>
        <source>You have reached the top of the ladder!</source>
        <translation>Du bist ganz oben auf der Leiter!</translation>
    </message>
    <message>
        <source>Up the ladder! Next is %1, on rung %2 of %3.</source>
        <translation>Aufgestiegen! Jetzt wartet %1, auf Sprosse %2 von %3.</translation>
    </message>
    <message>
        <source>## The ladder

Ten animals wait on the ladder, each a little stronger than the one below. **%1** shows how far you have climbed, and starts a game on any rung. Win without help, and you move up. A loss never moves you down.

</source>
        <translation>## Die Leiter

Auf der Leiter warten zehn Tiere, jedes etwas stärker als das darunter. **%1** zeigt, wie weit du gekommen bist, und startet eine Partie auf einer beliebigen Sprosse. Gewinnst du ohne Hilfe, steigst du auf. Durch eine Niederlage steigst du nie ab.

</translation>
    </message>
</context>
<context>
    <name>LiarsRound</name>
    <message>
        <source>The liar&apos;s game takes a range of at most a billion numbers.</source>
        <translation>Beim Lügenspiel darf der Bereich höchstens eine Milliarde Zahlen umfassen.</translation>
    </message>
</context>
<context>
    <name>LineReader</name>
    <message>
        <source>the line is longer than %1 characters.</source>
        <translation>Die Zeile ist länger als %1 Zeichen.</translation>
    </message>
</context>
<context>
    <name>Matchup</name>
    <message>
        <source>There can be 2 to 6 players, not %1.</source>
        <translation>Es können 2 bis 6 Spieler sein, nicht %1.</translation>
    </message>
    <message>
        <source>A board has 3, 4 or 5 cards, or none. This one has %1.</source>
        <translation>Ein Board hat 3, 4 oder 5 Karten oder keine. Dieses hat %1.</translation>
    </message>
    <message>
        <source>So many cards are dead that too few are left to deal.</source>
        <translation>Es gibt so viele tote Karten, dass zum Geben zu wenige bleiben.</translation>
    </message>
    <message>
        <source>The board and the dead cards leave no hand of this range, so there is no way to deal.</source>
        <translation>Board und tote Karten lassen von dieser Range keine Hand übrig, also lässt sich nicht geben.</translation>
    </message>
    <message>
        <source>These ranges leave no way to deal: two players would always need the same card.</source>
        <translation>Mit diesen Ranges lässt sich nicht geben: Zwei Spieler bräuchten immer dieselbe Karte.</translation>
    </message>
    <message>
        <source>Player %1: %2</source>
        <translation>Spieler %1: %2</translation>
    </message>
</context>
<context>
    <name>MoveVerdict</name>
    <message>
        <source>Draw</source>
        <translation>Remis</translation>
    </message>
    <message numerus="yes">
        <source>Win in %n</source>
        <translation>
            <numerusform>Sieg in %n</numerusform>
            <numerusform>Sieg in %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Loss in %n</source>
        <translation>
            <numerusform>Verlust in %n</numerusform>
            <numerusform>Verlust in %n</numerusform>
        </translation>
    </message>
    <message>
        <source>W%1</source>
        <comment>short for: Win in</comment>
        <translation>S%1</translation>
    </message>
    <message>
        <source>L%1</source>
        <comment>short for: Loss in</comment>
        <translation>V%1</translation>
    </message>
    <message>
        <source>%1 with best play on both sides. Score: %2.</source>
        <translation>%1 bei bestem Spiel beider Seiten. Wertung: %2.</translation>
    </message>
    <message>
        <source>An estimate: %1 points for the player to move, where 60 is a clear lead.</source>
        <translation>Geschätzt: %1 Punkte für die Seite am Zug; 60 sind ein klarer Vorsprung.</translation>
    </message>
    <message>
        <source>An estimate: %1, as far as a short search can see.</source>
        <translation>Geschätzt: %1, so weit eine kurze Suche reicht.</translation>
    </message>
    <message>
        <source>%1 with best play on both sides. This is exact.</source>
        <translation>%1 bei bestem Spiel beider Seiten. Das ist exakt.</translation>
    </message>
</context>
<context>
    <name>MoveWords</name>
    <message>
        <source>There are no moves. A game looks like 4453.</source>
        <translation>Es gibt keine Züge. Eine Partie sieht so aus: 4453.</translation>
    </message>
    <message>
        <source>A game can have at most %1 moves.</source>
        <translation>Eine Partie kann höchstens %1 Züge haben.</translation>
    </message>
    <message>
        <source>This is not a move.</source>
        <translation>Das ist kein Zug.</translation>
    </message>
    <message>
        <source>A disc in this column lands in row %1.</source>
        <translation>Ein Stein in dieser Spalte landet in Reihe %1.</translation>
    </message>
    <message>
        <source>Move %1, &quot;%2&quot;: %3</source>
        <translation>Zug %1, „%2“: %3</translation>
    </message>
</context>
<context>
    <name>NameList</name>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
</context>
<context>
    <name>NodeField</name>
    <message>
        <source>A text can have up to %1 characters.</source>
        <translation>Ein Text darf bis zu %1 Zeichen haben.</translation>
    </message>
</context>
<context>
    <name>NumberInput</name>
    <message>
        <source>&quot;%1&quot; is a fraction. Write whole numbers, with no dot.</source>
        <translation>„%1“ ist keine ganze Zahl. Schreib ganze Zahlen ohne Punkt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number.</source>
        <translation>„%1“ ist keine ganze Zahl.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>There is only one number, %1. Give both ends of the range.</source>
        <translation>Da steht nur eine Zahl, %1. Gib beide Grenzen des Bereichs an.</translation>
    </message>
    <message>
        <source>There are %1 numbers. Give only the two ends of the range.</source>
        <translation>Da stehen %1 Zahlen. Gib nur die beiden Grenzen des Bereichs an.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could be one number or two. Put a space between the two ends.</source>
        <translation>„%1“ könnte eine Zahl sein oder zwei. Setz ein Leerzeichen zwischen die beiden Grenzen.</translation>
    </message>
    <message>
        <source>%1 is too large: an end must fit in 64 bits.</source>
        <translation>%1 ist zu groß: Eine Grenze muss in 64 Bit passen.</translation>
    </message>
    <message>
        <source>Please give a whole number from %1 to %2.</source>
        <translation>Bitte gib eine ganze Zahl von %1 bis %2 ein.</translation>
    </message>
    <message>
        <source>There are no numbers. Give the two ends of the range, such as 1 100.</source>
        <translation>Da steht keine Zahl. Gib die beiden Grenzen des Bereichs an, etwa 1 100.</translation>
    </message>
</context>
<context>
    <name>OwnTree</name>
    <message>
        <source>Your own tree is damaged, and has been set aside as %1. %2</source>
        <translation>Dein eigener Baum ist beschädigt und wurde als %1 beiseitegelegt. %2</translation>
    </message>
    <message>
        <source>Your tree is saved, but not among its earlier versions. %1</source>
        <translation>Dein Baum ist gespeichert, aber nicht bei seinen früheren Versionen. %1</translation>
    </message>
</context>
<context>
    <name>PastTournaments</name>
    <message>
        <source>%1, with Coach</source>
        <translation>%1, mit Coach</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Beendet</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Gegen</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Sieger</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>Hände</translation>
    </message>
    <message>
        <source>Tournaments</source>
        <translation>Turniere</translation>
    </message>
    <message>
        <source>At five-card draw, choose New table and then Tournament. Your places appear here.</source>
        <translation>Wähle bei Five Card Draw „Neuer Tisch“ und dann „Turnier“. Deine Plätze erscheinen hier.</translation>
    </message>
</context>
<context>
    <name>PayTable</name>
    <message>
        <source>&quot;%1&quot; is not a pay table. Give its short name, as %2, or all its pays, as %3, each from 0 to %4.</source>
        <translation>„%1“ ist keine Gewinntabelle. Gib ihren Kurznamen an, etwa %2, oder alle Auszahlungen, etwa %3, jede von 0 bis %4.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no paying hand of %2. These are: %3.</source>
        <translation>„%1“ ist keine Gewinnhand von %2. Es gibt: %3.</translation>
    </message>
    <message>
        <source>The pay of %1 is given twice.</source>
        <translation>Der Gewinn für %1 ist zweimal angegeben.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; gives no pay. Write %2=N, with a whole number from 0 to %3.</source>
        <translation>„%1“ nennt keinen Gewinn. Schreibe %2=N, mit einer ganzen Zahl von 0 bis %3.</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>There is not enough memory for so large a picture. Save it as a PDF.</source>
        <translation>Für ein so großes Bild reicht der Speicher nicht. Als PDF lässt es sich speichern.</translation>
    </message>
    <message>
        <source>Save as PNG or PDF</source>
        <translation>Als PNG oder PDF speichern</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG-Bilder (*.png)</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>PDF-Dokumente (*.pdf)</translation>
    </message>
</context>
<context>
    <name>PlayerName</name>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>Stark</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>Perfekt</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experte</translation>
    </message>
    <message>
        <source>Random 2</source>
        <translation>Zufall 2</translation>
    </message>
    <message>
        <source>Easy 2</source>
        <translation>Leicht 2</translation>
    </message>
    <message>
        <source>Medium 2</source>
        <translation>Mittel 2</translation>
    </message>
    <message>
        <source>Strong 2</source>
        <translation>Stark 2</translation>
    </message>
    <message>
        <source>Perfect 2</source>
        <translation>Perfekt 2</translation>
    </message>
    <message>
        <source>Expert 2</source>
        <translation>Experte 2</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Maus</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Frosch</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Hase</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Pinguin</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Katze</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Hund</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Bär</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Fuchs</translation>
    </message>
    <message>
        <source>Wolf</source>
        <translation>Wolf</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Eule</translation>
    </message>
    <message>
        <source>Mouse 2</source>
        <translation>Maus 2</translation>
    </message>
    <message>
        <source>Frog 2</source>
        <translation>Frosch 2</translation>
    </message>
    <message>
        <source>Rabbit 2</source>
        <translation>Hase 2</translation>
    </message>
    <message>
        <source>Penguin 2</source>
        <translation>Pinguin 2</translation>
    </message>
    <message>
        <source>Cat 2</source>
        <translation>Katze 2</translation>
    </message>
    <message>
        <source>Dog 2</source>
        <translation>Hund 2</translation>
    </message>
    <message>
        <source>Bear 2</source>
        <translation>Bär 2</translation>
    </message>
    <message>
        <source>Fox 2</source>
        <translation>Fuchs 2</translation>
    </message>
    <message>
        <source>Wolf 2</source>
        <translation>Wolf 2</translation>
    </message>
    <message>
        <source>Owl 2</source>
        <translation>Eule 2</translation>
    </message>
</context>
<context>
    <name>PokerControls</name>
    <message>
        <source>&amp;Copy table</source>
        <translation>Tabelle &amp;kopieren</translation>
    </message>
</context>
<context>
    <name>PokerHand</name>
    <message>
        <source>The deck has too few cards for a hand.</source>
        <translation>Im Stapel sind zu wenige Karten für eine Hand.</translation>
    </message>
    <message>
        <source>An empty hand cannot be discarded.</source>
        <translation>Eine leere Hand lässt sich nicht abwerfen.</translation>
    </message>
    <message>
        <source>A hand needs five cards, not %1.</source>
        <translation>Eine Hand braucht fünf Karten, nicht %1.</translation>
    </message>
</context>
<context>
    <name>PokerNames</name>
    <message>
        <source>High card</source>
        <translation>Hohe Karte</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Paar</translation>
    </message>
    <message>
        <source>Two pair</source>
        <translation>Zwei Paare</translation>
    </message>
    <message>
        <source>Three of a kind</source>
        <translation>Drilling</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>Straße</translation>
    </message>
    <message>
        <source>Flush</source>
        <translation>Flush</translation>
    </message>
    <message>
        <source>Full house</source>
        <translation>Full House</translation>
    </message>
    <message>
        <source>Four of a kind</source>
        <translation>Vierling</translation>
    </message>
    <message>
        <source>Straight flush</source>
        <translation>Straight Flush</translation>
    </message>
    <message>
        <source>Royal flush</source>
        <translation>Royal Flush</translation>
    </message>
    <message>
        <source>High card, %1</source>
        <translation>Hohe Karte, %1</translation>
    </message>
    <message>
        <source>Pair of %1</source>
        <translation>Paar %1</translation>
    </message>
    <message>
        <source>Two pair, %1 and %2</source>
        <translation>Zwei Paare, %1 und %2</translation>
    </message>
    <message>
        <source>Three %1</source>
        <translation>Drei %1</translation>
    </message>
    <message>
        <source>Straight, %1 high</source>
        <translation>Straße, %1 hoch</translation>
    </message>
    <message>
        <source>Flush, %1 high</source>
        <translation>Flush, %1 hoch</translation>
    </message>
    <message>
        <source>Full house, %1 over %2</source>
        <translation>Full House, %1 und %2</translation>
    </message>
    <message>
        <source>Four %1</source>
        <translation>Vier %1</translation>
    </message>
    <message>
        <source>Straight flush, %1 high</source>
        <translation>Straight Flush, %1 hoch</translation>
    </message>
    <message>
        <source>%1 of clubs</source>
        <translation>Kreuz-%1</translation>
    </message>
    <message>
        <source>%1 of diamonds</source>
        <translation>Karo-%1</translation>
    </message>
    <message>
        <source>%1 of hearts</source>
        <translation>Herz-%1</translation>
    </message>
    <message>
        <source>%1 of spades</source>
        <translation>Pik-%1</translation>
    </message>
    <message>
        <source>two</source>
        <translation>Zwei</translation>
    </message>
    <message>
        <source>three</source>
        <translation>Drei</translation>
    </message>
    <message>
        <source>four</source>
        <translation>Vier</translation>
    </message>
    <message>
        <source>five</source>
        <translation>Fünf</translation>
    </message>
    <message>
        <source>six</source>
        <translation>Sechs</translation>
    </message>
    <message>
        <source>seven</source>
        <translation>Sieben</translation>
    </message>
    <message>
        <source>eight</source>
        <translation>Acht</translation>
    </message>
    <message>
        <source>nine</source>
        <translation>Neun</translation>
    </message>
    <message>
        <source>ten</source>
        <translation>Zehn</translation>
    </message>
    <message>
        <source>jack</source>
        <translation>Bube</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>Dame</translation>
    </message>
    <message>
        <source>king</source>
        <translation>König</translation>
    </message>
    <message>
        <source>ace</source>
        <translation>Ass</translation>
    </message>
    <message>
        <source>twos</source>
        <translation>Zweien</translation>
    </message>
    <message>
        <source>threes</source>
        <translation>Dreien</translation>
    </message>
    <message>
        <source>fours</source>
        <translation>Vieren</translation>
    </message>
    <message>
        <source>fives</source>
        <translation>Fünfen</translation>
    </message>
    <message>
        <source>sixes</source>
        <translation>Sechsen</translation>
    </message>
    <message>
        <source>sevens</source>
        <translation>Siebenen</translation>
    </message>
    <message>
        <source>eights</source>
        <translation>Achten</translation>
    </message>
    <message>
        <source>nines</source>
        <translation>Neunen</translation>
    </message>
    <message>
        <source>tens</source>
        <translation>Zehnen</translation>
    </message>
    <message>
        <source>jacks</source>
        <translation>Buben</translation>
    </message>
    <message>
        <source>queens</source>
        <translation>Damen</translation>
    </message>
    <message>
        <source>kings</source>
        <translation>Könige</translation>
    </message>
    <message>
        <source>aces</source>
        <translation>Asse</translation>
    </message>
    <message>
        <source>Five of a kind</source>
        <translation>Fünfling</translation>
    </message>
    <message>
        <source>joker</source>
        <translation>Joker</translation>
    </message>
</context>
<context>
    <name>PokerNumbers</name>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>1 in %1</source>
        <translation>1 von %1</translation>
    </message>
    <message>
        <source>1 hand</source>
        <translation>1 Hand</translation>
    </message>
    <message>
        <source>%1 hands</source>
        <translation>%1 Hände</translation>
    </message>
</context>
<context>
    <name>PopOutRules</name>
    <message>
        <source>Pop Out</source>
        <translation>Pop Out</translation>
    </message>
    <message>
        <source>Drop a disc, or pop one of yours out of the bottom row. Four in a line wins.</source>
        <translation>Wirf einen Stein ein oder zieh einen eigenen unten heraus. Vier in einer Linie gewinnen.</translation>
    </message>
    <message>
        <source>Instead of dropping a disc, you may pop one of your own out of the bottom of a column, and the rest fall. If a pop makes a line for both players, the one who popped wins; if only for the opponent, the opponent wins. On a full board you pop or claim a draw. The third occurrence of a position is a draw.</source>
        <translation>Statt einen Stein einzuwerfen, darfst du einen eigenen unten aus einer Spalte ziehen; die übrigen rutschen nach. Entsteht dabei eine Linie für beide, gewinnt, wer gezogen hat; entsteht nur eine für den Gegner, gewinnt er. Bei vollem Brett ziehst du einen Stein heraus oder forderst ein Remis. Kommt eine Stellung zum dritten Mal vor, ist die Partie remis.</translation>
    </message>
    <message>
        <source>A draw can be claimed only on a full board.</source>
        <translation>Ein Remis kannst du nur bei vollem Brett fordern.</translation>
    </message>
</context>
<context>
    <name>PopTenRules</name>
    <message>
        <source>Pop 10</source>
        <translation>Pop 10</translation>
    </message>
    <message>
        <source>Fill the board, then pop your discs out. Keep those that stood in a line; ten win.</source>
        <translation>Füllt das Brett und zieht dann eure Steine heraus. Steine aus einer Linie behaltet ihr; zehn gewinnen.</translation>
    </message>
    <message>
        <source>First the players fill the board, row by row; lines mean nothing yet. Then you pop one of your own discs out of the bottom row. If it stood in a line of four, you keep it and move again. If not, you drop it into another column, or into the same one if no other has room, and your turn ends. With no disc in the bottom row you pass. Ten kept discs win. The third occurrence of a position is a draw.</source>
        <translation>Zuerst füllt ihr das Brett, Reihe für Reihe; Linien zählen noch nicht. Dann ziehst du einen eigenen Stein aus der untersten Reihe. Lag er in einer Viererlinie, behältst du ihn und bist noch einmal dran. Sonst wirfst du ihn in eine andere Spalte, oder in dieselbe, wenn nirgends sonst Platz ist, und dein Zug endet. Hast du keinen Stein in der untersten Reihe, passt du. Zehn behaltene Steine gewinnen. Kommt eine Stellung zum dritten Mal vor, ist die Partie remis.</translation>
    </message>
    <message>
        <source>Fill the lowest row first.</source>
        <translation>Füll zuerst die unterste Reihe.</translation>
    </message>
    <message>
        <source>The board must be filled first.</source>
        <translation>Zuerst muss das Brett gefüllt werden.</translation>
    </message>
    <message>
        <source>First drop the disc in your hand.</source>
        <translation>Wirf zuerst den Stein in deiner Hand ein.</translation>
    </message>
    <message>
        <source>The disc must go into another column.</source>
        <translation>Der Stein muss in eine andere Spalte.</translation>
    </message>
    <message>
        <source>You have no disc in hand: pop one of yours out of the bottom row.</source>
        <translation>Du hast keinen Stein in der Hand: Zieh einen eigenen aus der untersten Reihe.</translation>
    </message>
    <message>
        <source>You can pass only with no disc in the bottom row.</source>
        <translation>Passen darfst du nur, wenn du keinen Stein in der untersten Reihe hast.</translation>
    </message>
</context>
<context>
    <name>PracticeRecords</name>
    <message>
        <source>What mistakes cost, in stakes</source>
        <translation>Was Fehler kosten, in Einsätzen</translation>
    </message>
    <message>
        <source>Pay table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>Hände</translation>
    </message>
    <message>
        <source>Best holds</source>
        <translation>Beste Wahl</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Serie</translation>
    </message>
    <message>
        <source>Cost in all</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Cost a hand</source>
        <translation>Pro Hand</translation>
    </message>
    <message>
        <source>Practise on the Draw advisor page, and what your mistakes cost appears here.</source>
        <translation>Übe auf der Seite „Tauschberater“, dann steht hier, was deine Fehler kosten.</translation>
    </message>
    <message>
        <source>Draw practice, %1</source>
        <translation>Tauschübung, %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln best hold(s) in a row</source>
        <translation>
            <numerusform>%Ln-mal in Folge die beste Wahl</numerusform>
            <numerusform>%Ln-mal in Folge die beste Wahl</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PrintedBranch</name>
    <message>
        <source>Row %1, column %2 · cut along the dashes</source>
        <translation>Reihe %1, Spalte %2 · an der gestrichelten Linie schneiden</translation>
    </message>
    <message>
        <source>A diagram holds at most %L1 answers. Print one branch, what is open, or the key.</source>
        <translation>Ein Diagramm fasst höchstens %L1 Antworten. Drucke einen Zweig, das Aufgeklappte oder den Schlüssel.</translation>
    </message>
    <message>
        <source>The letters are too small to read. Choose more pages, one branch, or the key.</source>
        <translation>Die Schrift ist zu klein zum Lesen. Wähle mehr Seiten, einen Zweig oder den Schlüssel.</translation>
    </message>
    <message>
        <source>The letters are %L1 points high.</source>
        <translation>Die Schrift ist %L1 Punkt groß.</translation>
    </message>
    <message>
        <source>A printed key holds at most %L1 answers. Print one branch.</source>
        <translation>Ein gedruckter Schlüssel fasst höchstens %L1 Antworten. Drucke einen Zweig.</translation>
    </message>
    <message>
        <source>A key needs at least one question.</source>
        <translation>Ein Schlüssel braucht mindestens eine Frage.</translation>
    </message>
</context>
<context>
    <name>PuzzleLesson</name>
    <message>
        <source>More lines pass through the centre column than through any other: 51 of the 69. A disc there helps you, and is in the other side&apos;s way.</source>
        <translation>Durch die mittlere Spalte laufen die meisten Linien: 51 von 69. Ein Stein dort hilft dir und steht der anderen Seite im Weg.</translation>
    </message>
    <message>
        <source>Early in a game, ask first whether the centre is free to take. Here, too, only one move keeps the win.</source>
        <translation>Frag dich am Anfang zuerst, ob die Mitte zu haben ist. Auch hier hält nur ein Zug den Sieg fest.</translation>
    </message>
    <message>
        <source>The centre</source>
        <translation>Die Mitte</translation>
    </message>
    <message>
        <source>A threat is an empty cell that would finish a line. One threat can be blocked. Make two with one disc, and you win: that trap is called a fork.</source>
        <translation>Eine Drohung ist ein leeres Feld, das eine Linie vollenden würde. Eine lässt sich blocken. Schaffst du zwei mit einem Stein, gewinnst du: Diese Falle heißt Gabel.</translation>
    </message>
    <message>
        <source>Forks</source>
        <translation>Gabeln</translation>
    </message>
    <message>
        <source>The other side can make forks too. Find theirs, and spoil it before it comes.</source>
        <translation>Auch die andere Seite kann Gabeln stellen. Finde ihre und verhindere sie rechtzeitig.</translation>
    </message>
    <message>
        <source>A threat forces the reply. Use one to get a disc where you need it, and then make your fork.</source>
        <translation>Eine Drohung erzwingt die Antwort. Nutze das, um einen Stein an die richtige Stelle zu bringen, und stelle dann deine Gabel.</translation>
    </message>
    <message>
        <source>A threat high in a column cannot be played yet. Whoever fills the cell under it opens it. Find the other side&apos;s threats, and stay out from under them.</source>
        <translation>Eine Drohung weit oben ist noch nicht spielbar. Wer das Feld darunter füllt, öffnet sie. Finde die Drohungen der anderen Seite und spiele nicht darunter.</translation>
    </message>
    <message>
        <source>Under a threat</source>
        <translation>Unter der Drohung</translation>
    </message>
    <message>
        <source>Two threats on top of each other always win: blocking the lower one opens the upper.</source>
        <translation>Zwei Drohungen übereinander gewinnen immer: Wer die untere blockt, öffnet die obere.</translation>
    </message>
    <message>
        <source>Nobody may skip a turn. Leave the other side only moves that go under your threat.</source>
        <translation>Niemand darf aussetzen. Lass der anderen Seite nur Züge, die unter deine Drohung gehen.</translation>
    </message>
    <message>
        <source>Count the rows from the bottom. When the board fills up, the player who began gets the odd rows. You began: make a threat on row 3 or 5, and wait.</source>
        <translation>Zähle die Reihen von unten. Füllt sich das Brett, bekommt die ungeraden Reihen, wer begonnen hat. Das bist du: Drohe in Reihe 3 oder 5 und warte.</translation>
    </message>
    <message>
        <source>The second player gets the even rows, by always answering in the same column. You are second: make a threat on row 2, 4 or 6, and wait.</source>
        <translation>Wer als Zweiter zieht, bekommt die geraden Reihen, indem er stets in derselben Spalte antwortet. Das bist du: Drohe in Reihe 2, 4 oder 6 und warte.</translation>
    </message>
    <message>
        <source>Odd and even threats</source>
        <translation>Gerade und ungerade</translation>
    </message>
</context>
<context>
    <name>PuzzleProgress</name>
    <message>
        <source>It holds no ratings.</source>
        <translation>Er enthält keine Wertungen.</translation>
    </message>
</context>
<context>
    <name>PuzzleTexts</name>
    <message>
        <source>Making a puzzle…</source>
        <translation>Ein Rätsel entsteht…</translation>
    </message>
    <message>
        <source>No mistake is due</source>
        <translation>Kein Fehler ist fällig</translation>
    </message>
    <message>
        <source>Not that one</source>
        <translation>Der ist es nicht</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Gelöst!</translation>
    </message>
    <message>
        <source>The solution</source>
        <translation>Die Lösung</translation>
    </message>
    <message>
        <source>Enter tries again</source>
        <translation>Eingabe: neuer Versuch</translation>
    </message>
    <message>
        <source>← → choose a column, Space drops</source>
        <translation>← → wählen, Leertaste wirft ein</translation>
    </message>
    <message>
        <source>Enter brings the next puzzle</source>
        <translation>Eingabe: nächstes Rätsel</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Watch how %1 wins</source>
        <translation>So gewinnt %1</translation>
    </message>
    <message>
        <source>Right so far. Keep going.</source>
        <translation>Bis hierher richtig. Weiter so.</translation>
    </message>
    <message>
        <source>Rated puzzles</source>
        <translation>Mit Wertung</translation>
    </message>
    <message>
        <source>Puzzle of the day</source>
        <translation>Rätsel des Tages</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>Deine Fehler</translation>
    </message>
    <message>
        <source>## Puzzles

Each puzzle is a position of Connect Four. &quot;Win in 3&quot; means with your third disc from now, whatever the defence. Any move that wins as fast counts. In other puzzles, one move saves you from losing.

- **Rated puzzles** follow your rating. It rises when you solve one at the first try, and falls after a wrong move or a look at the solution. A hint or a skip leaves it alone.
- The **puzzle of the day** is the same for everyone, and gets longer from Monday to Sunday. Solve it each day to keep your streak.
- **Your mistakes** from classic games come back at once, two days after you solve them, and a week after that. One that you miss comes back the next day.
- The four **lessons** each teach one idea in a few puzzles.

Progress belongs to whoever is playing.

## Keys

- **← →** choose a column, and **Space** or **Enter** plays there. A click or the column&apos;s digit does both.
- **%1** gives a hint in three steps, **W** shows the solution, and **N** brings the next puzzle.
- **Tab** leads to the list of puzzles and lessons, and **Enter** back to the board.
</source>
        <translation>## Rätsel

Jedes Rätsel ist eine Stellung aus Vier gewinnt. „Sieg in 3“ heißt: mit deinem dritten Stein ab jetzt, bei jeder Verteidigung. Jeder Zug, der ebenso schnell gewinnt, zählt. In anderen Rätseln rettet dich ein Zug vor der Niederlage.

- Rätsel **mit Wertung** folgen deiner Wertung. Sie steigt, wenn du eines im ersten Versuch löst, und sinkt nach einem falschen Zug oder einem Blick auf die Lösung. Ein Tipp oder Überspringen ändert sie nicht.
- Das **Rätsel des Tages** ist für alle gleich und wird von Montag bis Sonntag länger. Löse es jeden Tag, um deine Serie zu halten.
- **Deine Fehler** aus klassischen Partien kommen sofort wieder, zwei Tage nach dem Lösen und eine Woche danach. Einer, den du nicht löst, kommt am nächsten Tag wieder.
- Die vier **Lektionen** zeigen je eine Idee in wenigen Rätseln.

Der Fortschritt gehört der Person, die gerade spielt.

## Tasten

- **← →** wählen eine Spalte, **Leertaste** oder **Eingabe** spielt dort. Ein Klick oder die Ziffer der Spalte tut beides.
- **%1** gibt einen Tipp in drei Schritten, **W** zeigt die Lösung, und **N** bringt das nächste Rätsel.
- **Tab** führt zur Liste der Rätsel und Lektionen, **Eingabe** zurück zum Brett.
</translation>
    </message>
    <message numerus="yes">
        <source>%1 to win in %n</source>
        <translation>
            <numerusform>%1 gewinnt in %n</numerusform>
            <numerusform>%1 gewinnt in %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Save %1</source>
        <translation>Rette %1</translation>
    </message>
    <message>
        <source>%1 to keep the win</source>
        <translation>%1 hält den Sieg fest</translation>
    </message>
    <message>
        <source>This is from a game of yours, where you played column %1. Find a better move.</source>
        <translation>Das stammt aus einer deiner Partien, in der du Spalte %1 gespielt hast. Finde einen besseren Zug.</translation>
    </message>
    <message>
        <source>Find the only move that saves you.</source>
        <translation>Finde den einzigen Zug, der dich rettet.</translation>
    </message>
    <message>
        <source>One disc makes four in a line. Find it.</source>
        <translation>Ein Stein macht vier in einer Linie. Finde ihn.</translation>
    </message>
    <message numerus="yes">
        <source>Win with %n disc(s), whatever the defence.</source>
        <translation>
            <numerusform>Gewinne mit %n Stein, bei jeder Verteidigung.</numerusform>
            <numerusform>Gewinne mit %n Steinen, bei jeder Verteidigung.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That does not win in %n move(s).</source>
        <translation>
            <numerusform>Das gewinnt nicht in %n Zug.</numerusform>
            <numerusform>Das gewinnt nicht in %n Zügen.</numerusform>
        </translation>
    </message>
    <message>
        <source>That lets the win slip away.</source>
        <translation>So entgleitet der Sieg.</translation>
    </message>
    <message>
        <source>After that, %1 can force a win.</source>
        <translation>Danach kann %1 den Sieg erzwingen.</translation>
    </message>
    <message>
        <source>With best play from here, %1 wins.</source>
        <translation>Bei bestem Spiel gewinnt %1 von hier aus.</translation>
    </message>
    <message>
        <source>That stops the line that %1 was about to finish.</source>
        <translation>Das stoppt die Linie, die %1 gleich vollendet hätte.</translation>
    </message>
    <message>
        <source>That keeps the cell that %1 needs out of reach.</source>
        <translation>So bleibt das Feld, das %1 braucht, unerreichbar.</translation>
    </message>
    <message numerus="yes">
        <source>The move from your game let %1 win in %n move(s). This one does not.</source>
        <translation>
            <numerusform>Nach dem Zug aus deiner Partie konnte %1 in %n Zug gewinnen. Nach diesem nicht.</numerusform>
            <numerusform>Nach dem Zug aus deiner Partie konnte %1 in %n Zügen gewinnen. Nach diesem nicht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After any other move, %1 wins within %n move(s).</source>
        <translation>
            <numerusform>Nach jedem anderen Zug gewinnt %1 in höchstens %n Zug.</numerusform>
            <numerusform>Nach jedem anderen Zug gewinnt %1 in höchstens %n Zügen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your rating: %1 (%2).</source>
        <translation>Deine Wertung: %1 (%2).</translation>
    </message>
    <message>
        <source>Solved in a row: %1, at best %2.</source>
        <translation>In Folge gelöst: %1, Rekord %2.</translation>
    </message>
    <message>
        <source>This one comes back on %1.</source>
        <translation>Dieses kommt wieder am %1.</translation>
    </message>
    <message>
        <source>You have learned this one. It will not come back.</source>
        <translation>Das kannst du jetzt. Es kommt nicht wieder.</translation>
    </message>
    <message numerus="yes">
        <source>Your streak: %n day(s). There is a new puzzle tomorrow.</source>
        <translation>
            <numerusform>Deine Serie: %n Tag. Morgen gibt es ein neues Rätsel.</numerusform>
            <numerusform>Deine Serie: %n Tage. Morgen gibt es ein neues Rätsel.</numerusform>
        </translation>
    </message>
    <message>
        <source>That was the last puzzle of this lesson.</source>
        <translation>Das war das letzte Rätsel dieser Lektion.</translation>
    </message>
    <message>
        <source>Finish a game of classic Connect Four, and your mistakes come back here as puzzles.</source>
        <translation>Beende eine klassische Partie, dann kommen deine Fehler hier als Rätsel wieder.</translation>
    </message>
    <message>
        <source>The next one comes back on %1.</source>
        <translation>Der nächste kommt wieder am %1.</translation>
    </message>
    <message>
        <source>Find a better move</source>
        <translation>Finde einen besseren Zug</translation>
    </message>
</context>
<context>
    <name>QuestionsRecords</name>
    <message>
        <source>Score</source>
        <translation>Spielstand</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Serie</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>Längste</translation>
    </message>
    <message>
        <source>Play a round of 20 Questions, and the score appears here.</source>
        <translation>Spiel eine Runde 20 Fragen, dann steht hier der Spielstand.</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Begriff</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Remembered replies</source>
        <translation>Gemerkte Antworten</translation>
    </message>
    <message>
        <source>Forget all…</source>
        <translation>Alle vergessen…</translation>
    </message>
    <message>
        <source>Forget all remembered replies?</source>
        <translation>Alle gemerkten Antworten vergessen?</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Vergessen</translation>
    </message>
    <message>
        <source>My tree</source>
        <translation>Mein Baum</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Welt</translation>
    </message>
    <message>
        <source>You guess</source>
        <translation>Du rätst</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Most like</source>
        <translation>Ähnelt</translation>
    </message>
    <message>
        <source>Taught on</source>
        <translation>Gelernt am</translation>
    </message>
    <message>
        <source>Taught to the World</source>
        <translation>Der Welt beigebracht</translation>
    </message>
    <message>
        <source>Think of something that the World does not know, and it learns it.</source>
        <translation>Denk an etwas, das die Welt nicht kennt, und sie lernt es.</translation>
    </message>
    <message>
        <source>Forget…</source>
        <translation>Vergessen…</translation>
    </message>
    <message>
        <source>Forget “%1”?</source>
        <translation>„%1“ vergessen?</translation>
    </message>
    <message>
        <source>You can teach it again at any time.</source>
        <translation>Du kannst es jederzeit neu beibringen.</translation>
    </message>
    <message>
        <source>The computer remembers the replies that it did not expect.</source>
        <translation>Der Computer merkt sich die Antworten, die er nicht erwartet hat.</translation>
    </message>
    <message>
        <source>The question tree and the taught things stay as they are.</source>
        <translation>Der Fragenbaum und die beigebrachten Dinge bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>20 Questions, %1</source>
        <translation>20 Fragen, %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s)</source>
        <translation>
            <numerusform>%Ln Frage</numerusform>
            <numerusform>%Ln Fragen</numerusform>
        </translation>
    </message>
    <message>
        <source>20 Questions</source>
        <translation>20 Fragen</translation>
    </message>
    <message>
        <source>Think of something that the computer cannot guess.</source>
        <translation>Denk dir etwas aus, das der Computer nicht errät.</translation>
    </message>
</context>
<context>
    <name>QuestionsWording</name>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>Probably</source>
        <translation>Vermutlich</translation>
    </message>
    <message>
        <source>Don&apos;t know</source>
        <translation>Weiß nicht</translation>
    </message>
    <message>
        <source>Probably not</source>
        <translation>Eher nicht</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Y</source>
        <comment>the key for yes</comment>
        <translation>J</translation>
    </message>
    <message>
        <source>P</source>
        <comment>the key for probably</comment>
        <translation>V</translation>
    </message>
    <message>
        <source>D</source>
        <comment>the key for don&apos;t know</comment>
        <translation>W</translation>
    </message>
    <message>
        <source>U</source>
        <comment>the key for probably not (unlikely)</comment>
        <translation>E</translation>
    </message>
    <message>
        <source>N</source>
        <comment>the key for no</comment>
        <translation>N</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>en</source>
        <extracomment>The code of this language&apos;s column in the World: en, de, es, fr or zh.</extracomment>
        <translation>de</translation>
    </message>
    <message>
        <source>Usually</source>
        <translation>Meistens</translation>
    </message>
    <message>
        <source>It depends</source>
        <translation>Kommt darauf an</translation>
    </message>
    <message>
        <source>Seldom</source>
        <translation>Selten</translation>
    </message>
    <message>
        <source>Are they %1?</source>
        <translation>Sind es %1?</translation>
    </message>
    <message>
        <source>Is it %1?</source>
        <translation>Ist es %1?</translation>
    </message>
    <message>
        <source>Is it “%1”?</source>
        <translation>Ist es „%1“?</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 (%2: %3)</source>
        <extracomment>A question, a thing, and its reply: &quot;Can it fly? (owl: Yes)&quot;</extracomment>
        <translation>%1 (%2: %3)</translation>
    </message>
</context>
<context>
    <name>RangeText</name>
    <message>
        <source>The two ends of &quot;%1&quot; do not match. Write 22-55, A2s-A5s or T9s-65s.</source>
        <translation>Die beiden Enden von „%1“ passen nicht zusammen. Schreib 22-55, A2s-A5s oder T9s-65s.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a hand or a range. Write parts like AhKh, QQ+, AJs, 22-55 or random, with commas between them.</source>
        <translation>„%1“ ist weder eine Hand noch eine Range. Schreib Teile wie AhKh, QQ+, AJs, 22-55 oder random, mit Kommas dazwischen.</translation>
    </message>
    <message>
        <source>There is no hand yet. Give two cards like AhKh, or a range like QQ+,AK.</source>
        <translation>Noch fehlt die Hand. Gib zwei Karten wie AhKh oder eine Range wie QQ+,AK an.</translation>
    </message>
</context>
<context>
    <name>Rebuild</name>
    <message>
        <source>This branch is too large to rebuild at once. Choose a part of it.</source>
        <translation>Dieser Zweig ist zu groß, um ihn auf einmal umzubauen. Wähle einen Teil davon.</translation>
    </message>
</context>
<context>
    <name>RecordsFile</name>
    <message>
        <source>Cannot use the records in %1: %2.</source>
        <translation>Die Ergebnisse in %1 lassen sich nicht verwenden: %2.</translation>
    </message>
    <message>
        <source>The records in %1 come from a newer version of Parlor, and are left untouched. Today&apos;s results last only until you quit.</source>
        <translation>Die Ergebnisse in %1 stammen aus einer neueren Version von Parlor und bleiben unangetastet. Die heutigen Ergebnisse gehen beim Beenden verloren.</translation>
    </message>
    <message>
        <source>The records in %1 are damaged, and cannot be set aside: %2.</source>
        <translation>Die Ergebnisse in %1 sind beschädigt und lassen sich nicht beiseitelegen: %2.</translation>
    </message>
    <message>
        <source>The records were damaged, so Parlor has started new ones. The old file is kept as %1.</source>
        <translation>Die Ergebnisse waren beschädigt, darum hat Parlor neu angefangen. Die alte Datei bleibt als %1 erhalten.</translation>
    </message>
</context>
<context>
    <name>Replacement</name>
    <message>
        <source>“%1” would grow past %2 characters.</source>
        <translation>„%1“ würde länger als %2 Zeichen.</translation>
    </message>
    <message>
        <source>The tree would be too large for a file.</source>
        <translation>Der Baum würde zu groß für eine Datei.</translation>
    </message>
    <message>
        <source>Nothing would be left of “%1”. Type what should replace it.</source>
        <translation>Von „%1“ bliebe nichts übrig. Tippe ein, wodurch es ersetzt werden soll.</translation>
    </message>
</context>
<context>
    <name>ReviewTexts</name>
    <message>
        <source>Watch how %1 wins</source>
        <translation>So gewinnt %1</translation>
    </message>
    <message>
        <source>Find a better move</source>
        <translation>Finde einen besseren Zug</translation>
    </message>
    <message>
        <source>Not that one</source>
        <translation>Der ist es nicht</translation>
    </message>
    <message>
        <source>That is right</source>
        <translation>Das stimmt</translation>
    </message>
    <message>
        <source>The game in short</source>
        <translation>Die Partie in Kürze</translation>
    </message>
    <message>
        <source>← → choose a column, Space plays</source>
        <translation>← → wählen, Leertaste spielt</translation>
    </message>
    <message>
        <source>Enter tries again, M goes on</source>
        <translation>Eingabe: neuer Versuch, M: weiter</translation>
    </message>
    <message>
        <source>Enter goes on, O plays on from here</source>
        <translation>Eingabe: weiter, O spielt ab hier weiter</translation>
    </message>
    <message>
        <source>Enter plays again, Esc closes the review</source>
        <translation>Eingabe: noch mal, Esc: schließen</translation>
    </message>
    <message>
        <source>W shows it, T tries again, Enter goes on</source>
        <translation>W: zeigen, T: versuchen, Eingabe: weiter</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Fazit</translation>
    </message>
    <message>
        <source>Review</source>
        <comment>noun</comment>
        <translation>Rückblick</translation>
    </message>
    <message>
        <source>Mistake %1 of %2</source>
        <translation>Fehler %1 von %2</translation>
    </message>
    <message>
        <source>move %1</source>
        <translation>Zug %1</translation>
    </message>
    <message>
        <source>This is the board before the mistake. What should %1 play?</source>
        <translation>So stand es vor dem Fehler. Was sollte %1 spielen?</translation>
    </message>
    <message>
        <source>Checking the move…</source>
        <translation>Der Zug wird geprüft…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>Partie durchgehen</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Nächster Fehler</translation>
    </message>
    <message>
        <source>Reviewing the game…</source>
        <translation>Die Partie wird geprüft…</translation>
    </message>
    <message>
        <source>Move %1 decided the game. See why.</source>
        <translation>Zug %1 hat die Partie entschieden. Sieh, warum.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) to learn from.</source>
        <translation>
            <numerusform>%n Zug zum Lernen.</numerusform>
            <numerusform>%n Züge zum Lernen.</numerusform>
        </translation>
    </message>
    <message>
        <source>No mistake to go through.</source>
        <translation>Es gibt keinen Fehler durchzugehen.</translation>
    </message>
    <message>
        <source>This move decided the game.</source>
        <translation>Dieser Zug hat die Partie entschieden.</translation>
    </message>
    <message>
        <source>This is what the mistake allows, even if %1 defends as long as possible.</source>
        <translation>Das erlaubt der Fehler, selbst wenn %1 sich so lange wie möglich wehrt.</translation>
    </message>
    <message>
        <source>This is what the better move brings, even if %1 defends as long as possible.</source>
        <translation>Das bringt der bessere Zug, selbst wenn %1 sich so lange wie möglich wehrt.</translation>
    </message>
    <message>
        <source>That is the move from the game.</source>
        <translation>Das ist der Zug aus der Partie.</translation>
    </message>
    <message>
        <source>The review found no mistake.</source>
        <translation>Kein Fehler gefunden.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Move %1 by %2 decided the game.</source>
        <translation>Zug %1 von %2 hat die Partie entschieden.</translation>
    </message>
    <message>
        <source>On this board %1 can force a win from the very start, and never let it go.</source>
        <translation>Auf diesem Brett kann %1 von Anfang an den Sieg erzwingen und hat ihn nie hergegeben.</translation>
    </message>
    <message>
        <source>You can practise on the Puzzles page.</source>
        <translation>Auf der Seite „Rätsel“ kannst du üben.</translation>
    </message>
    <message>
        <source>Move %1 let %2 finish it.</source>
        <translation>Nach Zug %1 konnte %2 sie beenden.</translation>
    </message>
</context>
<context>
    <name>SafeSave</name>
    <message>
        <source>Cannot save %1: %2.</source>
        <translation>%1 lässt sich nicht speichern: %2.</translation>
    </message>
    <message>
        <source>Cannot back up %1: %2.</source>
        <translation>%1 lässt sich nicht sichern: %2.</translation>
    </message>
</context>
<context>
    <name>SavedConnect4Game</name>
    <message>
        <source>Player %1</source>
        <translation>Spieler %1</translation>
    </message>
</context>
<context>
    <name>ShallowGrower</name>
    <message>
        <source>Is it %1?</source>
        <translation>Ist es „%1“?</translation>
    </message>
</context>
<context>
    <name>SharkWords</name>
    <message>
        <source>Before the draw you folded %1 of the %2 hands that cost something to play.</source>
        <translation>Vor dem Tausch hast du %1 der %2 Hände gepasst, die etwas kosteten.</translation>
    </message>
    <message>
        <source>You play almost anything, so your hand is often weak.</source>
        <translation>Du spielst fast alles, also ist deine Hand oft schwach.</translation>
    </message>
    <message>
        <source>When you stay in, I expect a good hand.</source>
        <translation>Wenn du dabeibleibst, rechne ich mit einer guten Hand.</translation>
    </message>
    <message>
        <source>Before the draw you raised in %1 of %2 hands.</source>
        <translation>Vor dem Tausch hast du in %1 von %2 Händen erhöht.</translation>
    </message>
    <message>
        <source>You seldom raise, so I believe you when you do.</source>
        <translation>Du erhöhst selten, also glaube ich dir, wenn du es tust.</translation>
    </message>
    <message>
        <source>You raise so often that it tells me little.</source>
        <translation>Du erhöhst so oft, dass es mir wenig verrät.</translation>
    </message>
    <message>
        <source>After the draw you folded to a bet in %1 of %2 hands.</source>
        <translation>Nach dem Tausch hast du in %1 von %2 Händen auf einen Einsatz hin gepasst.</translation>
    </message>
    <message>
        <source>You nearly always call, so it does not pay to bluff you.</source>
        <translation>Du gehst fast immer mit, also lohnt sich kein Bluff gegen dich.</translation>
    </message>
    <message>
        <source>You give up easily, so bluffs pay.</source>
        <translation>Du gibst leicht auf, also lohnen sich Bluffs.</translation>
    </message>
    <message>
        <source>Of %2 hands that you bet after the draw and then showed, %1 had no pair.</source>
        <translation>Von %2 Händen, mit denen du nach dem Tausch gesetzt und die du gezeigt hast, waren %1 ohne Paar.</translation>
    </message>
    <message>
        <source>You hardly bluff, so I can fold when you bet.</source>
        <translation>Du bluffst kaum, also kann ich passen, wenn du setzt.</translation>
    </message>
    <message>
        <source>You bluff a lot, so it pays to call you.</source>
        <translation>Du bluffst viel, also lohnt es sich, mitzugehen.</translation>
    </message>
    <message>
        <source>That is too few to tell. Ask me again in a while.</source>
        <translation>Das sagt noch zu wenig. Frag mich später wieder.</translation>
    </message>
    <message>
        <source>What the Shark has noticed</source>
        <translation>Was der Hai bemerkt hat</translation>
    </message>
    <message numerus="yes">
        <source>I have watched you for %Ln hand(s).</source>
        <translation>
            <numerusform>Ich habe dir %Ln Hand lang zugesehen.</numerusform>
            <numerusform>Ich habe dir %Ln Hände lang zugesehen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>The table is larger than %1.</source>
        <translation>Die Tabelle ist größer als %1.</translation>
    </message>
    <message>
        <source>This is a spreadsheet&apos;s own file. Save it as CSV, or copy its cells and paste them.</source>
        <translation>Das ist die eigene Datei einer Tabellenkalkulation. Speichere sie als CSV, oder kopiere ihre Zellen und füge sie ein.</translation>
    </message>
    <message>
        <source>a table may have at most %1 rows.</source>
        <translation>eine Tabelle darf höchstens %1 Zeilen haben.</translation>
    </message>
    <message>
        <source>a table may have at most %1 columns.</source>
        <translation>eine Tabelle darf höchstens %1 Spalten haben.</translation>
    </message>
    <message>
        <source>Cell %1 is not text. Save the table as CSV, in UTF-8.</source>
        <translation>Zelle %1 ist kein Text. Speichere die Tabelle als CSV in UTF-8.</translation>
    </message>
    <message>
        <source>a table may have at most %1 different texts.</source>
        <translation>eine Tabelle darf höchstens %1 verschiedene Texte haben.</translation>
    </message>
</context>
<context>
    <name>StoryParts</name>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Beste Serie</translation>
    </message>
    <message>
        <source>Up for a win, down for a loss</source>
        <translation>Sieg: aufwärts, Niederlage: abwärts</translation>
    </message>
    <message numerus="yes">
        <source>%Ln win(s) in a row</source>
        <translation>
            <numerusform>%Ln Sieg in Folge</numerusform>
            <numerusform>%Ln Siege in Folge</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TableCoachWords</name>
    <message>
        <source>This hand wins about %1 of the time, and a call needs %2.</source>
        <translation>Diese Hand gewinnt zu etwa %1, zum Mitgehen braucht es %2.</translation>
    </message>
    <message>
        <source>The price looks fair, but such a hand wins little and can lose more.</source>
        <translation>Der Preis wirkt fair, doch so eine Hand gewinnt wenig und kann mehr verlieren.</translation>
    </message>
    <message>
        <source>This hand wins about %1 of the time, and a call needs only %2.</source>
        <translation>Diese Hand gewinnt zu etwa %1, zum Mitgehen reichen %2.</translation>
    </message>
    <message>
        <source>The hand is behind, but others may fold, and a good draw wins more bets.</source>
        <translation>Die Hand liegt hinten, doch andere passen vielleicht, und ein guter Tausch bringt mehr ein.</translation>
    </message>
    <message>
        <source>This hand beats a bluff, and always folding it would make bluffs pay.</source>
        <translation>Diese Hand schlägt einen Bluff; wer damit immer passt, lädt zum Bluffen ein.</translation>
    </message>
    <message>
        <source>Staying in is free, and a bet would mostly be called by better hands.</source>
        <translation>Dabeibleiben ist gratis, und bei einem Einsatz gingen meist nur bessere Hände mit.</translation>
    </message>
    <message>
        <source>The hand is probably best, and a check lets the others bet into it.</source>
        <translation>Die Hand ist wohl die beste, und ein Check lockt die anderen zum Setzen.</translation>
    </message>
    <message>
        <source>This hand wins more than its share of pots, so a bigger pot pays.</source>
        <translation>Diese Hand gewinnt öfter als der Schnitt, also lohnt sich ein größerer Pot.</translation>
    </message>
    <message>
        <source>A raise may win the pot now, and the draw can still help.</source>
        <translation>Erhöhen kann den Pot sofort holen, und der Tausch kann noch helfen.</translation>
    </message>
    <message>
        <source>This hand will hardly win a showdown, but a bluff may make the others fold.</source>
        <translation>Diese Hand gewinnt kaum einen Showdown, doch ein Bluff bringt die anderen vielleicht zum Passen.</translation>
    </message>
    <message>
        <source>A weaker hand may call, and a slightly better one may fold.</source>
        <translation>Eine schwächere Hand geht vielleicht mit, eine etwas bessere passt vielleicht.</translation>
    </message>
    <message>
        <source>Keep what you have made, and draw as many as you can to better it.</source>
        <translation>Behalte, was du hast, und tausche den Rest, um es zu verbessern.</translation>
    </message>
    <message>
        <source>Keeping a spare card hides what you hold.</source>
        <translation>Eine Beikarte zu behalten verbirgt, was du hast.</translation>
    </message>
    <message>
        <source>One card can complete a straight or a flush.</source>
        <translation>Eine Karte kann eine Straße oder einen Flush vollenden.</translation>
    </message>
    <message>
        <source>Nothing is made yet, and high cards make the best pairs.</source>
        <translation>Noch passt nichts zusammen, und hohe Karten ergeben die besten Paare.</translation>
    </message>
    <message>
        <source>No card here is worth keeping.</source>
        <translation>Keine dieser Karten lohnt das Behalten.</translation>
    </message>
    <message>
        <source>The hand is complete, and a draw could only spoil it.</source>
        <translation>Die Hand ist fertig, ein Tausch könnte sie nur verderben.</translation>
    </message>
    <message>
        <source>Standing pat makes the others fear a straight or better.</source>
        <translation>Wer bedient ist, lässt die anderen eine Straße oder mehr fürchten.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” before the draw loses about %Ln chip(s) on average.</source>
        <translation>
            <numerusform>„%1“ vor dem Tausch kostet im Schnitt etwa %Ln Chip.</numerusform>
            <numerusform>„%1“ vor dem Tausch kostet im Schnitt etwa %Ln Chips.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” loses about %Ln chip(s) on average.</source>
        <translation>
            <numerusform>„%1“ kostet im Schnitt etwa %Ln Chip.</numerusform>
            <numerusform>„%1“ kostet im Schnitt etwa %Ln Chips.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” after the draw loses about %Ln chip(s) on average.</source>
        <translation>
            <numerusform>„%1“ nach dem Tausch kostet im Schnitt etwa %Ln Chip.</numerusform>
            <numerusform>„%1“ nach dem Tausch kostet im Schnitt etwa %Ln Chips.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TableInterpreter</name>
    <message>
        <source>Cell %1: %2</source>
        <translation>Zelle %1: %2</translation>
    </message>
    <message>
        <source>The table is empty.</source>
        <translation>Die Tabelle ist leer.</translation>
    </message>
    <message>
        <source>the table has only one column. Part the cells with commas, semicolons or tabs.</source>
        <translation>die Tabelle hat nur eine Spalte. Trenne die Zellen mit Kommas, Semikolons oder Tabulatoren.</translation>
    </message>
    <message>
        <source>the table must begin with a row of questions, one for each column.</source>
        <translation>die Tabelle muss mit einer Zeile von Fragen beginnen, eine für jede Spalte.</translation>
    </message>
    <message>
        <source>no thing follows the row of questions.</source>
        <translation>auf die Zeile mit den Fragen folgt kein Ding.</translation>
    </message>
    <message>
        <source>no column holds a different name for each thing. Add one.</source>
        <translation>keine Spalte hat für jedes Ding einen eigenen Namen. Füge eine hinzu.</translation>
    </message>
    <message>
        <source>the questions run down the side. Transpose the table, so that each row is a thing.</source>
        <translation>die Fragen stehen untereinander. Transponiere die Tabelle, sodass jede Zeile ein Ding ist.</translation>
    </message>
    <message>
        <source>The names are taken from column %1, though column %2 could hold them too.</source>
        <translation>Die Namen kommen aus Spalte %1, obwohl sie auch in Spalte %2 stehen könnten.</translation>
    </message>
    <message>
        <source>the thing has no name.</source>
        <translation>das Ding hat keinen Namen.</translation>
    </message>
    <message>
        <source>“%1” is in row %2 too.</source>
        <translation>„%1“ steht auch in Zeile %2.</translation>
    </message>
    <message>
        <source>things times questions may be at most %1. Leave out columns with many values, like this one.</source>
        <translation>Dinge mal Fragen dürfen höchstens %1 ergeben. Lass Spalten mit vielen Werten weg, wie diese.</translation>
    </message>
    <message>
        <source>“%1” is taken for a thing, but has no replies.</source>
        <translation>„%1“ gilt als Ding, hat aber keine Einträge.</translation>
    </message>
    <message>
        <source>Column %1 is left out, since it only numbers the rows.</source>
        <translation>Spalte %1 wird weggelassen, da sie nur die Zeilen nummeriert.</translation>
    </message>
    <message>
        <source>Column %1 is left out, since it has more than %2 different values.</source>
        <translation>Spalte %1 wird weggelassen, da sie mehr als %2 verschiedene Werte hat.</translation>
    </message>
    <message>
        <source>“%1” has no question above it, in cell %2.</source>
        <translation>über „%1“ steht keine Frage in Zelle %2.</translation>
    </message>
    <message>
        <source>column %1 has the same question.</source>
        <translation>Spalte %1 hat dieselbe Frage.</translation>
    </message>
    <message>
        <source>“%1” is neither yes nor no, so the column gives a question for each value.</source>
        <translation>„%1“ ist weder ja noch nein, darum ergibt die Spalte für jeden Wert eine Frage.</translation>
    </message>
    <message>
        <source>No column tells these apart: %1</source>
        <translation>Keine Spalte unterscheidet diese: %1</translation>
    </message>
    <message>
        <source>Row %1 is skipped, since it does not look like a thing.</source>
        <translation>Zeile %1 wird übersprungen, da sie nicht wie ein Ding aussieht.</translation>
    </message>
</context>
<context>
    <name>TableReader</name>
    <message>
        <source>a quotation mark opens a cell, and none closes it.</source>
        <translation>ein Anführungszeichen öffnet eine Zelle, und keines schließt sie.</translation>
    </message>
    <message>
        <source>the row is larger than %1, or a quotation mark in it is not closed.</source>
        <translation>die Zeile ist größer als %1, oder ein Anführungszeichen darin wird nicht geschlossen.</translation>
    </message>
</context>
<context>
    <name>TableStory</name>
    <message numerus="yes">
        <source>%Ln chip(s) in one hand</source>
        <translation>
            <numerusform>%Ln Chip in einer Hand</numerusform>
            <numerusform>%Ln Chips in einer Hand</numerusform>
        </translation>
    </message>
    <message>
        <source>Five-card draw</source>
        <translation>Five Card Draw</translation>
    </message>
    <message>
        <source>Play a hand, and see how your chips grow.</source>
        <translation>Spiel eine Hand und sieh, wie deine Chips wachsen.</translation>
    </message>
    <message>
        <source>Chips</source>
        <translation>Chips</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>Hände</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Chips won, hand by hand</source>
        <translation>Gewonnene Chips, Hand für Hand</translation>
    </message>
    <message>
        <source>Five-card draw, %1, table of %2</source>
        <translation>Five Card Draw, %1, Tisch für %2</translation>
    </message>
    <message>
        <source>Tournaments</source>
        <translation>Turniere</translation>
    </message>
    <message>
        <source>Up for a win, down for a loss</source>
        <translation>Sieg: aufwärts, Niederlage: abwärts</translation>
    </message>
</context>
<context>
    <name>TableWords</name>
    <message>
        <source>Expert</source>
        <translation>Experte</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>All in</source>
        <translation>All-in</translation>
    </message>
    <message>
        <source>%1 · won %2</source>
        <translation>%1 · gewinnt %2</translation>
    </message>
    <message>
        <source>%1 · folded</source>
        <translation>%1 · gepasst</translation>
    </message>
    <message>
        <source>%1 · stood pat</source>
        <translation>%1 · bedient</translation>
    </message>
    <message numerus="yes">
        <source>%1 · drew %n</source>
        <translation>
            <numerusform>%1 · %n getauscht</numerusform>
            <numerusform>%1 · %n getauscht</numerusform>
        </translation>
    </message>
    <message>
        <source>You are out of chips</source>
        <translation>Du hast keine Chips mehr</translation>
    </message>
    <message>
        <source>You win %1</source>
        <translation>Du gewinnst %1</translation>
    </message>
    <message>
        <source>The pot is split</source>
        <translation>Der Pot wird geteilt</translation>
    </message>
    <message>
        <source>%1 wins %2</source>
        <translation>%1 gewinnt %2</translation>
    </message>
    <message>
        <source>%1 is drawing</source>
        <translation>%1 tauscht</translation>
    </message>
    <message>
        <source>%1 is thinking</source>
        <translation>%1 überlegt</translation>
    </message>
    <message>
        <source>Choose your discards</source>
        <translation>Was tauschst du?</translation>
    </message>
    <message>
        <source>Fold, call or raise</source>
        <translation>Passen, mitgehen, erhöhen?</translation>
    </message>
    <message>
        <source>Fold or call</source>
        <translation>Passen oder mitgehen?</translation>
    </message>
    <message>
        <source>Check or raise</source>
        <translation>Checken oder erhöhen?</translation>
    </message>
    <message>
        <source>Check or bet</source>
        <translation>Checken oder setzen?</translation>
    </message>
    <message>
        <source>Everyone else folded.</source>
        <translation>Alle anderen haben gepasst.</translation>
    </message>
    <message>
        <source>%1, all in</source>
        <translation>%1, all-in</translation>
    </message>
    <message>
        <source>You are dealt %1</source>
        <translation>Du bekommst %1</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>Passen</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Checken</translation>
    </message>
    <message>
        <source>Call %1, all in</source>
        <translation>Mitgehen %1, all-in</translation>
    </message>
    <message>
        <source>Call %1</source>
        <translation>Mitgehen %1</translation>
    </message>
    <message>
        <source>All in to %1</source>
        <translation>All-in auf %1</translation>
    </message>
    <message>
        <source>Bet %1</source>
        <translation>%1 setzen</translation>
    </message>
    <message>
        <source>Raise to %1</source>
        <translation>Erhöhen auf %1</translation>
    </message>
    <message>
        <source>Stand pat</source>
        <translation>Bedient</translation>
    </message>
    <message numerus="yes">
        <source>Draw %n</source>
        <translation>
            <numerusform>%n tauschen</numerusform>
            <numerusform>%n tauschen</numerusform>
        </translation>
    </message>
    <message>
        <source>Discard %1</source>
        <translation>%1 abwerfen</translation>
    </message>
    <message>
        <source>You post a blind of %1</source>
        <translation>Du setzt einen Blind von %1</translation>
    </message>
    <message>
        <source>%1 posts a blind of %2</source>
        <translation>%1 setzt einen Blind von %2</translation>
    </message>
    <message>
        <source>You fold</source>
        <translation>Du passt</translation>
    </message>
    <message>
        <source>%1 folds</source>
        <translation>%1 passt</translation>
    </message>
    <message>
        <source>You check</source>
        <translation>Du checkst</translation>
    </message>
    <message>
        <source>%1 checks</source>
        <translation>%1 checkt</translation>
    </message>
    <message>
        <source>You call %1</source>
        <translation>Du gehst %1 mit</translation>
    </message>
    <message>
        <source>%1 calls %2</source>
        <translation>%1 geht %2 mit</translation>
    </message>
    <message>
        <source>You bet %1</source>
        <translation>Du setzt %1</translation>
    </message>
    <message>
        <source>%1 bets %2</source>
        <translation>%1 setzt %2</translation>
    </message>
    <message>
        <source>You raise to %1</source>
        <translation>Du erhöhst auf %1</translation>
    </message>
    <message>
        <source>%1 raises to %2</source>
        <translation>%1 erhöht auf %2</translation>
    </message>
    <message>
        <source>You stand pat</source>
        <translation>Du tauschst nichts</translation>
    </message>
    <message>
        <source>%1 stands pat</source>
        <translation>%1 tauscht nichts</translation>
    </message>
    <message numerus="yes">
        <source>You draw %n: %1</source>
        <translation>
            <numerusform>Du tauschst %n: %1</numerusform>
            <numerusform>Du tauschst %n: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 draws %n</source>
        <translation>
            <numerusform>%1 tauscht %n</numerusform>
            <numerusform>%1 tauscht %n</numerusform>
        </translation>
    </message>
    <message>
        <source>The deck runs out, and the discards are shuffled</source>
        <translation>Der Stapel ist leer, die abgeworfenen Karten werden gemischt</translation>
    </message>
    <message>
        <source>You take back %1</source>
        <translation>Du bekommst %1 zurück</translation>
    </message>
    <message>
        <source>%1 takes back %2</source>
        <translation>%1 bekommt %2 zurück</translation>
    </message>
    <message>
        <source>You show %1</source>
        <translation>Du zeigst %1</translation>
    </message>
    <message>
        <source>%1 shows %2</source>
        <translation>%1 zeigt %2</translation>
    </message>
    <message>
        <source>You win %1 from the main pot</source>
        <translation>Du gewinnst %1 aus dem Hauptpot</translation>
    </message>
    <message>
        <source>%1 wins %2 from the main pot</source>
        <translation>%1 gewinnt %2 aus dem Hauptpot</translation>
    </message>
    <message>
        <source>You win %1 from side pot %2</source>
        <translation>Du gewinnst %1 aus Nebenpot %2</translation>
    </message>
    <message>
        <source>%1 wins %2 from side pot %3</source>
        <translation>%1 gewinnt %2 aus Nebenpot %3</translation>
    </message>
    <message>
        <source>Equal hands split the pot.</source>
        <translation>Gleiche Hände teilen sich den Pot.</translation>
    </message>
    <message>
        <source>A pair beats %1.</source>
        <translation>Ein Paar schlägt %1.</translation>
    </message>
    <message>
        <source>Two pair beats %1.</source>
        <translation>Zwei Paare schlagen %1.</translation>
    </message>
    <message>
        <source>Three of a kind beats %1.</source>
        <translation>Ein Drilling schlägt %1.</translation>
    </message>
    <message>
        <source>A straight beats %1.</source>
        <translation>Eine Straße schlägt %1.</translation>
    </message>
    <message>
        <source>A flush beats %1.</source>
        <translation>Ein Flush schlägt %1.</translation>
    </message>
    <message>
        <source>A full house beats %1.</source>
        <translation>Ein Full House schlägt %1.</translation>
    </message>
    <message>
        <source>Four of a kind beats %1.</source>
        <translation>Ein Vierling schlägt %1.</translation>
    </message>
    <message>
        <source>A straight flush beats %1.</source>
        <translation>Ein Straight Flush schlägt %1.</translation>
    </message>
    <message>
        <source>A royal flush beats %1.</source>
        <translation>Ein Royal Flush schlägt %1.</translation>
    </message>
    <message>
        <source>a high card</source>
        <translation>eine hohe Karte</translation>
    </message>
    <message>
        <source>a pair</source>
        <translation>ein Paar</translation>
    </message>
    <message>
        <source>two pair</source>
        <translation>zwei Paare</translation>
    </message>
    <message>
        <source>three of a kind</source>
        <translation>einen Drilling</translation>
    </message>
    <message>
        <source>a straight</source>
        <translation>eine Straße</translation>
    </message>
    <message>
        <source>a flush</source>
        <translation>einen Flush</translation>
    </message>
    <message>
        <source>a full house</source>
        <translation>ein Full House</translation>
    </message>
    <message>
        <source>four of a kind</source>
        <translation>einen Vierling</translation>
    </message>
    <message>
        <source>a straight flush</source>
        <translation>einen Straight Flush</translation>
    </message>
    <message>
        <source>The higher rank wins: %1 beat %2.</source>
        <translation>Der höhere Wert gewinnt: %1 schlagen %2.</translation>
    </message>
    <message>
        <source>The second pair decides: %1 beat %2.</source>
        <translation>Das zweite Paar entscheidet: %1 schlagen %2.</translation>
    </message>
    <message>
        <source>The kicker decides: %1 beats %2.</source>
        <translation>Der Kicker entscheidet: %1 schlägt %2.</translation>
    </message>
    <message>
        <source>The highest card decides: %1 beats %2.</source>
        <translation>Die höchste Karte entscheidet: %1 schlägt %2.</translation>
    </message>
    <message>
        <source>The next highest card decides: %1 beats %2.</source>
        <translation>Die nächsthöchste Karte entscheidet: %1 schlägt %2.</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>1st place</source>
        <translation>Platz 1</translation>
    </message>
    <message>
        <source>2nd place</source>
        <translation>Platz 2</translation>
    </message>
    <message>
        <source>3rd place</source>
        <translation>Platz 3</translation>
    </message>
    <message>
        <source>4th place</source>
        <translation>Platz 4</translation>
    </message>
    <message>
        <source>5th place</source>
        <translation>Platz 5</translation>
    </message>
    <message>
        <source>6th place</source>
        <translation>Platz 6</translation>
    </message>
    <message>
        <source>%1 · beaten</source>
        <translation>%1 · verloren</translation>
    </message>
    <message>
        <source>You win the tournament!</source>
        <translation>Du gewinnst das Turnier!</translation>
    </message>
    <message>
        <source>You finish in %1</source>
        <translation>Du erreichst %1</translation>
    </message>
    <message>
        <source>limit %1/%2</source>
        <translation>Limit %1/%2</translation>
    </message>
    <message>
        <source>%1 · %2 · hand %3</source>
        <translation>%1 · %2 · Hand %3</translation>
    </message>
    <message numerus="yes">
        <source>%1 · blinds rise in %n hand(s)</source>
        <translation>
            <numerusform>%1 · steigt in %n Hand</numerusform>
            <numerusform>%1 · steigt in %n Händen</numerusform>
        </translation>
    </message>
    <message>
        <source>The tournament begins. The last player with chips wins.</source>
        <translation>Das Turnier beginnt. Wer zuletzt noch Chips hat, gewinnt.</translation>
    </message>
    <message>
        <source>The blinds rise to %1 and %2</source>
        <translation>Die Blinds steigen auf %1 und %2</translation>
    </message>
    <message>
        <source>You are out</source>
        <translation>Du scheidest aus</translation>
    </message>
    <message>
        <source>%1 is out</source>
        <translation>%1 scheidet aus</translation>
    </message>
    <message>
        <source>You are beaten, and do not show</source>
        <translation>Du bist geschlagen und zeigst nicht</translation>
    </message>
    <message>
        <source>%1 is beaten, and does not show</source>
        <translation>%1 ist geschlagen und zeigt nicht</translation>
    </message>
    <message>
        <source>Nobody could beat the hand that was shown.</source>
        <translation>Niemand schlägt die gezeigte Hand.</translation>
    </message>
</context>
<context>
    <name>Tally</name>
    <message>
        <source>&quot;%1&quot; may be a fraction or thousands. Write a count without a point or a comma.</source>
        <translation>„%1“ kann ein Bruch oder Tausender sein. Schreib eine Anzahl ohne Punkt und Komma.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation>„%1“ ist keine Zahl.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is negative, and a count cannot be.</source>
        <translation>„%1“ ist negativ, und das kann eine Anzahl nicht sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number, as a count must be.</source>
        <translation>„%1“ ist keine ganze Zahl, wie es eine Anzahl sein muss.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is more than the limit of %2.</source>
        <translation>„%1“ liegt über der Grenze von %2.</translation>
    </message>
</context>
<context>
    <name>TallyReader</name>
    <message>
        <source>&quot;%1&quot; is there twice.</source>
        <translation>„%1“ kommt zweimal vor.</translation>
    </message>
    <message>
        <source>The table holds no counts.</source>
        <translation>Die Tabelle enthält keine Anzahlen.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The table has more than %1 cells.</source>
        <translation>Die Tabelle hat mehr als %1 Zellen.</translation>
    </message>
    <message>
        <source>The table names no kind of hand. Put names such as &quot;pair&quot; and &quot;flush&quot; along its top or its side, and each group&apos;s counts beside them.</source>
        <translation>Die Tabelle nennt keine Art von Hand. Schreib Namen wie „Paar“ und „Flush“ an den oberen oder linken Rand und die Anzahlen jeder Gruppe daneben.</translation>
    </message>
    <message>
        <source>%1 cannot be dealt from this deck.</source>
        <translation>%1 ist mit diesem Stapel nicht möglich.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a kind of hand. Use names such as &quot;high card&quot;, &quot;two pair&quot; and &quot;full house&quot;.</source>
        <translation>„%1“ ist keine Art von Hand. Verwende Namen wie „Hohe Karte“, „Zwei Paare“ und „Full House“.</translation>
    </message>
    <message>
        <source>This count has no kind of hand beside it.</source>
        <translation>Neben dieser Anzahl steht keine Art von Hand.</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>Zeile %1, Spalte %2: %3</translation>
    </message>
</context>
<context>
    <name>TextFile</name>
    <message>
        <source>it is a folder</source>
        <translation>Es ist ein Ordner</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>%1 lässt sich nicht lesen: %2.</translation>
    </message>
    <message>
        <source>Cannot read %1: it is larger than %2.</source>
        <translation>%1 lässt sich nicht lesen: Die Datei ist größer als %2.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>the text is not valid %1. Save the file as UTF-8.</source>
        <translation>Der Text ist kein gültiges %1. Speichere die Datei als UTF-8.</translation>
    </message>
</context>
<context>
    <name>TidyDialogs</name>
    <message>
        <source>The other places go, each with the question above it. Whoever replies their way to one of those gets another guess.</source>
        <translation>Die anderen Stellen entfallen, jede mit der Frage darüber. Wer bisher dort ankam, bekommt einen anderen Tipp.</translation>
    </message>
    <message>
        <source>Keep one of each answer</source>
        <translation>Jede Antwort nur einmal behalten</translation>
    </message>
    <message>
        <source>Each answer stays where the fewest questions lead to it.</source>
        <translation>Jede Antwort bleibt dort, wo die wenigsten Fragen zu ihr führen.</translation>
    </message>
    <message>
        <source>Keep one “%1”</source>
        <translation>„%1“ nur einmal behalten</translation>
    </message>
    <message>
        <source>A question that was already answered goes, and with it the side that only the opposite reply leads to. To save an answer from there, move it first.</source>
        <translation>Eine schon beantwortete Frage entfällt, und mit ihr die Seite, zu der nur das Gegenteil führt. Um eine Antwort von dort zu retten, verschiebe sie vorher.</translation>
    </message>
    <message>
        <source>Drop the repeated questions</source>
        <translation>Doppelte Fragen streichen</translation>
    </message>
    <message>
        <source>Drop “%1”</source>
        <translation>„%1“ streichen</translation>
    </message>
    <message>
        <source>Delete these</source>
        <translation>Diese löschen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln answer(s) would go.</source>
        <translation>
            <numerusform>%Ln Antwort würde entfallen.</numerusform>
            <numerusform>%Ln Antworten würden entfallen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each is still in the tree at another place.</source>
        <translation>Jede steht noch an anderer Stelle im Baum.</translation>
    </message>
    <message numerus="yes">
        <source>For %Ln of them, no other place is left.</source>
        <translation>
            <numerusform>%Ln davon steht danach nirgends mehr.</numerusform>
            <numerusform>%Ln davon stehen danach nirgends mehr.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rebuild shallower</source>
        <translation>Flacher bauen</translation>
    </message>
    <message>
        <source>Rebuild</source>
        <translation>Umbauen</translation>
    </message>
    <message>
        <source>The questions under “%1” are put in a better order, and every answer stays. A question can only move up over answers whose reply to it is known.</source>
        <translation>Die Fragen ab „%1“ kommen in eine bessere Reihenfolge, und jede Antwort bleibt. Eine Frage kann nur über Antworten aufsteigen, deren Ja oder Nein zu ihr bekannt ist.</translation>
    </message>
    <message>
        <source>Fill in the row of a question that halves the answers: click a “?”, or press Y or N.</source>
        <translation>Fülle die Zeile einer Frage aus, die die Antworten halbiert: Klicke auf ein „?“ oder drücke J oder N.</translation>
    </message>
    <message>
        <source>Here the replies come from answers that stand at several places. In a branch of up to %1 answers you can add your own.</source>
        <translation>Hier stammt dieses Wissen von Antworten, die an mehreren Stellen stehen. In einem Zweig mit bis zu %1 Antworten kannst du es selbst ergänzen.</translation>
    </message>
    <message>
        <source>The known replies give no better order. Questions on average: %1.</source>
        <translation>Das Bekannte ergibt keine bessere Reihenfolge. Fragen im Schnitt: %1.</translation>
    </message>
    <message>
        <source>Questions on average: %1 → %2. At most: %3 → %4.</source>
        <translation>Fragen im Schnitt: %1 → %2. Höchstens: %3 → %4.</translation>
    </message>
    <message>
        <source>Find and replace</source>
        <translation>Suchen und ersetzen</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>Alle ersetzen</translation>
    </message>
    <message>
        <source>&amp;Match case</source>
        <translation>&amp;Groß/klein beachten</translation>
    </message>
    <message>
        <source>&amp;Whole words</source>
        <translation>Ganze &amp;Wörter</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>&amp;Suchen</translation>
    </message>
    <message>
        <source>&amp;Replace with</source>
        <translation>&amp;Ersetzen durch</translation>
    </message>
    <message>
        <source>Type what to find. Each change is shown here first.</source>
        <translation>Tippe ein, was du suchst. Jede Änderung erscheint zuerst hier.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln text(s) would change.</source>
        <translation>
            <numerusform>%Ln Text würde sich ändern.</numerusform>
            <numerusform>%Ln Texte würden sich ändern.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TreeFile</name>
    <message>
        <source>Cannot save %1: a tree past 256 MiB or 5 million nodes could not be read again.</source>
        <translation>%1 lässt sich nicht speichern: Ein Baum über 256 MiB oder 5 Millionen Knoten ließe sich nicht wieder lesen.</translation>
    </message>
    <message>
        <source>Cannot save %1: another program is saving it.</source>
        <translation>%1 lässt sich nicht speichern: Ein anderes Programm speichert die Datei gerade.</translation>
    </message>
    <message>
        <source>%1 was changed by another program, so it was not overwritten.</source>
        <translation>%1 wurde von einem anderen Programm geändert und darum nicht überschrieben.</translation>
    </message>
    <message>
        <source>The old file is kept as %1.</source>
        <translation>Die alte Datei bleibt als %1 erhalten.</translation>
    </message>
    <message>
        <source>%1 is in another form, so it was not overwritten.</source>
        <translation>%1 hat ein anderes Format und wurde darum nicht überschrieben.</translation>
    </message>
</context>
<context>
    <name>TreeFormat</name>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>the tree ends early: the question &quot;%1&quot; has nothing on its yes side.</source>
        <translation>Der Baum endet zu früh: Die Frage „%1“ hat nichts auf ihrer Ja-Seite.</translation>
    </message>
    <message>
        <source>the tree ends early: the question &quot;%1&quot; has nothing on its no side.</source>
        <translation>Der Baum endet zu früh: Die Frage „%1“ hat nichts auf ihrer Nein-Seite.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no Q: or A: tag.</source>
        <translation>Vor „%1“ fehlt das Kürzel „Q:“ oder „A:“.</translation>
    </message>
    <message>
        <source>a node follows after the tree is complete.</source>
        <translation>Der Baum ist schon vollständig, aber es folgt noch ein Knoten.</translation>
    </message>
    <message>
        <source>the tree has more than 5 million nodes.</source>
        <translation>Der Baum hat mehr als 5 Millionen Knoten.</translation>
    </message>
    <message>
        <source>the tag has no text after it.</source>
        <translation>Nach dem Kürzel steht kein Text.</translation>
    </message>
    <message>
        <source>Reading was cancelled.</source>
        <translation>Das Lesen wurde abgebrochen.</translation>
    </message>
    <message>
        <source>the file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no Q: or A: tag, nor has any other line.</source>
        <translation>Vor „%1“ fehlt das Kürzel „Q:“ oder „A:“, wie auch in allen anderen Zeilen.</translation>
    </message>
    <message>
        <source>Line %1 was skipped as a title: &quot;%2&quot;.</source>
        <translation>Zeile %1 wurde als Titel übersprungen: „%2“.</translation>
    </message>
    <message>
        <source>Lines %1 to %2 were skipped as a title: &quot;%3&quot;.</source>
        <translation>Die Zeilen %1 bis %2 wurden als Titel übersprungen: „%3“.</translation>
    </message>
    <message>
        <source>(missing answer)</source>
        <translation>(fehlende Antwort)</translation>
    </message>
    <message>
        <source>&quot;%1&quot; gets &quot;%2&quot; on its empty yes side.</source>
        <translation>„%1“ bekommt „%2“ auf der leeren Ja-Seite.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; gets &quot;%2&quot; on its empty no side.</source>
        <translation>„%1“ bekommt „%2“ auf der leeren Nein-Seite.</translation>
    </message>
    <message>
        <source>the file nests deeper than %1 can be read.</source>
        <translation>Die Datei ist tiefer verschachtelt, als sich %1 lesen lässt.</translation>
    </message>
    <message>
        <source>this is not valid %1 (%2).</source>
        <translation>Das ist kein gültiges %1 (%2).</translation>
    </message>
    <message>
        <source>(missing question)</source>
        <translation>(fehlende Frage)</translation>
    </message>
    <message>
        <source>the tag has no text, and gets &quot;%1&quot;.</source>
        <translation>Das Kürzel hat keinen Text und bekommt „%1“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no Q: or A: tag, and becomes a question.</source>
        <translation>„%1“ hat kein Kürzel „Q:“ oder „A:“ und wird zur Frage.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no Q: or A: tag, and becomes an answer.</source>
        <translation>„%1“ hat kein Kürzel „Q:“ oder „A:“ und wird zur Antwort.</translation>
    </message>
    <message>
        <source>the answer &quot;%1&quot; becomes a question.</source>
        <translation>Die Antwort „%1“ wird zur Frage.</translation>
    </message>
    <message>
        <source>the question &quot;%1&quot; becomes an answer.</source>
        <translation>Die Frage „%1“ wird zur Antwort.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is put above &quot;%2&quot;, to join it to what follows.</source>
        <translation>„%1“ kommt über „%2“ und verbindet es mit dem, was folgt.</translation>
    </message>
    <message>
        <source>a node has no text.</source>
        <translation>Ein Knoten hat keinen Text.</translation>
    </message>
    <message>
        <source>a node has more than one text: &quot;%1&quot; and &quot;%2&quot;.</source>
        <translation>Ein Knoten hat mehr als einen Text: „%1“ und „%2“.</translation>
    </message>
    <message>
        <source>the question &quot;%1&quot; has more than two sides.</source>
        <translation>Die Frage „%1“ hat mehr als zwei Seiten.</translation>
    </message>
    <message>
        <source>the question &quot;%1&quot; has the same side twice.</source>
        <translation>Die Frage „%1“ hat dieselbe Seite zweimal.</translation>
    </message>
    <message>
        <source>the question &quot;%1&quot; has nothing on its yes side.</source>
        <translation>Die Frage „%1“ hat nichts auf ihrer Ja-Seite.</translation>
    </message>
    <message>
        <source>the question &quot;%1&quot; has nothing on its no side.</source>
        <translation>Die Frage „%1“ hat nichts auf ihrer Nein-Seite.</translation>
    </message>
    <message>
        <source>no question has two lines indented below it.</source>
        <translation>Unter keiner Frage stehen zwei eingerückte Zeilen.</translation>
    </message>
    <message>
        <source>a node refers to another (*). Write it out instead.</source>
        <translation>Ein Knoten verweist auf einen anderen (*). Schreibe ihn stattdessen aus.</translation>
    </message>
    <message>
        <source>a key is not a text.</source>
        <translation>Ein Schlüssel ist kein Text.</translation>
    </message>
    <message>
        <source>A tree can be lines tagged Q: and A:, JSON, YAML, XML, an indented outline, or bare lines whose questions end in &quot;?&quot;.</source>
        <translation>Ein Baum kann aus Zeilen mit Q: und A: bestehen, aus JSON, YAML, XML, einer eingerückten Gliederung oder aus bloßen Zeilen, deren Fragen auf „?“ enden.</translation>
    </message>
    <message>
        <source>this is a table. A tree has to be built from it first.</source>
        <translation>Das ist eine Tabelle. Aus ihr muss erst ein Baum gebaut werden.</translation>
    </message>
    <message>
        <source>the file is not text. Save it as plain text, in UTF-8.</source>
        <translation>Die Datei ist kein Text. Speichere sie als reinen Text in UTF-8.</translation>
    </message>
</context>
<context>
    <name>TreeKey</name>
    <message>
        <source>go to %1</source>
        <translation>weiter bei %1</translation>
    </message>
    <message>
        <source>%1 Yes</source>
        <translation>%1 Ja</translation>
    </message>
    <message>
        <source>%1 No</source>
        <translation>%1 Nein</translation>
    </message>
    <message>
        <source>Otherwise</source>
        <translation>Sonst</translation>
    </message>
</context>
<context>
    <name>TreeMerge</name>
    <message>
        <source>The merged tree would have more than 5 million nodes.</source>
        <translation>Der zusammengeführte Baum hätte mehr als 5 Millionen Knoten.</translation>
    </message>
</context>
<context>
    <name>VideoPoker</name>
    <message>
        <source>%1 is played without a joker.</source>
        <translation>%1 wird ohne Joker gespielt.</translation>
    </message>
</context>
<context>
    <name>WorldGame</name>
    <message>
        <source>A name can have at most %1 letters.</source>
        <translation>Ein Name kann höchstens %1 Zeichen haben.</translation>
    </message>
    <message>
        <source>A name needs a letter or a digit.</source>
        <translation>Ein Name braucht einen Buchstaben oder eine Ziffer.</translation>
    </message>
</context>
<context>
    <name>parlor::AdvisorCardsModel</name>
    <message>
        <source>No card yet</source>
        <translation>Noch keine Karte</translation>
    </message>
</context>
<context>
    <name>parlor::AdvisorPage</name>
    <message>
        <source>&amp;Practice</source>
        <translation>Ü&amp;ben</translation>
    </message>
    <message>
        <source>Your hand; ticked cards are held</source>
        <translation>Deine Hand; markierte Karten werden gehalten</translation>
    </message>
    <message>
        <source>Type a hand</source>
        <translation>Hand eintippen</translation>
    </message>
    <message>
        <source>&amp;Type a hand</source>
        <translation>Hand &amp;eintippen</translation>
    </message>
    <message>
        <source>&amp;Deal</source>
        <translation>&amp;Geben</translation>
    </message>
    <message>
        <source>&amp;Check</source>
        <translation>&amp;Prüfen</translation>
    </message>
    <message>
        <source>&amp;Next hand</source>
        <translation>&amp;Nächste Hand</translation>
    </message>
    <message>
        <source>Which cards would you hold?</source>
        <translation>Welche Karten hältst du?</translation>
    </message>
    <message>
        <source>1–5 hold a card, Enter checks</source>
        <translation>1–5 halten eine Karte, Eingabe prüft</translation>
    </message>
    <message numerus="yes">
        <source>Pick %n more card(s)</source>
        <translation>
            <numerusform>Wähle noch %n Karte</numerusform>
            <numerusform>Wähle noch %n Karten</numerusform>
        </translation>
    </message>
    <message>
        <source>Click cards in the deck, or type them like AS 10h</source>
        <translation>Karten anklicken oder eintippen, etwa AS 10h</translation>
    </message>
    <message>
        <source>Draw five new cards</source>
        <translation>Tausche alle fünf</translation>
    </message>
    <message>
        <source>Hold all five</source>
        <translation>Halte alle fünf</translation>
    </message>
    <message>
        <source>Hold %1</source>
        <translation>Halte %1</translation>
    </message>
    <message>
        <source>That is the best hold</source>
        <translation>Das ist die beste Wahl</translation>
    </message>
    <message>
        <source>There is a better hold</source>
        <translation>Es geht noch besser</translation>
    </message>
    <message>
        <source>Enter deals the next hand</source>
        <translation>Eingabe gibt die nächste Hand</translation>
    </message>
    <message>
        <source>Pays %1 · 1–5 hold, Enter deals</source>
        <translation>Zahlt %1 · 1–5 halten, Eingabe gibt</translation>
    </message>
    <message>
        <source>Discard %1</source>
        <translation>%1 abwerfen</translation>
    </message>
    <message>
        <source>In video poker you are dealt five cards, keep any of them, and draw once to replace the rest. The final hand earns the highest pay that applies. In Deuces Wild and Joker Poker, a two or the joker stands for any card.

Pick five cards from the deck, type them (`AS 10h Qd 4c Joker`), or deal. A sixth card replaces the outlined one. Parlor counts every possible draw for each of the 32 holds, and says why one is best. The **expected payout** is what a hold brings back on average, for a stake of 1.

Click the game&apos;s name for another of seven games, or a pay to change it. The same menu shows where the **return** comes from, where a purse is likely to go, and a **strategy card** to print.

In **Practice** the advice is hidden until you have chosen. It deals any hand, close decisions, or hands like your mistakes. After ten hands, or when you stop, you can try each mistake again. Records keeps what they cost.

| Key | Does |
|---|---|
| 1 to 5 | Hold a card, or let it go |
| Arrows, Space | Move among cards; hold or pick one |
| Enter, F5 | Deal; in practice, check your hold |
| Ctrl+T | Type a hand |
| Ctrl+R | Practice on or off |
| Ctrl+I | Return and purse |
| Ctrl+K | Strategy card |
| Ctrl+C | Copy the holds, for a spreadsheet |
</source>
        <translation>Beim Video-Poker bekommst du fünf Karten, hältst beliebig viele davon und tauschst die übrigen einmal. Die Endhand bringt den höchsten Gewinn, der auf sie zutrifft. Bei Deuces Wild und Joker Poker steht eine Zwei oder der Joker für jede Karte.

Wähle fünf Karten aus dem Stapel, tippe sie ein (`AS 10h Qd 4c Joker`) oder lass geben. Die Kürzel sind englisch: J Bube, Q Dame, K König, A Ass; c Kreuz, d Karo, h Herz, s Pik. Eine sechste Karte ersetzt die umrandete. Parlor zählt für jede der 32 Möglichkeiten jeden möglichen Tausch durch und sagt, warum eine die beste ist. Der **Erwartungswert** ist das, was eine Wahl bei einem Einsatz von 1 im Schnitt einbringt.

Klicke auf den Namen des Spiels, um ein anderes der sieben zu wählen, oder auf einen Gewinn, um ihn zu ändern. Dasselbe Menü zeigt, woher der **Rückfluss** kommt, wohin eine Kasse wahrscheinlich geht, und eine **Strategiekarte** zum Drucken.

Beim **Üben** bleibt der Rat verborgen, bis du gewählt hast. Es gibt beliebige Hände, knappe Fälle oder Hände wie deine Fehler. Nach zehn Händen, oder wenn du aufhörst, kannst du jeden Fehler noch einmal versuchen. Was sie kosten, steht in den Ergebnissen.

| Taste | Wirkung |
|---|---|
| 1 bis 5 | Karte halten oder freigeben |
| Pfeiltasten, Leertaste | Zu einer Karte gehen; sie halten oder wählen |
| Eingabe, F5 | Geben; beim Üben deine Wahl prüfen |
| Strg+T | Hand eintippen |
| Strg+R | Üben ein oder aus |
| Strg+I | Rückfluss und Kasse |
| Strg+K | Strategiekarte |
| Strg+C | Die Möglichkeiten für eine Tabellenkalkulation kopieren |
</translation>
    </message>
    <message>
        <source>R&amp;eview</source>
        <translation>&amp;Rückblick</translation>
    </message>
    <message>
        <source>Enter shows the review</source>
        <translation>Eingabe zeigt den Rückblick</translation>
    </message>
    <message>
        <source>&amp;Done</source>
        <translation>&amp;Fertig</translation>
    </message>
    <message numerus="yes">
        <source>Best hold in %1 of %n hand(s)</source>
        <translation>
            <numerusform>Beste Wahl: %1 von %n Hand</numerusform>
            <numerusform>Beste Wahl: %1 von %n Händen</numerusform>
        </translation>
    </message>
    <message>
        <source>Enter tries a hand again, Ctrl+R begins a new round</source>
        <translation>Eingabe: noch ein Versuch, Strg+R: neue Runde</translation>
    </message>
    <message>
        <source>Enter begins a new round</source>
        <translation>Eingabe beginnt eine neue Runde</translation>
    </message>
</context>
<context>
    <name>parlor::BackgroundJob</name>
    <message>
        <source>There is not enough memory for this. Close other programs, and try again.</source>
        <translation>Dafür reicht der Speicher nicht. Schließe andere Programme und versuche es noch einmal.</translation>
    </message>
    <message>
        <source>Parlor could not finish this: %1.</source>
        <translation>Parlor konnte das nicht abschließen: %1.</translation>
    </message>
    <message>
        <source>Parlor could not finish this.</source>
        <translation>Parlor konnte das nicht abschließen.</translation>
    </message>
</context>
<context>
    <name>parlor::BalanceModel</name>
    <message>
        <source>The start</source>
        <translation>Der Anfang</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Zug %1</translation>
    </message>
</context>
<context>
    <name>parlor::BalancePanel</name>
    <message>
        <source>Who is winning after each move; red is up and yellow is down</source>
        <translation>Wer nach jedem Zug vorn liegt; Rot ist oben, Gelb unten</translation>
    </message>
    <message>
        <source>Who was winning</source>
        <translation>Wer lag vorn</translation>
    </message>
    <message>
        <source>Who is winning</source>
        <translation>Wer liegt vorn</translation>
    </message>
    <message>
        <source>estimate</source>
        <translation>geschätzt</translation>
    </message>
    <message>
        <source>The graph begins with the first move.</source>
        <translation>Die Kurve beginnt mit dem ersten Zug.</translation>
    </message>
    <message>
        <source>Shown after the game, or now with Analysis.</source>
        <translation>Erscheint nach dem Spiel oder mit der Analyse.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Red&apos;s lead</source>
        <translation>Vorsprung von Rot</translation>
    </message>
    <message>
        <source>even</source>
        <translation>ausgeglichen</translation>
    </message>
    <message>
        <source>mistake</source>
        <translation>Fehler</translation>
    </message>
</context>
<context>
    <name>parlor::BestBanner</name>
    <message>
        <source>A new best!</source>
        <translation>Neuer Rekord!</translation>
    </message>
    <message>
        <source>A new best for %1!</source>
        <translation>Neuer Rekord für %1!</translation>
    </message>
</context>
<context>
    <name>parlor::BestsTable</name>
    <message>
        <source>Personal bests</source>
        <translation>Persönliche Rekorde</translation>
    </message>
</context>
<context>
    <name>parlor::BoardModel</name>
    <message>
        <source>Drop in column %1</source>
        <translation>In Spalte %1 werfen</translation>
    </message>
    <message>
        <source>Pop column %1</source>
        <translation>Aus Spalte %1 ziehen</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>Links drehen</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>Rechts drehen</translation>
    </message>
    <message>
        <source>Claim a draw</source>
        <translation>Remis fordern</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Passen</translation>
    </message>
    <message>
        <source>Column %1, row %2: empty</source>
        <translation>Spalte %1, Reihe %2: leer</translation>
    </message>
    <message>
        <source>Column %1, row %2: red, in the winning line</source>
        <translation>Spalte %1, Reihe %2: rot, in der Gewinnlinie</translation>
    </message>
    <message>
        <source>Column %1, row %2: yellow, in the winning line</source>
        <translation>Spalte %1, Reihe %2: gelb, in der Gewinnlinie</translation>
    </message>
    <message>
        <source>Column %1, row %2: red</source>
        <translation>Spalte %1, Reihe %2: rot</translation>
    </message>
    <message>
        <source>Column %1, row %2: yellow</source>
        <translation>Spalte %1, Reihe %2: gelb</translation>
    </message>
    <message>
        <source>a good move</source>
        <translation>ein guter Zug</translation>
    </message>
    <message>
        <source>the mistake</source>
        <translation>der Fehler</translation>
    </message>
    <message>
        <source>red would win here</source>
        <translation>Rot würde hier gewinnen</translation>
    </message>
    <message>
        <source>yellow would win here</source>
        <translation>Gelb würde hier gewinnen</translation>
    </message>
    <message>
        <source>red plays here next</source>
        <translation>Rot spielt als Nächstes hier</translation>
    </message>
    <message>
        <source>yellow plays here next</source>
        <translation>Gelb spielt als Nächstes hier</translation>
    </message>
    <message>
        <source>worth a look</source>
        <translation>einen Blick wert</translation>
    </message>
</context>
<context>
    <name>parlor::BoardPlayersPanel</name>
    <message>
        <source>%1 W · %2 L · %3 T</source>
        <extracomment>Wins, losses and ties.</extracomment>
        <translation>%1 S · %2 N · %3 R</translation>
    </message>
    <message>
        <source>Streak %1, best %2</source>
        <translation>Serie %1, beste %2</translation>
    </message>
    <message>
        <source>Kept discs: %1 of %2</source>
        <translation>Behalten: %1 von %2</translation>
    </message>
    <message>
        <source>Rung %1 · %2</source>
        <translation>Sprosse %1 · %2</translation>
    </message>
</context>
<context>
    <name>parlor::BoardView</name>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
</context>
<context>
    <name>parlor::Breadcrumbs</name>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>%1 yes</source>
        <translation>%1 ja</translation>
    </message>
    <message>
        <source>%1 no</source>
        <translation>%1 nein</translation>
    </message>
    <message numerus="yes">
        <source>Top (%Ln more)</source>
        <translation>
            <numerusform>Anfang (%Ln weitere)</numerusform>
            <numerusform>Anfang (%Ln weitere)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlor::CardPainter</name>
    <message>
        <source>Four-&amp;colour cards</source>
        <translation>Vierfarbige &amp;Karten</translation>
    </message>
</context>
<context>
    <name>parlor::ChangePreview</name>
    <message>
        <source>What would change</source>
        <translation>Was sich ändern würde</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Wird berechnet…</translation>
    </message>
</context>
<context>
    <name>parlor::ChartMenu</name>
    <message>
        <source>Show &amp;full screen</source>
        <translation>Als &amp;Vollbild zeigen</translation>
    </message>
    <message>
        <source>&amp;Copy as picture</source>
        <translation>Als Bild &amp;kopieren</translation>
    </message>
    <message>
        <source>The chart is on the clipboard.</source>
        <translation>Das Diagramm liegt in der Zwischenablage.</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Drucken…</translation>
    </message>
    <message>
        <source>&amp;Save as picture…</source>
        <translation>Als Bild &amp;speichern…</translation>
    </message>
</context>
<context>
    <name>parlor::ChartPoints</name>
    <message>
        <source>%1: %2</source>
        <extracomment>A column&apos;s title, and a value of it.</extracomment>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>parlor::ChartScreen</name>
    <message>
        <source>The arrow keys show the values · Esc goes back</source>
        <translation>Die Pfeiltasten zeigen die Werte · Esc führt zurück</translation>
    </message>
</context>
<context>
    <name>parlor::ChartView</name>
    <message>
        <source>Show, copy, print or save the chart</source>
        <translation>Diagramm zeigen, kopieren, drucken oder speichern</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>The name of a chart&apos;s bar, and its value.</extracomment>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>parlor::CheckUpPanel</name>
    <message>
        <source>Check-up</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Questions that were already asked on the way to them</source>
        <translation>Fragen, die auf dem Weg dorthin schon gestellt wurden</translation>
    </message>
    <message>
        <source>Answers that take more than 20 questions to reach</source>
        <translation>Antworten, zu denen mehr als 20 Fragen führen</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Prüfung läuft…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln repeated answer(s)</source>
        <translation>
            <numerusform>%Ln doppelte Antwort</numerusform>
            <numerusform>%Ln doppelte Antworten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln repeated question(s)</source>
        <translation>
            <numerusform>%Ln doppelte Frage</numerusform>
            <numerusform>%Ln doppelte Fragen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln answer(s) too deep</source>
        <translation>
            <numerusform>%Ln Antwort zu tief</numerusform>
            <numerusform>%Ln Antworten zu tief</numerusform>
        </translation>
    </message>
    <message>
        <source>Mend all…</source>
        <translation>Alle beheben…</translation>
    </message>
    <message>
        <source>Keep this one…</source>
        <translation>Diese behalten…</translation>
    </message>
    <message>
        <source>Drop this one…</source>
        <translation>Diese streichen…</translation>
    </message>
    <message>
        <source>Rebuild here…</source>
        <translation>Hier umbauen…</translation>
    </message>
    <message>
        <source>No repeats, nothing too deep.</source>
        <translation>Nichts doppelt, nichts zu tief.</translation>
    </message>
</context>
<context>
    <name>parlor::ClassTab</name>
    <message>
        <source>Open tallies…</source>
        <translation>Zählungen öffnen…</translation>
    </message>
    <message>
        <source>Save tallies as CSV…</source>
        <translation>Zählungen als CSV speichern…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Rename group…</source>
        <translation>Gruppe umbenennen…</translation>
    </message>
    <message>
        <source>Remove group…</source>
        <translation>Gruppe entfernen…</translation>
    </message>
    <message>
        <source>Remove all groups…</source>
        <translation>Alle Gruppen entfernen…</translation>
    </message>
    <message>
        <source>These groups are there already.</source>
        <translation>Diese Gruppen sind schon da.</translation>
    </message>
    <message numerus="yes">
        <source>Added %n group(s).</source>
        <translation>
            <numerusform>%n Gruppe hinzugefügt.</numerusform>
            <numerusform>%n Gruppen hinzugefügt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Type each group&apos;s counts, or paste them</source>
        <translation>Tippe die Anzahlen ein, oder füge sie ein</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt);;All files (*)</source>
        <translation>Tabellen (*.csv *.tsv *.txt);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Our class</source>
        <translation>Unsere Klasse</translation>
    </message>
    <message>
        <source>Share of hands</source>
        <translation>Anteil der Hände</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Remove every group&apos;s tally?</source>
        <translation>Die Zählungen aller Gruppen entfernen?</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV-Dateien (*.csv)</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 wurde gespeichert.</translation>
    </message>
    <message>
        <source>The group&apos;s name</source>
        <translation>Name der Gruppe</translation>
    </message>
    <message>
        <source>Remove the tally of %1?</source>
        <translation>Die Zählung von %1 entfernen?</translation>
    </message>
    <message>
        <source>%1, group by group</source>
        <translation>%1 je Gruppe</translation>
    </message>
    <message numerus="yes">
        <source>%1 from %n group(s)</source>
        <translation>
            <numerusform>%1 von %n Gruppe</numerusform>
            <numerusform>%1 von %n Gruppen</numerusform>
        </translation>
    </message>
    <message>
        <source>Shuffle real cards, deal hands, and count each kind. Each group has a column.</source>
        <translation>Mischt echte Karten, gebt Hände und zählt jede Art. Jede Gruppe hat eine Spalte.</translation>
    </message>
</context>
<context>
    <name>parlor::ClassTallies</name>
    <message>
        <source>The sheet holds at most %1 groups.</source>
        <translation>Die Tabelle fasst höchstens %1 Gruppen.</translation>
    </message>
    <message>
        <source>These numbers do not fit from this cell on. Paste them higher up, or copy them with the names of the hands.</source>
        <translation>Ab dieser Zelle passen die Zahlen nicht hinein. Füge sie weiter oben ein, oder kopiere sie mit den Namen der Hände.</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <extracomment>A group&apos;s name, a kind of hand, and what is wrong with its count.</extracomment>
        <translation>%1, %2: %3</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Hand</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Erwartet</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>Gruppe %1</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>Hände</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>too few</source>
        <translation>zu wenig</translation>
    </message>
    <message>
        <source>fair</source>
        <translation>fair</translation>
    </message>
    <message>
        <source>unusual</source>
        <translation>auffällig</translation>
    </message>
    <message>
        <source>not fair</source>
        <translation>nicht fair</translation>
    </message>
    <message>
        <source>too even</source>
        <translation>zu glatt</translation>
    </message>
</context>
<context>
    <name>parlor::CompareDialog</name>
    <message>
        <source>Compare two trees</source>
        <translation>Zwei Bäume vergleichen</translation>
    </message>
    <message>
        <source>The two trees</source>
        <translation>Die beiden Bäume</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Vergleiche…</translation>
    </message>
    <message>
        <source>How the file “%1” differs from the open tree, “%2”.</source>
        <translation>Worin sich die Datei „%1“ vom offenen Baum „%2“ unterscheidet.</translation>
    </message>
    <message>
        <source>&amp;Previous difference</source>
        <translation>&amp;Voriger Unterschied</translation>
    </message>
    <message>
        <source>&amp;Next difference</source>
        <translation>&amp;Nächster Unterschied</translation>
    </message>
</context>
<context>
    <name>parlor::ComparisonModel</name>
    <message numerus="yes">
        <source>%Ln answer(s) added</source>
        <translation>
            <numerusform>%Ln Antwort hinzugefügt</numerusform>
            <numerusform>%Ln Antworten hinzugefügt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln answer(s) removed</source>
        <translation>
            <numerusform>%Ln Antwort entfernt</numerusform>
            <numerusform>%Ln Antworten entfernt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln text(s) changed</source>
        <translation>
            <numerusform>%Ln Text geändert</numerusform>
            <numerusform>%Ln Texte geändert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>yes and no swapped at %Ln question(s)</source>
        <translation>
            <numerusform>Ja und Nein bei %Ln Frage getauscht</numerusform>
            <numerusform>Ja und Nein bei %Ln Fragen getauscht</numerusform>
        </translation>
    </message>
    <message>
        <source>The two trees are the same</source>
        <translation>Die beiden Bäume sind gleich</translation>
    </message>
    <message>
        <source>Both trees</source>
        <translation>Beide Bäume</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>In der Datei</translation>
    </message>
    <message numerus="yes">
        <source>%Ln answer(s), the same in both</source>
        <translation>
            <numerusform>%Ln Antwort, in beiden gleich</numerusform>
            <numerusform>%Ln Antworten, in beiden gleich</numerusform>
        </translation>
    </message>
    <message>
        <source>yes: %1</source>
        <translation>ja: %1</translation>
    </message>
    <message>
        <source>no: %1</source>
        <translation>nein: %1</translation>
    </message>
    <message>
        <source>+ added</source>
        <translation>+ hinzugefügt</translation>
    </message>
    <message>
        <source>− removed</source>
        <translation>− entfernt</translation>
    </message>
    <message>
        <source>was “%1”</source>
        <translation>war „%1“</translation>
    </message>
    <message>
        <source>yes and no swapped</source>
        <translation>Ja und Nein getauscht</translation>
    </message>
</context>
<context>
    <name>parlor::Connect4Game</name>
    <message>
        <source>It is %1&apos;s turn.</source>
        <translation>Am Zug: %1.</translation>
    </message>
    <message>
        <source>A game can have at most %1 moves.</source>
        <translation>Eine Partie kann höchstens %1 Züge haben.</translation>
    </message>
</context>
<context>
    <name>parlor::Connect4Page</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Tipp</translation>
    </message>
    <message>
        <source>Ana&amp;lysis</source>
        <translation>Ana&amp;lyse</translation>
    </message>
    <message>
        <source>&amp;New game…</source>
        <translation>&amp;Neues Spiel…</translation>
    </message>
    <message>
        <source>F&amp;inish</source>
        <translation>A&amp;ufhören</translation>
    </message>
    <message>
        <source>&amp;Play again</source>
        <translation>No&amp;ch mal</translation>
    </message>
    <message>
        <source>Starting ends the game in progress.</source>
        <translation>Der Start beendet die laufende Partie.</translation>
    </message>
    <message>
        <source>Leave the game in progress?</source>
        <translation>Die laufende Partie verlassen?</translation>
    </message>
    <message>
        <source>Its moves will be lost.</source>
        <translation>Ihre Züge gehen verloren.</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>&amp;Copy game</source>
        <translation>Partie &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste game</source>
        <translation>Partie &amp;einfügen</translation>
    </message>
    <message>
        <source>Thanks for playing</source>
        <translation>Danke fürs Spielen</translation>
    </message>
    <message>
        <source>Enter sets up a new game</source>
        <translation>Eingabe: neues Spiel</translation>
    </message>
    <message>
        <source>Looking for the best move…</source>
        <translation>Suche den besten Zug…</translation>
    </message>
    <message>
        <source>The moves up to this position were copied.</source>
        <translation>Die Züge bis zu dieser Stellung wurden kopiert.</translation>
    </message>
    <message>
        <source>The game was not pasted. %1</source>
        <translation>Die Partie wurde nicht eingefügt. %1</translation>
    </message>
    <message>
        <source>Open the other game</source>
        <translation>Die andere Partie öffnen</translation>
    </message>
    <message>
        <source>Show threats</source>
        <translation>Drohungen zeigen</translation>
    </message>
    <message>
        <source>A small disc marks each cell that would finish a line of its colour.</source>
        <translation>Ein kleiner Stein markiert jedes Feld, das eine Linie seiner Farbe vollenden würde.</translation>
    </message>
    <message>
        <source>Copy a link to the solver site</source>
        <translation>Link zur Löser-Website kopieren</translation>
    </message>
    <message>
        <source>Set up a position…</source>
        <translation>Stellung aufbauen…</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was taken for a remark. If it holds moves, run them all together.</source>
        <translation>„%1“ wurde als Anmerkung gelesen. Falls es Züge sind, schreibe alle ohne Lücke.</translation>
    </message>
    <message>
        <source>Does this game count its columns from 0?</source>
        <translation>Zählt diese Partie die Spalten ab 0?</translation>
    </message>
    <message>
        <source>It has a 0, and Parlor counts from 1.</source>
        <translation>Sie enthält eine 0, und Parlor zählt ab 1.</translation>
    </message>
    <message>
        <source>Count from 0</source>
        <translation>Ab 0 zählen</translation>
    </message>
    <message>
        <source>Climb the ladder…</source>
        <translation>Die Leiter erklimmen …</translation>
    </message>
    <message>
        <source>Next rung</source>
        <translation>Aufsteigen</translation>
    </message>
</context>
<context>
    <name>parlor::Connect4SetupDialog</name>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Reihen</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>New game of Connect Four</source>
        <translation>Neue Partie Vier gewinnt</translation>
    </message>
    <message>
        <source>S&amp;wap colours</source>
        <translation>Farben &amp;tauschen</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>&amp;First move</source>
        <translation>&amp;Erster Zug</translation>
    </message>
    <message>
        <source>&amp;Columns</source>
        <translation>&amp;Spalten</translation>
    </message>
    <message>
        <source>R&amp;ows</source>
        <translation>Rei&amp;hen</translation>
    </message>
    <message>
        <source>A person</source>
        <translation>Ein Mensch</translation>
    </message>
    <message>
        <source>Red&apos;s name</source>
        <translation>Name von Rot</translation>
    </message>
    <message>
        <source>Yellow&apos;s name</source>
        <translation>Name von Gelb</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>&amp;Red</source>
        <translation>&amp;Rot</translation>
    </message>
    <message>
        <source>&amp;Yellow</source>
        <translation>&amp;Gelb</translation>
    </message>
    <message>
        <source>Who plays red</source>
        <translation>Wer spielt Rot</translation>
    </message>
    <message>
        <source>Who plays yellow</source>
        <translation>Wer spielt Gelb</translation>
    </message>
    <message>
        <source>Computer: %1</source>
        <translation>Computer: %1</translation>
    </message>
    <message>
        <source>Ladder %1: %2</source>
        <translation>Leiter %1: %2</translation>
    </message>
</context>
<context>
    <name>parlor::Connect4Wiring</name>
    <message>
        <source>This game cannot be opened. %1</source>
        <translation>Diese Partie lässt sich nicht öffnen. %1</translation>
    </message>
    <message>
        <source>The unfinished game could not be restored. %1</source>
        <translation>Die angefangene Partie ließ sich nicht wiederherstellen. %1</translation>
    </message>
    <message>
        <source>Connect Four</source>
        <translation>Vier gewinnt</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Your progress in the puzzles could not be restored. %1</source>
        <translation>Dein Fortschritt bei den Rätseln ließ sich nicht wiederherstellen. %1</translation>
    </message>
    <message>
        <source>Your place on the ladder could not be restored. %1</source>
        <translation>Dein Platz auf der Leiter ließ sich nicht wiederherstellen. %1</translation>
    </message>
</context>
<context>
    <name>parlor::ConvergenceModel</name>
    <message>
        <source>%1 after %2
95% of fair deals: %3 to %4</source>
        <translation>%2: %1
95&#xa0;% bei fairem Geben: %3 bis %4</translation>
    </message>
    <message>
        <source>%1 after %2</source>
        <translation>%2: %1</translation>
    </message>
</context>
<context>
    <name>parlor::ConvergencePanel</name>
    <message>
        <source>Hands dealt</source>
        <translation>Gegebene Hände</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>exakt</translation>
    </message>
    <message>
        <source>95% of fair deals</source>
        <translation>95&#xa0;% bei fairem Geben</translation>
    </message>
    <message>
        <source>%1 settles on %2</source>
        <translation>%1 nähert sich %2</translation>
    </message>
</context>
<context>
    <name>parlor::DealControls</name>
    <message>
        <source>Pace</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>10 a second</source>
        <translation>10 pro Sek.</translation>
    </message>
    <message>
        <source>1,000 a second</source>
        <translation>1.000 pro Sek.</translation>
    </message>
    <message>
        <source>Flat out</source>
        <translation>Vollgas</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>Hände</translation>
    </message>
    <message>
        <source>Until stopped</source>
        <translation>Bis zum Stopp</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>The same seed always deals the same hands.</source>
        <translation>Derselbe Startwert gibt immer dieselben Hände.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>Schrittweise</translation>
    </message>
</context>
<context>
    <name>parlor::DealStudy</name>
    <message>
        <source>Saved %1.</source>
        <translation>%1 wurde gespeichert.</translation>
    </message>
</context>
<context>
    <name>parlor::DealTab</name>
    <message>
        <source>&amp;New deal</source>
        <translation>&amp;Neu geben</translation>
    </message>
    <message>
        <source>&amp;Sort by</source>
        <translation>&amp;Sortieren nach</translation>
    </message>
    <message>
        <source>Ne&amp;xt hand</source>
        <translation>Nächste &amp;Hand</translation>
    </message>
    <message>
        <source>&amp;Deal</source>
        <translation>&amp;Geben</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>&amp;Go on</source>
        <translation>&amp;Weiter</translation>
    </message>
    <message>
        <source>Poker odds with %1 cards</source>
        <translation>Pokerchancen mit %1 Karten</translation>
    </message>
    <message>
        <source>Guess first</source>
        <translation>Erst schätzen</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>%1 · %2 cards</source>
        <translation>%1 · %2 Karten</translation>
    </message>
    <message>
        <source>%1 dealt · seed %2</source>
        <translation>%1 gegeben · Startwert %2</translation>
    </message>
    <message>
        <source>%1 of %2 cards in %3</source>
        <translation>%1 mit %2 Karten in %3</translation>
    </message>
    <message>
        <source>%1 billion hands a second</source>
        <translation>%1 Mrd. Hände pro Sekunde</translation>
    </message>
    <message>
        <source>%1 million hands a second</source>
        <translation>%1 Mio. Hände pro Sekunde</translation>
    </message>
    <message>
        <source>%1 a second</source>
        <translation>%1 pro Sek.</translation>
    </message>
    <message>
        <source>Dealing</source>
        <translation>Geben läuft</translation>
    </message>
    <message>
        <source>%1 · Esc stops</source>
        <translation>%1 · Esc stoppt</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 wird gelesen</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>%1 wird gespeichert</translation>
    </message>
    <message>
        <source>%1 · 1 to 4 deal more</source>
        <translation>%1 · 1 bis 4 geben mehr</translation>
    </message>
    <message>
        <source>%1 · Enter deals</source>
        <translation>%1 · Eingabe gibt</translation>
    </message>
    <message>
        <source>%1 · Enter goes on</source>
        <translation>%1 · Eingabe macht weiter</translation>
    </message>
    <message>
        <source>%1 · Enter pauses</source>
        <translation>%1 · Eingabe hält an</translation>
    </message>
</context>
<context>
    <name>parlor::DeckPicker</name>
    <message>
        <source>%1: %2</source>
        <extracomment>A card, and what has become of it: &quot;ace of spades: gone&quot;.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The deck</source>
        <translation>Das Kartenspiel</translation>
    </message>
</context>
<context>
    <name>parlor::Derivation</name>
    <message>
        <source>Choose a rank</source>
        <translation>Wähle einen Wert</translation>
    </message>
    <message>
        <source>Choose two of its four suits</source>
        <translation>Wähle zwei seiner vier Farben</translation>
    </message>
    <message>
        <source>Choose three of its four suits</source>
        <translation>Wähle drei seiner vier Farben</translation>
    </message>
    <message>
        <source>Choose another rank</source>
        <translation>Wähle einen anderen Wert</translation>
    </message>
    <message>
        <source>Choose its suit</source>
        <translation>Wähle seine Farbe</translation>
    </message>
    <message>
        <source>Choose one suit for all five cards</source>
        <translation>Wähle eine Farbe für alle fünf Karten</translation>
    </message>
    <message>
        <source>Choose five ranks, but none of the 10 straights</source>
        <translation>Wähle fünf Werte, aber keine der 10 Straßen</translation>
    </message>
    <message>
        <source>Give each a suit, but not all five the same</source>
        <translation>Gib jedem eine Farbe, aber nicht allen dieselbe</translation>
    </message>
    <message>
        <source>Give each of them any suit</source>
        <translation>Gib jedem davon irgendeine Farbe</translation>
    </message>
    <message>
        <source>Choose three other ranks</source>
        <translation>Wähle drei andere Werte</translation>
    </message>
    <message>
        <source>Choose two ranks</source>
        <translation>Wähle zwei Werte</translation>
    </message>
    <message>
        <source>Choose two suits for each of them</source>
        <translation>Wähle für jeden zwei Farben</translation>
    </message>
    <message>
        <source>Choose a third rank</source>
        <translation>Wähle einen dritten Wert</translation>
    </message>
    <message>
        <source>Choose two other ranks</source>
        <translation>Wähle zwei andere Werte</translation>
    </message>
    <message>
        <source>Choose five ranks in a row, from A–5 to 10–A</source>
        <translation>Wähle fünf Werte in Folge, von A–5 bis 10–A</translation>
    </message>
    <message>
        <source>Take all four of its suits</source>
        <translation>Nimm alle seine vier Farben</translation>
    </message>
    <message>
        <source>Choose five ranks in a row, from A–5 to 9–K</source>
        <translation>Wähle fünf Werte in Folge, von A–5 bis 9–K</translation>
    </message>
    <message>
        <source>Take the five highest ranks</source>
        <translation>Nimm die fünf höchsten Werte</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Formel</translation>
    </message>
    <message>
        <source>Ways</source>
        <translation>Wege</translation>
    </message>
    <message>
        <source>So far</source>
        <translation>Bisher</translation>
    </message>
</context>
<context>
    <name>parlor::DiagramView</name>
    <message>
        <source>Text of the node</source>
        <translation>Text des Knotens</translation>
    </message>
    <message>
        <source>Diagram of the question tree</source>
        <translation>Diagramm des Fragenbaums</translation>
    </message>
</context>
<context>
    <name>parlor::DiscRow</name>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Gelb</translation>
    </message>
</context>
<context>
    <name>parlor::DocumentStateBar</name>
    <message>
        <source>Open my own tree</source>
        <translation>Meinen Baum öffnen</translation>
    </message>
    <message>
        <source>Choose what to keep…</source>
        <translation>Wählen, was bleibt…</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>Nein, danke</translation>
    </message>
    <message>
        <source>Your own tree is not open, so lessons and edits are not saved by themselves.</source>
        <translation>Dein eigener Baum ist nicht geöffnet, darum werden Gelerntes und Änderungen nicht von selbst gespeichert.</translation>
    </message>
    <message>
        <source>Another program has changed “%1”, so your edits are not saved.</source>
        <translation>Ein anderes Programm hat „%1“ geändert, darum sind deine Änderungen nicht gespeichert.</translation>
    </message>
    <message>
        <source>That is right</source>
        <translation>Das stimmt</translation>
    </message>
    <message>
        <source>Swap every yes and no</source>
        <translation>Überall Ja und Nein tauschen</translation>
    </message>
    <message>
        <source>The file does not say which side is yes. For “%2”, is “%1” answered with yes?</source>
        <translation>Die Datei sagt nicht, welche Seite Ja ist. Gilt für „%2“ bei „%1“ ein Ja?</translation>
    </message>
    <message>
        <source>Your own tree has begun anew.</source>
        <translation>Dein eigener Baum hat neu begonnen.</translation>
    </message>
    <message>
        <source>Your own tree is damaged, and set aside as %1.</source>
        <translation>Dein eigener Baum ist beschädigt und als %1 beiseitegelegt.</translation>
    </message>
    <message numerus="yes">
        <source>Its newest whole version (%1) has %Ln answer(s).</source>
        <extracomment>%1 is a day and a time, such as &quot;Today, 14:05:09&quot;.</extracomment>
        <translation>
            <numerusform>Seine neueste heile Version (%1) hat %Ln Antwort.</numerusform>
            <numerusform>Seine neueste heile Version (%1) hat %Ln Antworten.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlor::EntriesPanel</name>
    <message>
        <source>Cards or a range</source>
        <translation>Karten oder eine Range</translation>
    </message>
    <message>
        <source>Dead</source>
        <translation>Tote</translation>
    </message>
    <message>
        <source>Dead cards: those that nobody can get</source>
        <translation>Tote Karten: die niemand bekommen kann</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
</context>
<context>
    <name>parlor::EquityBars</name>
    <message>
        <source>wins %1 · ties %2</source>
        <translation>Sieg %1 · geteilt %2</translation>
    </message>
</context>
<context>
    <name>parlor::EquityDetails</name>
    <message>
        <source>Details</source>
        <extracomment>Five tabs in a narrow row: keep each to one short word.</extracomment>
        <translation>Einzelheiten</translation>
    </message>
    <message>
        <source>Outs</source>
        <translation>Outs</translation>
    </message>
    <message>
        <source>Streets</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>Hände</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Raster</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>Call</translation>
    </message>
    <message>
        <source>Pot, with all bets</source>
        <translation>Pot mit allen Einsätzen</translation>
    </message>
    <message>
        <source>Bet to call</source>
        <translation>Einsatz zum Mitgehen</translation>
    </message>
    <message>
        <source>The reasons come here as soon as the hands can be dealt.</source>
        <translation>Hier stehen die Gründe, sobald sich die Hände geben lassen.</translation>
    </message>
    <message>
        <source>The equity of %1 after each next card</source>
        <translation>Die Equity von %1 nach jeder nächsten Karte</translation>
    </message>
    <message>
        <source>The equity of %1, street by street</source>
        <translation>Die Equity von %1, Runde für Runde</translation>
    </message>
    <message>
        <source>How often each hand is made</source>
        <translation>Wie oft jede Hand entsteht</translation>
    </message>
    <message>
        <source>The equity of each hand of %1</source>
        <translation>Die Equity jeder Hand von %1</translation>
    </message>
    <message>
        <source>Equity in % after each card</source>
        <translation>Equity in % nach jeder Karte</translation>
    </message>
    <message>
        <source>Share of hands</source>
        <translation>Anteil der Hände</translation>
    </message>
</context>
<context>
    <name>parlor::EquityPage</name>
    <message>
        <source>&amp;Add player</source>
        <translation>Spieler &amp;hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Remove player</source>
        <translation>Spieler &amp;entfernen</translation>
    </message>
    <message>
        <source>&amp;Stop counting</source>
        <translation>Zählen &amp;stoppen</translation>
    </message>
    <message>
        <source>Count e&amp;xactly</source>
        <translation>E&amp;xakt zählen</translation>
    </message>
    <message>
        <source>Share of the pot</source>
        <translation>Anteil am Pot</translation>
    </message>
    <message>
        <source>Stop (%1)</source>
        <translation>Stopp (%1)</translation>
    </message>
    <message>
        <source>In Texas Hold&apos;em each player has two cards, and all share a **board** of five: three at once (the flop), then the turn and the river. The best five cards win. A player&apos;s **equity** is their share of the pot over every way the cards can fall, with ties split.

Click a field, then pick its cards from the deck, or type them like `AhKh`. **Dead cards** are those that nobody can get. A **range** is all the hands that a player may have: type it, paint it on the grid, or take the best hands with the slider.

| Written | Means |
|---|---|
| `QQ`, `AKs`, `AKo`, `AK` | The pair; one suit; different suits; both |
| `QQ+`, `AJo+` | That pair and higher; AJo, AQo and AKo |
| `22-55`, `A2s-A5s`, `T9s-65s` | All between |
| `random` | Any two cards |

Commas join the parts. The tabs explain the selected player&apos;s equity; **outs** are the next cards that make them the favourite. A long count first shows a simulated figure, marked ≈.

| Key | Does |
|---|---|
| Enter | From a field to the deck or the grid |
| Arrows, Space | Move there; pick a card or a hand |
| Shift+arrows | Paint on the grid |
| Ctrl+N | Clear |
| Esc, F5 | Stop counting; count exactly |
| Ctrl+C | Copy the figures, for a spreadsheet |
</source>
        <translation>Bei Texas Hold’em hat jeder zwei Karten, und alle teilen sich ein **Board** aus fünf: drei auf einmal (der Flop), dann Turn und River. Die besten fünf Karten gewinnen. Die **Equity** ist der Anteil am Pot über alle Arten, wie die Karten fallen können; bei Gleichstand wird geteilt.

Klick ein Feld an und wähl seine Karten aus dem Stapel, oder tipp sie wie `AhKh`. **Tote Karten** kann niemand bekommen. Eine **Range** sind alle Hände, die jemand haben kann: Tipp sie, mal sie ins Raster oder nimm mit dem Regler die besten Hände.

| Geschrieben | Bedeutet |
|---|---|
| `QQ`, `AKs`, `AKo`, `AK` | Das Paar; eine Farbe; verschiedene Farben; beides |
| `QQ+`, `AJo+` | Dieses Paar und höhere; AJo, AQo und AKo |
| `22-55`, `A2s-A5s`, `T9s-65s` | Alle dazwischen |
| `random` | Zwei beliebige Karten |

Kommas verbinden die Teile. Die Reiter erklären die Equity des gewählten Spielers; **Outs** sind die nächsten Karten, die ihn zum Favoriten machen. Dauert das Zählen länger, erscheint zuerst ein simulierter Wert, markiert mit ≈.

| Taste | Wirkung |
|---|---|
| Enter | Vom Feld zum Stapel oder Raster |
| Pfeile, Leertaste | Dort bewegen; Karte oder Hand wählen |
| Umschalt+Pfeile | Im Raster malen |
| Strg+N | Leeren |
| Esc, F5 | Zählen stoppen; exakt zählen |
| Strg+C | Die Zahlen für eine Tabellenkalkulation kopieren |
</translation>
    </message>
    <message>
        <source>&amp;Clear</source>
        <translation>&amp;Leeren</translation>
    </message>
    <message>
        <source>Show the &amp;example</source>
        <translation>&amp;Beispiel zeigen</translation>
    </message>
    <message>
        <source>&amp;Copy table</source>
        <translation>Tabelle &amp;kopieren</translation>
    </message>
    <message>
        <source>The &amp;bars</source>
        <translation>Die Ba&amp;lken</translation>
    </message>
    <message>
        <source>The &amp;tab&apos;s chart</source>
        <translation>Das &amp;Diagramm des Reiters</translation>
    </message>
    <message>
        <source>Save table as &amp;CSV…</source>
        <translation>Tabelle als &amp;CSV speichern…</translation>
    </message>
    <message>
        <source>Stop</source>
        <extracomment>A short button that goes on to the exact figure.</extracomment>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Zählen</translation>
    </message>
    <message>
        <source>Who is ahead?</source>
        <translation>Wer liegt vorn?</translation>
    </message>
    <message>
        <source>Too many deals to count: narrow a range for exact figures</source>
        <translation>Zu viel zum Zählen: Exakt wird es mit engeren Ranges</translation>
    </message>
    <message>
        <source>Click a field, then pick its cards or type a range</source>
        <translation>Klick ein Feld an, wähl Karten oder tipp eine Range</translation>
    </message>
    <message>
        <source>Save table as CSV</source>
        <translation>Tabelle als CSV speichern</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV-Dateien (*.csv)</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 wurde gespeichert.</translation>
    </message>
</context>
<context>
    <name>parlor::EquityTables</name>
    <message>
        <source>Equity</source>
        <translation>Equity</translation>
    </message>
    <message>
        <source>95% margin</source>
        <translation>95-%-Fehlerspanne</translation>
    </message>
    <message>
        <source>%1 gets %2 of the pot on average: wins %3, ties %4.</source>
        <translation>%1 bekommt im Schnitt %2 des Pots: gewinnt %3, teilt %4.</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Gewinnt</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>Teilt</translation>
    </message>
    <message>
        <source>%1: cannot come</source>
        <translation>%1: kann nicht kommen</translation>
    </message>
    <message>
        <source>Next card</source>
        <translation>Nächste Karte</translation>
    </message>
    <message>
        <source>Changes the lead</source>
        <translation>Ändert die Führung</translation>
    </message>
    <message>
        <source>Pre-flop</source>
        <extracomment>The stages of a hand of Hold&apos;em.</extracomment>
        <translation>Preflop</translation>
    </message>
    <message>
        <source>Flop</source>
        <translation>Flop</translation>
    </message>
    <message>
        <source>Turn</source>
        <comment>poker</comment>
        <translation>Turn</translation>
    </message>
    <message>
        <source>River</source>
        <translation>River</translation>
    </message>
    <message>
        <source>Street</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Final hand</source>
        <translation>Endhand</translation>
    </message>
    <message>
        <source>%1: not held</source>
        <translation>%1: nicht dabei</translation>
    </message>
    <message>
        <source>Starting hand</source>
        <translation>Starthand</translation>
    </message>
</context>
<context>
    <name>parlor::EquityWiring</name>
    <message>
        <source>Equity</source>
        <translation>Equity</translation>
    </message>
</context>
<context>
    <name>parlor::ExampleHandsView</name>
    <message>
        <source>Example hands</source>
        <translation>Beispielhände</translation>
    </message>
    <message>
        <source>joker</source>
        <translation>Joker</translation>
    </message>
</context>
<context>
    <name>parlor::FairGame</name>
    <message>
        <source>Right: the deck was fair</source>
        <translation>Richtig: Der Stapel war fair</translation>
    </message>
    <message>
        <source>No: the deck was fair</source>
        <translation>Nein: Der Stapel war fair</translation>
    </message>
    <message>
        <source>Right: the deck was rigged</source>
        <translation>Richtig: Der Stapel war manipuliert</translation>
    </message>
    <message>
        <source>No: the deck was rigged</source>
        <translation>Nein: Der Stapel war manipuliert</translation>
    </message>
    <message>
        <source>Taken out: %1.</source>
        <translation>Herausgenommen: %1.</translation>
    </message>
    <message>
        <source>In the deck twice: %1.</source>
        <translation>Doppelt im Stapel: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Each hand came from a sorted deck, cut after only %n riffle(s).</source>
        <translation>
            <numerusform>Jede Hand kam aus einem sortierten Stapel, der nur %n-mal gemischt und dann abgehoben wurde.</numerusform>
            <numerusform>Jede Hand kam aus einem sortierten Stapel, der nur %n-mal gemischt und dann abgehoben wurde.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every difference was chance. One fair deck in 20 looks unusual, however long you deal.</source>
        <translation>Jeder Unterschied war Zufall. Einer von 20 fairen Stapeln wirkt auffällig, egal wie lange du gibst.</translation>
    </message>
    <message>
        <source>It takes about %1 to catch this 9 times in 10.</source>
        <translation>Es braucht etwa %1, um das in 9 von 10 Fällen zu entdecken.</translation>
    </message>
    <message>
        <source>It takes more than %1 to catch this 9 times in 10.</source>
        <translation>Es braucht mehr als %1, um das in 9 von 10 Fällen zu entdecken.</translation>
    </message>
    <message>
        <source>You decided after %1.</source>
        <translation>Dir genügten %1.</translation>
    </message>
</context>
<context>
    <name>parlor::FairTab</name>
    <message>
        <source>It is fair</source>
        <translation>Er ist fair</translation>
    </message>
    <message>
        <source>It is rigged</source>
        <translation>Er ist manipuliert</translation>
    </message>
    <message>
        <source>New deck</source>
        <translation>Neuer Stapel</translation>
    </message>
    <message>
        <source>Rig the deck…</source>
        <translation>Stapel manipulieren…</translation>
    </message>
    <message>
        <source>%1 · 1 to 4 deal more</source>
        <translation>%1 · 1 bis 4 geben mehr</translation>
    </message>
    <message>
        <source>%1 · F for fair, R for rigged</source>
        <translation>%1 · F: fair, R: manipuliert</translation>
    </message>
    <message>
        <source>Deal 100</source>
        <translation>100 geben</translation>
    </message>
    <message>
        <source>%1 dealt · seed %2</source>
        <translation>%1 gegeben · Startwert %2</translation>
    </message>
    <message>
        <source>Is this deck fair?</source>
        <translation>Ist dieser Stapel fair?</translation>
    </message>
    <message>
        <source>It may lack cards, have some twice, or be badly shuffled. Deal until you are sure: the ticks show what a fair deck gives.</source>
        <translation>Karten können fehlen, doppelt oder schlecht gemischt sein. Gib, bis du sicher bist: Die Striche zeigen einen fairen Stapel.</translation>
    </message>
    <message>
        <source>%1 dealt</source>
        <translation>%1 gegeben</translation>
    </message>
</context>
<context>
    <name>parlor::FeltView</name>
    <message>
        <source>The table</source>
        <translation>Der Tisch</translation>
    </message>
    <message>
        <source>Has the dealer&apos;s button</source>
        <translation>Hat den Dealer-Button</translation>
    </message>
    <message>
        <source>Has bet %1</source>
        <translation>Hat %1 gesetzt</translation>
    </message>
    <message>
        <source>Pot %1</source>
        <translation>Pot %1</translation>
    </message>
    <message>
        <source>Marked as a discard</source>
        <translation>Zum Tauschen markiert</translation>
    </message>
    <message>
        <source>D</source>
        <comment>the letter on the dealer&apos;s button</comment>
        <translation>D</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Checken</translation>
    </message>
    <message>
        <source>Out · %1</source>
        <translation>Raus · %1</translation>
    </message>
</context>
<context>
    <name>parlor::FindingsModel</name>
    <message>
        <source>At the top</source>
        <translation>Ganz oben</translation>
    </message>
    <message>
        <source>Yes to “%1”</source>
        <translation>Ja auf „%1“</translation>
    </message>
    <message>
        <source>No to “%1”</source>
        <translation>Nein auf „%1“</translation>
    </message>
    <message numerus="yes">
        <source>%Ln time(s)</source>
        <translation>
            <numerusform>%Ln-mal</numerusform>
            <numerusform>%Ln-mal</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln deep</source>
        <translation>
            <numerusform>Tiefe %Ln</numerusform>
            <numerusform>Tiefe %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln answer(s)</source>
        <translation>
            <numerusform>%Ln Antwort</numerusform>
            <numerusform>%Ln Antworten</numerusform>
        </translation>
    </message>
    <message>
        <source>gone for good</source>
        <translation>ganz weg</translation>
    </message>
    <message>
        <source>stays elsewhere</source>
        <translation>bleibt anderswo</translation>
    </message>
</context>
<context>
    <name>parlor::FirstHandPanel</name>
    <message>
        <source>Skip</source>
        <translation>Genug</translation>
    </message>
    <message>
        <source>Stop explaining (E)</source>
        <translation>Nicht mehr erklären (E)</translation>
    </message>
    <message>
        <source>Folding</source>
        <translation>Passen</translation>
    </message>
    <message>
        <source>You are out of this hand and lose only what you put in. Stay to the end of the next one to see the showdown.</source>
        <translation>Du bist aus dieser Hand heraus und verlierst nur deinen Einsatz. Bleib in der nächsten bis zum Ende, um den Showdown zu sehen.</translation>
    </message>
    <message>
        <source>The blinds</source>
        <translation>Die Blinds</translation>
    </message>
    <message>
        <source>Two players must put in %1 and %2, the blinds, so that there is a pot to win. On your turn, call to match the bet, raise it, or fold to give up.</source>
        <translation>Zwei Spieler müssen %1 und %2 setzen, die Blinds, damit es einen Pot gibt. Bist du dran, gehst du mit, erhöhst oder passt.</translation>
    </message>
    <message>
        <source>The draw</source>
        <translation>Der Tausch</translation>
    </message>
    <message>
        <source>Once, you may swap any of your cards. Keep those of the same rank, click the others, and draw. To keep all five, stand pat.</source>
        <translation>Einmal darfst du Karten tauschen. Behalte die mit gleichem Wert, klicke die anderen an und tausche. „Bedient“ behält alle fünf.</translation>
    </message>
    <message>
        <source>Last bets</source>
        <translation>Letzte Runde</translation>
    </message>
    <message>
        <source>Bets are now twice as large. If nobody has bet, you can check, which is free. K shows how good your hand is.</source>
        <translation>Die Einsätze sind jetzt doppelt so hoch. Hat niemand gesetzt, kannst du gratis checken. K zeigt, wie gut deine Hand ist.</translation>
    </message>
    <message>
        <source>The pot</source>
        <translation>Der Pot</translation>
    </message>
    <message>
        <source>Everyone else folded, so the pot is yours and nobody sees your cards.</source>
        <translation>Alle anderen haben gepasst. Der Pot gehört dir, und niemand sieht deine Karten.</translation>
    </message>
    <message>
        <source>Showdown</source>
        <translation>Showdown</translation>
    </message>
    <message>
        <source>The players who are left show their cards, and the best hand takes the pot. A beaten hand need not be shown. That is the whole game!</source>
        <translation>Wer noch dabei ist, zeigt seine Karten, und die beste Hand bekommt den Pot. Eine geschlagene Hand darf verdeckt bleiben. Das ist das ganze Spiel!</translation>
    </message>
</context>
<context>
    <name>parlor::GameReview</name>
    <message>
        <source>Press T to try the move again, or O to play on from here.</source>
        <translation>Mit T versuchst du den Zug neu, mit O spielst du ab hier weiter.</translation>
    </message>
</context>
<context>
    <name>parlor::GapPanel</name>
    <message>
        <source>&amp;Yes</source>
        <translation>&amp;Ja</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>&amp;Nein</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>With no question, the new answers are left out</source>
        <translation>Ohne Frage werden die neuen Antworten weggelassen</translation>
    </message>
    <message>
        <source>&amp;Question</source>
        <translation>&amp;Frage</translation>
    </message>
    <message>
        <source>For the new answer</source>
        <translation>Für die neue Antwort</translation>
    </message>
    <message>
        <source>A question is missing</source>
        <translation>Eine Frage fehlt</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>%1 has “%2” where the tree has “%3”. Which question tells them apart?</source>
        <translation>%1 hat „%2“, wo der Baum „%3“ hat. Welche Frage unterscheidet sie?</translation>
    </message>
</context>
<context>
    <name>parlor::GroupSharesModel</name>
    <message>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>%1: %2, or %3 of %4</source>
        <extracomment>A group&apos;s name, its share, its count, and all its hands.</extracomment>
        <translation>%1: %2, also %3 von %4</translation>
    </message>
</context>
<context>
    <name>parlor::GuessControls</name>
    <message>
        <source>Your turn</source>
        <translation>Du bist dran</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch mal</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Raten</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Richtig</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Was it another? Type it</source>
        <translation>Eine andere? Tipp sie ein</translation>
    </message>
    <message>
        <source>Your guess</source>
        <translation>Dein Tipp</translation>
    </message>
    <message>
        <source>C</source>
        <comment>the key for correct</comment>
        <translation>R</translation>
    </message>
    <message>
        <source>Y</source>
        <comment>the key for yes</comment>
        <translation>J</translation>
    </message>
    <message>
        <source>N</source>
        <comment>the key for no</comment>
        <translation>N</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>Kleiner</translation>
    </message>
    <message>
        <source>Higher</source>
        <translation>Größer</translation>
    </message>
</context>
<context>
    <name>parlor::GuessCountsModel</name>
    <message>
        <source>Secrets found at guess %1: %2</source>
        <translation>Im %1. Versuch gefundene Zahlen: %2</translation>
    </message>
    <message>
        <source>Guesses</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation>Zahlen</translation>
    </message>
</context>
<context>
    <name>parlor::GuessGame</name>
    <message>
        <source>You already know that it is higher than %1. That guess does not count.</source>
        <translation>Du weißt schon, dass sie größer als %1 ist. Dieser Tipp zählt nicht.</translation>
    </message>
    <message>
        <source>You already know that it is lower than %1. That guess does not count.</source>
        <translation>Du weißt schon, dass sie kleiner als %1 ist. Dieser Tipp zählt nicht.</translation>
    </message>
</context>
<context>
    <name>parlor::GuessPage</name>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Neues Spiel</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Verlauf</translation>
    </message>
    <message numerus="yes">
        <source>%n question(s)</source>
        <translation>
            <numerusform>%n Frage</numerusform>
            <numerusform>%n Fragen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n guess(es)</source>
        <translation>
            <numerusform>%n Versuch</numerusform>
            <numerusform>%n Versuche</numerusform>
        </translation>
    </message>
    <message>
        <source>## Guess the number

One side keeps a secret whole number, and the other guesses it. The answer to a guess is higher, lower or correct. Click a number on the board, or type it. Numbers that are ruled out fall away, and a guess at one of them does not count. A range of more than 100 numbers is shown as a line.

The best play is to guess the middle, which halves what is left: 7 guesses are always enough for 1 to 100, and 20 for a million. Stay within that for three stars, or within half as many again for two. **Why halving wins** replays your round beside the best one.

### The liar&apos;s game

The computer asks only whether your number is greater than another. You may lie once, twice or three times, as agreed. It finds the number all the same, and then points out your lies. The paler a stretch of the line, the more lies it would take.

### The range

Click one, type its two ends, such as `1 to 1000`, or open a text file that holds them.

### Keys

| Key | Does |
|---|---|
| Enter | Guesses, or plays again |
| Arrows, Space | On the board: move, guess |
| ↑ or →, ↓ or ←, C | Higher, lower, correct |
| Y, N | Yes, no |
| Backspace | Takes your last answer back |
</source>
        <translation>## Zahlenraten

Eine Seite denkt sich eine ganze Zahl, die andere errät sie. Die Antwort auf einen Tipp ist größer, kleiner oder richtig. Klicke auf eine Zahl der Tafel oder tippe sie ein. Ausgeschlossene Zahlen fallen weg, und ein Tipp auf eine von ihnen zählt nicht. Ein Bereich mit mehr als 100 Zahlen erscheint als Zahlenstrahl.

Am besten rätst du die Mitte, denn das halbiert den Rest: Für 1 bis 100 reichen immer 7 Versuche, für eine Million 20. Brauchst du nicht mehr, gibt es drei Sterne, bis zum Anderthalbfachen zwei. **Warum die Mitte?** spielt deine Runde neben der besten noch einmal ab.

### Das Lügenspiel

Der Computer fragt nur, ob deine Zahl größer ist als eine andere. Du darfst ein-, zwei- oder dreimal lügen, wie vereinbart. Er findet die Zahl trotzdem und zeigt dir dann deine Lügen. Je blasser ein Stück des Strahls, desto mehr Lügen wären dafür nötig.

### Der Bereich

Klicke einen an, tippe seine beiden Grenzen ein, etwa `1 - 1000`, oder öffne eine Textdatei, in der sie stehen.

### Tasten

| Taste | Wirkung |
|---|---|
| Eingabe | Raten oder noch mal spielen |
| Pfeile, Leertaste | Auf der Tafel: bewegen, raten |
| ↑ oder →, ↓ oder ←, R | Größer, kleiner, richtig |
| J, N | Ja, nein |
| Rücktaste | Deine letzte Antwort zurücknehmen |
</translation>
    </message>
    <message>
        <source>&amp;You guess</source>
        <translation>&amp;Du rätst</translation>
    </message>
    <message>
        <source>&amp;Computer guesses</source>
        <translation>&amp;Computer rät</translation>
    </message>
    <message>
        <source>&amp;Liar&apos;s game</source>
        <translation>&amp;Lügenspiel</translation>
    </message>
    <message>
        <source>&amp;Why halving wins</source>
        <translation>&amp;Warum die Mitte?</translation>
    </message>
    <message>
        <source>‹ Back</source>
        <translation>‹ Zurück</translation>
    </message>
    <message>
        <source>Click a number, or type it and press Enter</source>
        <translation>Zahl anklicken, oder tippen und Eingabe</translation>
    </message>
</context>
<context>
    <name>parlor::GuessWiring</name>
    <message>
        <source>Guess the number</source>
        <translation>Zahlenraten</translation>
    </message>
</context>
<context>
    <name>parlor::GuessingPresenter</name>
    <message>
        <source>Think of an object</source>
        <translation>Denk an einen Begriff</translation>
    </message>
    <message>
        <source>You win: teach me</source>
        <translation>Du gewinnst: Erklär’s mir</translation>
    </message>
    <message>
        <source>You win</source>
        <translation>Du gewinnst</translation>
    </message>
    <message>
        <source>The computer wins</source>
        <translation>Der Computer gewinnt</translation>
    </message>
    <message>
        <source>Enter plays again</source>
        <translation>Eingabe: noch mal</translation>
    </message>
    <message>
        <source>I win</source>
        <translation>Ich gewinne</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>Frage %1</translation>
    </message>
    <message>
        <source>My guess</source>
        <translation>Mein Tipp</translation>
    </message>
    <message>
        <source>Question %1 of %2 · you have won already</source>
        <translation>Frage %1 von %2 · du hast schon gewonnen</translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>Frage %1 von %2</translation>
    </message>
    <message>
        <source>Type, then press Enter</source>
        <translation>Eintippen, dann Eingabe</translation>
    </message>
    <message>
        <source>%1 yes · %2 no · Backspace goes back</source>
        <translation>%1 ja · %2 nein · Rücktaste zurück</translation>
    </message>
    <message>
        <source>%1 yes · %2 probably · %3 don&apos;t know · %4 probably not · %5 no</source>
        <translation>%1 ja · %2 vermutlich · %3 weiß nicht · %4 eher nicht · %5 nein</translation>
    </message>
    <message>
        <source>Great, I got it right!</source>
        <translation>Super, richtig geraten!</translation>
    </message>
    <message numerus="yes">
        <source>I found “%1” in %Ln turn(s).</source>
        <translation>
            <numerusform>Ich habe „%1“ in %Ln Zug gefunden.</numerusform>
            <numerusform>Ich habe „%1“ in %Ln Zügen gefunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>You got me! What is the name of your object?</source>
        <translation>Ich gebe auf! Woran hast du gedacht?</translation>
    </message>
    <message>
        <source>Your object</source>
        <translation>Dein Begriff</translation>
    </message>
    <message>
        <source>I know “%1” already.</source>
        <translation>„%1“ kenne ich schon.</translation>
    </message>
    <message>
        <source>We agreed on everything; I ran out of turns.</source>
        <translation>Wir waren uns in allem einig; mir sind nur die Züge ausgegangen.</translation>
    </message>
    <message>
        <source>Thank you! Now I know “%1”.</source>
        <translation>Danke! Jetzt kenne ich „%1“.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln answer(s) left</source>
        <translation>
            <numerusform>Noch %Ln Antwort</numerusform>
            <numerusform>Noch %Ln Antworten</numerusform>
        </translation>
    </message>
    <message>
        <source>I am %1 sure</source>
        <translation>Ich bin zu %1 sicher</translation>
    </message>
    <message numerus="yes">
        <source>%Ln likely answer(s) left</source>
        <translation>
            <numerusform>Noch %Ln Antwort denkbar</numerusform>
            <numerusform>Noch %Ln Antworten denkbar</numerusform>
        </translation>
    </message>
    <message>
        <source>Here we disagreed:</source>
        <translation>Hier waren wir uns nicht einig:</translation>
    </message>
    <message>
        <source>I guessed “%1”, and you said no.</source>
        <translation>Ich habe auf „%1“ getippt, und du hast Nein gesagt.</translation>
    </message>
    <message>
        <source>“%1” You said: %2. I have: %3.</source>
        <translation>„%1“ Du sagst: %2. Bei mir steht: %3.</translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more.</source>
        <translation>
            <numerusform>Und %Ln weitere Stelle.</numerusform>
            <numerusform>Und %Ln weitere Stellen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlor::HalvingDialog</name>
    <message>
        <source>Why halving wins</source>
        <translation>Warum die Mitte?</translation>
    </message>
    <message numerus="yes">
        <source>Guess the middle, and half of the numbers fall away, whatever the answer is. That way, %n guess(es) will always do.</source>
        <translation>
            <numerusform>Rate die Mitte, und bei jeder Antwort fällt die Hälfte der Zahlen weg. So reicht immer %n Versuch.</numerusform>
            <numerusform>Rate die Mitte, und bei jeder Antwort fällt die Hälfte der Zahlen weg. So reichen immer %n Versuche.</numerusform>
        </translation>
    </message>
    <message>
        <source>Show again</source>
        <translation>Noch mal zeigen</translation>
    </message>
    <message>
        <source>The round, guess by guess</source>
        <translation>Die Runde, Tipp für Tipp</translation>
    </message>
    <message>
        <source>How many guesses each secret takes</source>
        <translation>Wie viele Versuche jede Zahl braucht</translation>
    </message>
    <message>
        <source>Guesses</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>mean %1</source>
        <translation>Schnitt %1</translation>
    </message>
</context>
<context>
    <name>parlor::HandFileJob</name>
    <message>
        <source>Another file is still being read or saved. Wait for it, or press Stop.</source>
        <translation>Eine andere Datei wird noch gelesen oder gespeichert. Warte darauf oder drücke „Stopp“.</translation>
    </message>
</context>
<context>
    <name>parlor::HeldCardsView</name>
    <message>
        <source>Hold</source>
        <translation>Halten</translation>
    </message>
</context>
<context>
    <name>parlor::HoldsModel</name>
    <message>
        <source>Draw five</source>
        <translation>Fünf neue</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Halten</translation>
    </message>
    <message>
        <source>Expected payout</source>
        <translation>Zahlt im Schnitt</translation>
    </message>
    <message>
        <source>No hold pays more.</source>
        <translation>Keine Wahl bringt mehr.</translation>
    </message>
    <message>
        <source>%1 less than the best hold.</source>
        <translation>%1 weniger als die beste Wahl.</translation>
    </message>
</context>
<context>
    <name>parlor::HoldsPanel</name>
    <message>
        <source>All 32 holds, best first</source>
        <translation>Alle 32 Möglichkeiten, beste zuerst</translation>
    </message>
    <message>
        <source>Mark the cards that you would keep, then press Enter to see all 32 holds.</source>
        <translation>Markiere die Karten, die du halten würdest. Eingabe zeigt dann alle 32 Möglichkeiten.</translation>
    </message>
    <message>
        <source>Pick, type or deal five cards to see all 32 holds.</source>
        <translation>Wähle, tippe oder gib fünf Karten, um alle 32 Möglichkeiten zu sehen.</translation>
    </message>
</context>
<context>
    <name>parlor::LadderDialog</name>
    <message>
        <source>Opponents</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>The ladder</source>
        <translation>Die Leiter</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Win without help to move up.</source>
        <translation>Gewinne ohne Hilfe, um aufzusteigen.</translation>
    </message>
    <message>
        <source>Rung</source>
        <translation>Sprosse</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>How it plays</source>
        <translation>Spielweise</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Climbed</source>
        <translation>Geschafft</translation>
    </message>
    <message>
        <source>Up next</source>
        <translation>Als Nächstes</translation>
    </message>
</context>
<context>
    <name>parlor::LastHandView</name>
    <message>
        <source>Hand %1</source>
        <translation>Hand %1</translation>
    </message>
    <message>
        <source>The next hand will lie here.</source>
        <translation>Hier liegt gleich die nächste Hand.</translation>
    </message>
</context>
<context>
    <name>parlor::LessonDialog</name>
    <message>
        <source>&amp;Yes</source>
        <translation>&amp;Ja</translation>
    </message>
    <message>
        <source>Insert a question</source>
        <translation>Frage einfügen</translation>
    </message>
    <message>
        <source>Split an answer</source>
        <translation>Antwort aufteilen</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>&amp;Nein</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>The new question tells a new answer from everything under “%1”.</source>
        <translation>Die neue Frage unterscheidet eine neue Antwort von allem unter „%1“.</translation>
    </message>
    <message>
        <source>The new question tells a new answer from “%1”.</source>
        <translation>Die neue Frage unterscheidet eine neue Antwort von „%1“.</translation>
    </message>
    <message>
        <source>New &amp;answer</source>
        <translation>Neue &amp;Antwort</translation>
    </message>
    <message>
        <source>&amp;Question</source>
        <translation>&amp;Frage</translation>
    </message>
    <message>
        <source>For the new answer</source>
        <translation>Für die neue Antwort</translation>
    </message>
    <message>
        <source>Ideas from the &amp;World</source>
        <translation>Ideen aus der &amp;Welt</translation>
    </message>
</context>
<context>
    <name>parlor::MainMenus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Rules and keys</source>
        <translation>&amp;Regeln und Tasten</translation>
    </message>
    <message>
        <source>&amp;About Parlor</source>
        <translation>Über &amp;Parlor</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>&amp;Animations</source>
        <translation>&amp;Animationen</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>La&amp;nguage</source>
        <extracomment>Keep the English word in brackets, for someone who has chosen a language that they cannot read.</extracomment>
        <translation>Spra&amp;che (Language)</translation>
    </message>
</context>
<context>
    <name>parlor::MainWindow</name>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>%1: rules and keys</source>
        <translation>%1: Regeln und Tasten</translation>
    </message>
    <message>
        <source>About Parlor</source>
        <translation>Über Parlor</translation>
    </message>
    <message>
        <source>## Parlor %1

Four classic games that know the exact answer, and show it.

Ctrl+1, Ctrl+2 and so on open a page. F1 gives the rules and keys of the page that is open.

Your records, settings and question tree are kept in `%2`.

The translations are model-translated. The starter question tree is model-written, and is in English only.

Built with Qt %3 (under the GNU LGPL, version 3), SQLite and Highway.</source>
        <translation>## Parlor %1

Vier klassische Spiele, die die exakte Antwort kennen und sie auch zeigen.

Strg+1, Strg+2 und so weiter öffnen eine Seite. F1 zeigt die Regeln und Tasten der offenen Seite.

Deine Ergebnisse, deine Einstellungen und dein Fragenbaum liegen in `%2`.

Die Übersetzungen stammen von einem Sprachmodell. Auch den mitgelieferten Fragenbaum hat ein Sprachmodell geschrieben; es gibt ihn nur auf Englisch.

Erstellt mit Qt %3 (unter der GNU LGPL, Version 3), SQLite und Highway.</translation>
    </message>
    <message>
        <source>Your latest games are not stored yet.</source>
        <translation>Deine letzten Spiele sind noch nicht gespeichert.</translation>
    </message>
    <message>
        <source>&amp;Try again</source>
        <translation>&amp;Erneut versuchen</translation>
    </message>
    <message>
        <source>&amp;Quit and lose them</source>
        <translation>&amp;Beenden und verwerfen</translation>
    </message>
    <message>
        <source>### On every page

| Key | Does |
|---|---|
| F4 | Chooses who is playing. Each player&apos;s games wait for them. |
| F8 | Turns the sound off or on. The volume is in the View menu. |
| Ctrl+1 to Ctrl+9, Ctrl+0 | Open the pages, in the order of the list. |
</source>
        <translation>### Auf jeder Seite

| Taste | Wirkung |
|---|---|
| F4 | Wählt, wer spielt. Die Spiele der anderen warten auf sie. |
| F8 | Schaltet den Ton aus oder ein. Die Lautstärke steht im Menü Ansicht. |
| Strg+1 bis Strg+9, Strg+0 | Öffnen die Seiten in der Reihenfolge der Liste. |
</translation>
    </message>
</context>
<context>
    <name>parlor::ManyRuns</name>
    <message>
        <source>The number of runs must be a whole number from 1 to %1, not &quot;%2&quot;.</source>
        <translation>Die Anzahl der Läufe muss eine ganze Zahl von 1 bis %1 sein, nicht „%2“.</translation>
    </message>
</context>
<context>
    <name>parlor::MergeDialog</name>
    <message>
        <source>Merge files</source>
        <translation>Dateien zusammenführen</translation>
    </message>
    <message>
        <source>&amp;Merge</source>
        <translation>&amp;Zusammenführen</translation>
    </message>
    <message numerus="yes">
        <source>Reading %Ln file(s)…</source>
        <translation>
            <numerusform>Lese %Ln Datei…</numerusform>
            <numerusform>Lese %Ln Dateien…</numerusform>
        </translation>
    </message>
    <message>
        <source>The open tree keeps its words and its answers. The files stay as they are.</source>
        <translation>Der offene Baum behält seine Texte und Antworten. Die Dateien bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>What each file adds</source>
        <translation>Was jede Datei hinzufügt</translation>
    </message>
    <message numerus="yes">
        <source>%Ln new answer(s)</source>
        <translation>
            <numerusform>%Ln neue Antwort</numerusform>
            <numerusform>%Ln neue Antworten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln waiting for a question</source>
        <translation>
            <numerusform>%Ln wartet auf eine Frage</numerusform>
            <numerusform>%Ln warten auf eine Frage</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) not merged</source>
        <translation>
            <numerusform>%Ln Datei nicht übernommen</numerusform>
            <numerusform>%Ln Dateien nicht übernommen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlor::MergeModel</name>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>New answers</source>
        <translation>Neue Antworten</translation>
    </message>
    <message>
        <source>Which</source>
        <translation>Welche</translation>
    </message>
    <message>
        <source>Not merged. %1</source>
        <translation>Nicht übernommen. %1</translation>
    </message>
    <message>
        <source>Left out, for want of a question: %1</source>
        <translation>Weggelassen, da eine Frage fehlt: %1</translation>
    </message>
    <message>
        <source>Nothing new</source>
        <translation>Nichts Neues</translation>
    </message>
</context>
<context>
    <name>parlor::MissedKindsModel</name>
    <message>
        <source>%1 (%2)</source>
        <extracomment>A kind of hold, and how many wild cards were dealt.</extracomment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>The best hold was</source>
        <translation>Die beste Wahl war</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Verpasst</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
</context>
<context>
    <name>parlor::MistakesModel</name>
    <message>
        <source>Solved</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>Still open</source>
        <translation>Noch offen</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Hand</translation>
    </message>
    <message>
        <source>You kept</source>
        <translation>Du hieltest</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Second try</source>
        <translation>Zweiter Versuch</translation>
    </message>
</context>
<context>
    <name>parlor::MoveBar</name>
    <message>
        <source>Fill the boar&amp;d for me</source>
        <translation>B&amp;rett für mich füllen</translation>
    </message>
</context>
<context>
    <name>parlor::MoveButtons</name>
    <message>
        <source>&amp;Fold</source>
        <translation>&amp;Passen</translation>
    </message>
    <message>
        <source>&amp;Check or call</source>
        <translation>Checken oder &amp;mitgehen</translation>
    </message>
    <message>
        <source>Bet or &amp;raise</source>
        <translation>Setzen oder e&amp;rhöhen</translation>
    </message>
    <message>
        <source>&amp;Stand pat</source>
        <translation>&amp;Bedient</translation>
    </message>
    <message>
        <source>&amp;Draw</source>
        <translation>&amp;Tauschen</translation>
    </message>
    <message>
        <source>Skip to the &amp;end</source>
        <translation>Zum &amp;Ende springen</translation>
    </message>
    <message>
        <source>Next &amp;hand</source>
        <translation>Nächste &amp;Hand</translation>
    </message>
    <message>
        <source>Buy in for %1</source>
        <translation>Für %1 einkaufen</translation>
    </message>
    <message>
        <source>Next hand</source>
        <translation>Nächste Hand</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Tauschen</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>Mitgehen</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>Erhöhen</translation>
    </message>
    <message>
        <source>Check or fo&amp;ld when my turn comes</source>
        <translation>Checken oder passen, wenn ich &amp;dran bin</translation>
    </message>
    <message>
        <source>Check or c&amp;all when my turn comes</source>
        <translation>Checken oder mit&amp;gehen, wenn ich dran bin</translation>
    </message>
    <message>
        <source>&amp;Back to the endless table</source>
        <translation>&amp;Zurück zum Endlostisch</translation>
    </message>
    <message>
        <source>Endless table</source>
        <translation>Endlostisch</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch mal</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>Passen</translation>
    </message>
    <message>
        <source>Check or fold</source>
        <translation>Checken/passen</translation>
    </message>
    <message>
        <source>Call %1</source>
        <translation>Mitgehen %1</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Checken</translation>
    </message>
    <message>
        <source>When your turn comes</source>
        <translation>Wenn du dran bist</translation>
    </message>
</context>
<context>
    <name>parlor::MoveDialog</name>
    <message>
        <source>Move here</source>
        <translation>Hierher verschieben</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>&amp;Ja</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>&amp;Nein</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>E&amp;xchange the two instead</source>
        <translation>Stattdessen &amp;tauschen</translation>
    </message>
    <message>
        <source>everything under “%1”</source>
        <translation>alles unter „%1“</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>A new question must tell these apart:
• %1 (moves)
• %2

At the old place, the question “%3” goes.</source>
        <translation>Eine neue Frage muss beides unterscheiden:
• %1 (wird verschoben)
• %2

An der alten Stelle entfällt die Frage „%3“.</translation>
    </message>
    <message>
        <source>&amp;Question</source>
        <translation>&amp;Frage</translation>
    </message>
    <message>
        <source>For what moves</source>
        <translation>Für das Verschobene</translation>
    </message>
</context>
<context>
    <name>parlor::MovesPanel</name>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Go to the st&amp;art</source>
        <translation>Zum &amp;Anfang</translation>
    </message>
    <message>
        <source>One move &amp;back</source>
        <translation>Einen Zug &amp;zurück</translation>
    </message>
    <message>
        <source>One move &amp;forward</source>
        <translation>Einen Zug &amp;vor</translation>
    </message>
    <message>
        <source>Go to the &amp;end</source>
        <translation>Zum &amp;Ende</translation>
    </message>
    <message>
        <source>Play &amp;on from here</source>
        <translation>Ab &amp;hier weiterspielen</translation>
    </message>
    <message>
        <source>No moves yet.</source>
        <translation>Noch keine Züge.</translation>
    </message>
</context>
<context>
    <name>parlor::NewTableDialog</name>
    <message>
        <source>New table</source>
        <translation>Neuer Tisch</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Geben</translation>
    </message>
    <message>
        <source>&amp;Computers</source>
        <translation>&amp;Computer</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Stufe</translation>
    </message>
    <message>
        <source>Everyone starts again with %1 chips. If a hand is in play, you check or fold to its end, and it goes into the records.</source>
        <translation>Alle fangen wieder mit %1 Chips an. Läuft gerade eine Hand, schiebst oder passt du bis zu ihrem Ende, und sie kommt in die Ergebnisse.</translation>
    </message>
    <message>
        <source>Endless table</source>
        <translation>Endlostisch</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Turnier</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>Everyone starts with %1 chips, the blinds rise, and the last player with chips wins. It takes about a quarter of an hour. The endless table waits for you.</source>
        <translation>Alle beginnen mit %1 Chips, die Blinds steigen, und wer zuletzt noch Chips hat, gewinnt. Es dauert etwa eine Viertelstunde. Der Endlostisch wartet auf dich.</translation>
    </message>
    <message>
        <source>You leave the tournament that is under way, in the lowest place still open.</source>
        <translation>Du verlässt das laufende Turnier auf dem letzten noch freien Platz.</translation>
    </message>
</context>
<context>
    <name>parlor::NewTreeDialog</name>
    <message>
        <source>New tree</source>
        <translation>Neuer Baum</translation>
    </message>
    <message>
        <source>What should the new tree start from?</source>
        <translation>Womit soll der neue Baum beginnen?</translation>
    </message>
    <message>
        <source>The everyday things are in English. Your own tree stays as it is, under “Open my own tree” in the File menu.</source>
        <translation>Die Alltagsdinge sind auf Englisch. Dein eigener Baum bleibt, wie er ist; du findest ihn unter „Meinen Baum öffnen“ im Menü „Datei“.</translation>
    </message>
</context>
<context>
    <name>parlor::NodeActions</name>
    <message>
        <source>&amp;Edit text</source>
        <translation>&amp;Text bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Split answer…</source>
        <translation>Antwort &amp;aufteilen…</translation>
    </message>
    <message>
        <source>Split…</source>
        <translation>Aufteilen…</translation>
    </message>
    <message>
        <source>&amp;Insert question above…</source>
        <translation>&amp;Frage davor einfügen…</translation>
    </message>
    <message>
        <source>Insert…</source>
        <translation>Einfügen…</translation>
    </message>
    <message>
        <source>S&amp;wap yes and no</source>
        <translation>&amp;Ja und Nein tauschen</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Deletes this with its question; the other side takes the question&apos;s place</source>
        <translation>Löscht dies samt seiner Frage; die andere Seite rückt an die Stelle der Frage</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Auss&amp;chneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste over</source>
        <translation>&amp;Einfügen und ersetzen</translation>
    </message>
    <message>
        <source>&amp;Graft a file here…</source>
        <translation>&amp;Datei hier einsetzen…</translation>
    </message>
    <message>
        <source>Show &amp;only this branch</source>
        <translation>&amp;Nur diesen Zweig zeigen</translation>
    </message>
    <message>
        <source>Show &amp;higher levels</source>
        <translation>Höhere Ebenen &amp;zeigen</translation>
    </message>
    <message>
        <source>↑ Higher</source>
        <translation>↑ Höher</translation>
    </message>
    <message>
        <source>&amp;Expand all below</source>
        <translation>Alles darunter a&amp;ufklappen</translation>
    </message>
    <message>
        <source>&amp;Collapse all below</source>
        <translation>Alles darunter zukla&amp;ppen</translation>
    </message>
    <message>
        <source>&amp;Go to the top</source>
        <translation>Ganz nach &amp;oben</translation>
    </message>
    <message>
        <source>Mark to e&amp;xchange</source>
        <translation>Zum Tauschen &amp;markieren</translation>
    </message>
    <message>
        <source>E&amp;xchange with the marked node</source>
        <translation>&amp;Mit markiertem Knoten tauschen</translation>
    </message>
    <message>
        <source>Graft a tree</source>
        <translation>Baum einsetzen</translation>
    </message>
    <message>
        <source>Swap e&amp;very yes and no</source>
        <translation>Ü&amp;berall Ja und Nein tauschen</translation>
    </message>
    <message>
        <source>Mark to &amp;move</source>
        <translation>Zum &amp;Verschieben markieren</translation>
    </message>
    <message>
        <source>&amp;Move the marked node here…</source>
        <translation>Markierten Knoten hierher &amp;verschieben…</translation>
    </message>
    <message>
        <source>This text is too long to edit.</source>
        <translation>Dieser Text ist zu lang zum Bearbeiten.</translation>
    </message>
    <message>
        <source>It has %1 characters, and the limit is %2. Undo brings back what is cut off.</source>
        <translation>Er hat %1 Zeichen, die Grenze liegt bei %2. „Rückgängig“ holt das Abgeschnittene zurück.</translation>
    </message>
    <message>
        <source>Cut off the rest</source>
        <translation>Den Rest abschneiden</translation>
    </message>
    <message>
        <source>**Building.** Ctrl+K types a branch without the mouse: a line that ends in “?” is a question, and its yes side comes next. To move a branch, drag it, or press Ctrl+J on it and on its new place; you are asked for the question that joins it there. Edit &gt; Swap every yes and no mends a file that lists the no side first. A text can have up to 10,000 characters.

**Tidying.** The buttons below the check-up mend one finding, or all of its kind, after listing every answer that would go. Ctrl+B puts a branch&apos;s questions in a better order, as far as its answers&apos; replies are known. Ctrl+H finds and replaces. Each is one step to undo.</source>
        <translation>**Bauen.** Mit Strg+K tippst du einen Zweig ohne Maus ein: Eine Zeile, die auf „?“ endet, ist eine Frage, und ihre Ja-Seite kommt als Nächstes. Um einen Zweig zu verschieben, ziehe ihn oder drücke Strg+J auf ihm und an seiner neuen Stelle; du wirst nach der Frage gefragt, die ihn dort anschließt. Bearbeiten &gt; Überall Ja und Nein tauschen berichtigt eine Datei, in der die Nein-Seite zuerst steht. Ein Text darf bis zu 10.000 Zeichen haben.

**Aufräumen.** Die Schaltflächen unter der Prüfung beheben einen Befund oder alle seiner Art und nennen vorher jede Antwort, die entfallen würde. Strg+B bringt die Fragen eines Zweigs in eine bessere Reihenfolge, soweit Ja und Nein seiner Antworten bekannt sind. Strg+H sucht und ersetzt. Jedes davon lässt sich in einem Schritt rückgängig machen.</translation>
    </message>
    <message>
        <source>T&amp;ype a branch…</source>
        <translation>Zweig e&amp;intippen…</translation>
    </message>
    <message>
        <source>Re&amp;build shallower…</source>
        <translation>&amp;Zweig flacher bauen…</translation>
    </message>
    <message>
        <source>Find and rep&amp;lace…</source>
        <translation>Suchen u&amp;nd ersetzen…</translation>
    </message>
    <message>
        <source>Re&amp;arrange</source>
        <translation>U&amp;mordnen</translation>
    </message>
</context>
<context>
    <name>parlor::NodePanel</name>
    <message>
        <source>Text of the node</source>
        <translation>Text des Knotens</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message numerus="yes">
        <source>%Ln deep</source>
        <translation>
            <numerusform>Tiefe %Ln</numerusform>
            <numerusform>Tiefe %Ln</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlor::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>parlor::NumberBoard</name>
    <message>
        <source>Board of numbers</source>
        <translation>Zahlentafel</translation>
    </message>
</context>
<context>
    <name>parlor::NumberBoardModel</name>
    <message>
        <source>%1, my guess</source>
        <translation>%1, mein Tipp</translation>
    </message>
    <message>
        <source>%1, ruled out</source>
        <translation>%1, ausgeschlossen</translation>
    </message>
</context>
<context>
    <name>parlor::NumberLine</name>
    <message>
        <source>Number line</source>
        <translation>Zahlenstrahl</translation>
    </message>
    <message>
        <source>%1 to %2: %3</source>
        <translation>%1 bis %2: %3</translation>
    </message>
    <message>
        <source>No number is left</source>
        <translation>Keine Zahl ist übrig</translation>
    </message>
    <message>
        <source>no lie</source>
        <translation>keine Lüge</translation>
    </message>
    <message numerus="yes">
        <source>%n lie(s)</source>
        <translation>
            <numerusform>%n Lüge</numerusform>
            <numerusform>%n Lügen</numerusform>
        </translation>
    </message>
    <message>
        <source>one number left</source>
        <translation>noch eine Zahl</translation>
    </message>
    <message>
        <source>%1 numbers left</source>
        <translation>noch %1 Zahlen</translation>
    </message>
</context>
<context>
    <name>parlor::OddsFiles</name>
    <message>
        <source>&amp;Open hands…</source>
        <translation>Hände ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Save table as &amp;CSV…</source>
        <translation>Tabelle als &amp;CSV speichern…</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV-Dateien (*.csv)</translation>
    </message>
    <message>
        <source>Save table as &amp;JSON…</source>
        <translation>Tabelle als &amp;JSON speichern…</translation>
    </message>
    <message>
        <source>JSON files (*.json)</source>
        <translation>JSON-Dateien (*.json)</translation>
    </message>
    <message>
        <source>Save hand &amp;log…</source>
        <translation>&amp;Protokoll der Hände speichern…</translation>
    </message>
    <message>
        <source>Open a file of hands</source>
        <translation>Datei mit Händen öffnen</translation>
    </message>
    <message>
        <source>Files of hands (*.txt *.csv *.log);;All files (*)</source>
        <translation>Dateien mit Händen (*.txt *.csv *.log);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 wurde gespeichert.</translation>
    </message>
</context>
<context>
    <name>parlor::OddsPage</name>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Stopp</translation>
    </message>
    <message>
        <source>Poker odds</source>
        <translation>Poker-Chancen</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Guess first</source>
        <translation>Erst schätzen</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Aufdecken</translation>
    </message>
    <message>
        <source>&amp;Logarithmic scale</source>
        <translation>&amp;Logarithmische Skala</translation>
    </message>
    <message>
        <source>Parts of the lesson</source>
        <translation>Teile der Stunde</translation>
    </message>
    <message>
        <source>Deal</source>
        <comment>the name of a tab</comment>
        <translation>Geben</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Warum</translation>
    </message>
    <message>
        <source>Many runs</source>
        <translation>Viele Läufe</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>Was, wenn</translation>
    </message>
    <message>
        <source>Is it fair?</source>
        <translation>Ist es fair?</translation>
    </message>
    <message>
        <source>Our class</source>
        <translation>Unsere Klasse</translation>
    </message>
    <message>
        <source>This tab would give the exact values away. Reveal them when everyone has guessed.</source>
        <translation>Dieser Reiter würde die exakten Werte verraten. Decke sie auf, wenn alle geschätzt haben.</translation>
    </message>
    <message>
        <source>### Deal

Each hand comes from a freshly shuffled deck. Of seven cards, the best five count. The more hands you deal, the closer their shares come to the exact ones, which Parlor finds by counting every possible hand.

- **Step by step**, a pace, has buttons for 1 to 1,000 more hands. **Guess first** hides the exact values until you reveal them.
- **Bars** show the dealt shares, and ticks the exact ones. On the logarithmic scale, each line is ten times the one before.
- **The line** follows the selected hand. At any point, 95% of fair deals lie inside the band.
- **95% range** is where the dealt hands alone put the true share (Wilson&apos;s interval).
- **The verdict** above the table is a chi-square test. One fair deal in 20 looks a little unusual.
- **The seed** decides the hands: type the same one to deal them again, at any pace, on any computer.</source>
        <translation>### Geben

Jede Hand kommt aus einem frisch gemischten Stapel. Von sieben Karten zählen die besten fünf. Je mehr Hände du gibst, desto näher kommen ihre Anteile den exakten, für die Parlor jede mögliche Hand durchzählt.

- **Schrittweise**, ein Tempo, hat Schaltflächen für 1 bis 1.000 weitere Hände. **Erst schätzen** verbirgt die exakten Werte, bis du sie aufdeckst.
- **Balken** zeigen die gegebenen Anteile, Striche die exakten. Auf der logarithmischen Skala steht jede Linie für das Zehnfache der vorigen.
- **Die Kurve** folgt der gewählten Hand. Bei fairem Geben liegt sie an jeder Stelle in etwa 95&#xa0;% der Fälle im Band.
- Der **95-%-Bereich** zeigt, wo der wahre Anteil allein nach den gegebenen Händen liegt (Wilson-Intervall).
- **Das Urteil** über der Tabelle ist ein Chi-Quadrat-Test. Auch faires Geben wirkt in einem von 20 Fällen etwas auffällig.
- **Der Startwert** bestimmt die Hände: Tippe denselben ein, um sie noch einmal zu geben, in jedem Tempo und auf jedem Computer.</translation>
    </message>
    <message>
        <source>### The other tabs

- **Why** builds the count of a kind of hand, one choice at a time.
- **Many runs** repeats a deal. Make the runs longer, and their shares crowd together.
- **What if** changes the deck, or fixes cards that are in the hand or gone.
- **Is it fair?** deals from a deck that may be rigged, by Parlor or by you. Decide, and see the answer.
- **Our class** takes tallies from real cards: type them, paste them, or open a file.

A right click on a chart, or the Menu key, shows it full screen, or copies, prints or saves it.</source>
        <translation>### Die anderen Reiter

- **Warum** baut die Anzahl einer Art von Hand Wahl für Wahl auf.
- **Viele Läufe** wiederholt das Geben. Mach die Läufe länger, und ihre Anteile rücken zusammen.
- **Was, wenn** ändert den Stapel oder legt Karten fest, die auf der Hand oder weg sind.
- **Ist es fair?** gibt aus einem Stapel, den Parlor oder du manipuliert haben könnte. Entscheide, und sieh die Antwort.
- **Unsere Klasse** nimmt Zählungen mit echten Karten auf: Tippe sie ein, füge sie ein oder öffne eine Datei.

Ein Rechtsklick auf ein Diagramm oder die Menütaste zeigt es als Vollbild, kopiert, druckt oder speichert es.</translation>
    </message>
    <message>
        <source>&amp;Print report…</source>
        <translation>Bericht &amp;drucken…</translation>
    </message>
    <message>
        <source>Save report as PDF…</source>
        <translation>Bericht als PDF speichern…</translation>
    </message>
    <message>
        <source>&amp;Copy table</source>
        <translation>Tabelle &amp;kopieren</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>PDF-Dateien (*.pdf)</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 wurde gespeichert.</translation>
    </message>
    <message>
        <source>Next tab</source>
        <translation>Nächster Reiter</translation>
    </message>
    <message>
        <source>Previous tab</source>
        <translation>Voriger Reiter</translation>
    </message>
    <message>
        <source>Ctrl+G reveals the exact values</source>
        <translation>Strg+G deckt die exakten Werte auf</translation>
    </message>
    <message>
        <source>| Key | Does |
|---|---|
| Enter | What the main button says |
| Esc | Stop |
| F5 | Begin a new deal |
| 1 to 4 | Deal more hands |
| Ctrl+G | Guess first, or reveal |
| Ctrl+Tab | Go to the next tab |
| Up, Down | Select a kind of hand |
| Ctrl+L | Logarithmic or linear scale |
| Ctrl+C | Copy the table, for a spreadsheet |
| Ctrl+P | Print a report of the tab |
| Ctrl+O, Ctrl+S | Open and save hands or tallies |
| F, R | Decide that the deck is fair, or rigged |
</source>
        <translation>| Taste | Wirkung |
|---|---|
| Eingabe | Was auf der Hauptschaltfläche steht |
| Esc | Stopp |
| F5 | Neu geben |
| 1 bis 4 | Mehr Hände geben |
| Strg+G | Erst schätzen, oder aufdecken |
| Strg+Tab | Zum nächsten Reiter |
| ↑, ↓ | Eine Art von Hand wählen |
| Strg+L | Logarithmische oder lineare Skala |
| Strg+C | Die Tabelle für eine Tabellenkalkulation kopieren |
| Strg+P | Einen Bericht des Reiters drucken |
| Strg+O, Strg+S | Hände oder Zählungen öffnen und speichern |
| F, R | Entscheiden, dass der Stapel fair oder manipuliert ist |
</translation>
    </message>
</context>
<context>
    <name>parlor::OddsTablePanel</name>
    <message>
        <source>Dealt and exact shares</source>
        <translation>Gegebene und exakte Anteile</translation>
    </message>
    <message>
        <source>What do you expect?</source>
        <translation>Was erwartest du?</translation>
    </message>
</context>
<context>
    <name>parlor::PaceBar</name>
    <message>
        <source>&amp;Step</source>
        <translation>&amp;Schritt</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Pa&amp;use</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>Res&amp;ume</source>
        <translation>&amp;Weiter</translation>
    </message>
</context>
<context>
    <name>parlor::Page</name>
    <message>
        <source>Saved %1.</source>
        <translation>%1 wurde gespeichert.</translation>
    </message>
</context>
<context>
    <name>parlor::PastHandsTab</name>
    <message>
        <source>Past hands</source>
        <translation>Gespielte Hände</translation>
    </message>
    <message>
        <source>Play a hand of five-card draw, and your chips are charted here.</source>
        <translation>Spiel eine Hand Five Card Draw, dann erscheint hier die Kurve deiner Chips.</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Lesen</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Export…</translation>
    </message>
    <message>
        <source>Export the past hands</source>
        <translation>Gespielte Hände exportieren</translation>
    </message>
    <message>
        <source>Text files (*.txt)</source>
        <translation>Textdateien (*.txt)</translation>
    </message>
    <message>
        <source>%1, with Coach</source>
        <translation>%1, mit Coach</translation>
    </message>
    <message>
        <source>Folded</source>
        <translation>Gepasst</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Hand</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Beendet</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Gegen</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewinn</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Chips won, hand by hand</source>
        <translation>Gewonnene Chips, Hand für Hand</translation>
    </message>
    <message numerus="yes">
        <source>%1 in %Ln hand(s)</source>
        <translation>
            <numerusform>%1 in %Ln Hand</numerusform>
            <numerusform>%1 in %Ln Händen</numerusform>
        </translation>
    </message>
    <message>
        <source>Hand %1</source>
        <translation>Hand %1</translation>
    </message>
    <message>
        <source>The hands are saved in %1.</source>
        <translation>Die Hände wurden in %1 gespeichert.</translation>
    </message>
    <message>
        <source>Chips won</source>
        <translation>Gewonnene Chips</translation>
    </message>
</context>
<context>
    <name>parlor::PayTableDialog</name>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Drucken…</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>Rückfluss</translation>
    </message>
    <message>
        <source>Purse</source>
        <translation>Kasse</translation>
    </message>
    <message>
        <source>Strategy card</source>
        <translation>Strategiekarte</translation>
    </message>
    <message>
        <source>Each hand&apos;s chance and share of the return</source>
        <translation>Chance und Anteil am Rückfluss für jede Hand</translation>
    </message>
    <message>
        <source>Where a purse is likely to be</source>
        <translation>Wo die Kasse wahrscheinlich steht</translation>
    </message>
    <message>
        <source>the middle player</source>
        <translation>mittlerer Spieler</translation>
    </message>
    <message>
        <source>nine players in ten</source>
        <translation>neun von zehn Spielern</translation>
    </message>
    <message>
        <source>even</source>
        <translation>plus/minus null</translation>
    </message>
    <message>
        <source>The purse in figures</source>
        <translation>Die Kasse in Zahlen</translation>
    </message>
    <message>
        <source>Kinds of hold, best first</source>
        <translation>Arten zu halten, beste zuerst</translation>
    </message>
    <message>
        <source>Trying every hold of every hand…</source>
        <translation>Jede Wahl jeder Hand wird geprüft …</translation>
    </message>
    <message>
        <source>Perfect play returns %1 of what is staked. The variance is %2, so one hand&apos;s standard deviation is %3 stakes.</source>
        <translation>Bestes Spiel bringt %1 des Einsatzes zurück. Die Varianz ist %2, die Standardabweichung einer Hand also %3 Einsätze.</translation>
    </message>
    <message>
        <source>Hands played</source>
        <translation>Gespielte Hände</translation>
    </message>
    <message>
        <source>Stakes won or lost</source>
        <translation>Einsätze gewonnen oder verloren</translation>
    </message>
</context>
<context>
    <name>parlor::PayTableModel</name>
    <message>
        <source>Final hand</source>
        <translation>Endhand</translation>
    </message>
    <message>
        <source>Pays</source>
        <translation>Zahlt</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>The chance of each final hand, with the cards that are marked as held.</source>
        <translation>Die Chance auf jede Endhand mit den gehaltenen Karten.</translation>
    </message>
</context>
<context>
    <name>parlor::PayTablePanel</name>
    <message>
        <source>Pay table and chances</source>
        <translation>Gewinntabelle und Chancen</translation>
    </message>
    <message>
        <source>Perfect play returns %1</source>
        <translation>Bestes Spiel bringt %1</translation>
    </message>
    <message>
        <source>Returns %1</source>
        <translation>Rückfluss %1</translation>
    </message>
    <message>
        <source>%1 pays %2</source>
        <translation>%1 zahlt %2</translation>
    </message>
    <message>
        <source>&amp;Return and purse…</source>
        <translation>Rückfluss und &amp;Kasse…</translation>
    </message>
    <message>
        <source>&amp;Strategy card…</source>
        <translation>&amp;Strategiekarte…</translation>
    </message>
    <message>
        <source>Choose a game and a pay table</source>
        <translation>Spiel und Gewinntabelle wählen</translation>
    </message>
    <message>
        <source>&amp;Video poker game</source>
        <translation>&amp;Video-Poker-Spiel</translation>
    </message>
</context>
<context>
    <name>parlor::PickPanel</name>
    <message>
        <source>The deck; tick five cards</source>
        <translation>Der Stapel; markiere fünf Karten</translation>
    </message>
    <message>
        <source>Joker</source>
        <translation>Joker</translation>
    </message>
</context>
<context>
    <name>parlor::PickerPanel</name>
    <message>
        <source>Pick cards or a range</source>
        <translation>Karten oder eine Range wählen</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Range</source>
        <comment>poker</comment>
        <translation>Range</translation>
    </message>
    <message>
        <source>Take the best hands, in percent</source>
        <translation>Die besten Hände nehmen, in Prozent</translation>
    </message>
    <message>
        <source>The range of %1</source>
        <translation>Die Range von %1</translation>
    </message>
    <message>
        <source>for: %1</source>
        <translation>für: %1</translation>
    </message>
    <message>
        <source>best %1</source>
        <translation>beste %1</translation>
    </message>
    <message>
        <source>%1 of all</source>
        <translation>%1 aller</translation>
    </message>
</context>
<context>
    <name>parlor::PlacesPanel</name>
    <message>
        <source>Final places</source>
        <translation>Endstand</translation>
    </message>
</context>
<context>
    <name>parlor::PlayerDialog</name>
    <message>
        <source>Hide the pages with &amp;betting</source>
        <translation>Seiten mit Einsätzen aus&amp;blenden</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Animal</source>
        <translation>Tier</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
</context>
<context>
    <name>parlor::PlayerMenu</name>
    <message>
        <source>&amp;Player</source>
        <translation>S&amp;pieler</translation>
    </message>
    <message>
        <source>Hide the pages with &amp;betting</source>
        <translation>Seiten mit Einsätzen aus&amp;blenden</translation>
    </message>
    <message>
        <source>&amp;New player…</source>
        <translation>&amp;Neuer Spieler…</translation>
    </message>
    <message>
        <source>Name and badge</source>
        <translation>Name und Abzeichen</translation>
    </message>
    <message>
        <source>&amp;Give your name…</source>
        <translation>Namen ein&amp;geben…</translation>
    </message>
    <message>
        <source>Name and b&amp;adge…</source>
        <translation>Name und &amp;Abzeichen…</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Neuer Spieler</translation>
    </message>
</context>
<context>
    <name>parlor::PlayerPicker</name>
    <message>
        <source>Opens the list of players</source>
        <translation>Öffnet die Liste der Spieler</translation>
    </message>
    <message>
        <source>Playing now: %1</source>
        <translation>Jetzt spielt: %1</translation>
    </message>
</context>
<context>
    <name>parlor::PlayersPanel</name>
    <message>
        <source>&amp;Play as this player</source>
        <translation>Als dieser Spieler &amp;spielen</translation>
    </message>
    <message>
        <source>Re&amp;set…</source>
        <translation>&amp;Zurücksetzen…</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Löschen…</translation>
    </message>
    <message>
        <source>computer</source>
        <translation>Computer</translation>
    </message>
    <message>
        <source>playing now</source>
        <translation>spielt gerade</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Reset the player “%1”?</source>
        <translation>Spieler „%1“ zurücksetzen?</translation>
    </message>
    <message>
        <source>Their results in every game are forgotten for good.</source>
        <translation>Die Ergebnisse in allen Spielen werden für immer gelöscht.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Delete the player “%1”?</source>
        <translation>Spieler „%1“ löschen?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Name and b&amp;adge…</source>
        <translation>Name und &amp;Abzeichen…</translation>
    </message>
    <message>
        <source>Their name, their results and their unfinished games are forgotten for good.</source>
        <translation>Name, Ergebnisse und unbeendete Spiele werden für immer vergessen.</translation>
    </message>
</context>
<context>
    <name>parlor::PokerStudyWiring</name>
    <message>
        <source>Poker odds</source>
        <translation>Poker-Chancen</translation>
    </message>
    <message>
        <source>Draw advisor</source>
        <translation>Tauschberater</translation>
    </message>
    <message>
        <source>Draw practice</source>
        <translation>Tauschübung</translation>
    </message>
    <message>
        <source>The hand log is still being saved.</source>
        <translation>Das Protokoll der Hände wird noch gespeichert.</translation>
    </message>
    <message>
        <source>&amp;Stop saving</source>
        <translation>&amp;Nicht weiter speichern</translation>
    </message>
    <message>
        <source>The class&apos;s tallies could not be read. A copy of them is kept in the records.</source>
        <translation>Die Zählungen der Klasse ließen sich nicht lesen. Eine Kopie bleibt bei den Ergebnissen erhalten.</translation>
    </message>
</context>
<context>
    <name>parlor::PokerTablePage</name>
    <message>
        <source>&amp;Slow</source>
        <translation>&amp;Langsam</translation>
    </message>
    <message>
        <source>&amp;Normal</source>
        <translation>&amp;Normal</translation>
    </message>
    <message>
        <source>&amp;Fast</source>
        <translation>&amp;Schnell</translation>
    </message>
    <message>
        <source>&amp;Instant</source>
        <translation>S&amp;ofort</translation>
    </message>
    <message>
        <source>C&amp;oach</source>
        <translation>&amp;Coach</translation>
    </message>
    <message>
        <source>&amp;New table…</source>
        <translation>&amp;Neuer Tisch…</translation>
    </message>
    <message>
        <source>New table</source>
        <translation>Neuer Tisch</translation>
    </message>
    <message>
        <source>&amp;Mark a discard</source>
        <translation>&amp;Karte markieren</translation>
    </message>
    <message>
        <source>Card &amp;%1</source>
        <translation>Karte &amp;%1</translation>
    </message>
    <message>
        <source>&amp;Speed</source>
        <translation>Temp&amp;o</translation>
    </message>
    <message>
        <source>Enter buys in again</source>
        <translation>Eingabe holt neue Chips</translation>
    </message>
    <message>
        <source>Enter deals the next hand</source>
        <translation>Eingabe gibt die nächste Hand</translation>
    </message>
    <message>
        <source>1–5 mark a card, Enter draws, S stands pat</source>
        <translation>1–5 markieren, Eingabe tauscht, S bedient</translation>
    </message>
    <message>
        <source>Enter skips to the end</source>
        <translation>Eingabe springt zum Ende</translation>
    </message>
    <message>
        <source>F folds, C calls, R raises</source>
        <translation>F passt, C geht mit, R erhöht</translation>
    </message>
    <message>
        <source>C checks, B bets</source>
        <translation>C checkt, B setzt</translation>
    </message>
    <message>
        <source>C checks, R raises</source>
        <translation>C checkt, R erhöht</translation>
    </message>
    <message>
        <source>Discard %1</source>
        <translation>%1 abwerfen</translation>
    </message>
    <message>
        <source>Keep %1</source>
        <translation>%1 behalten</translation>
    </message>
    <message>
        <source>## Five-card draw

Everyone gets five cards and bets, may swap any of them once, and bets again. The best hand wins the pot, unless all but one have folded. The chips are only for play.

The two players left of the dealer&apos;s button **D** post blinds of 5 and 10; with two players, the button posts the 5. A bet or raise is 10 before the draw and 20 after it, and a round has at most four. A player who is all in can win from each of the others only as much as they put in; the rest forms a side pot.

### The hands, best first

Straight flush, four of a kind, full house, flush, straight, three of a kind, two pair, pair, high card. Between hands of one kind the higher cards win. Suits never break a tie.

</source>
        <translation>## Five Card Draw

Alle bekommen fünf Karten und setzen, dürfen einmal beliebig viele Karten tauschen und setzen noch einmal. Die beste Hand gewinnt den Pot, außer wenn alle bis auf einen gepasst haben. Die Chips sind nur Spielgeld.

Die beiden Spieler links vom Dealer-Button **D** setzen Blinds von 5 und 10; zu zweit setzt der Button die 5. Gesetzt oder erhöht wird vor dem Tausch um 10 und danach um 20, höchstens viermal pro Runde. Wer all-in ist, kann von jedem anderen nur so viel gewinnen, wie er selbst gesetzt hat; der Rest bildet einen Nebenpot.

### Die Hände, die beste zuerst

Straight Flush, Vierling, Full House, Flush, Straße, Drilling, Zwei Paare, Paar, Hohe Karte. Bei Händen derselben Art gewinnen die höheren Karten. Die Farbe entscheidet nie.

</translation>
    </message>
    <message>
        <source>At the showdown a hand that is already beaten is not shown, unless a player is all in. The Game menu can show yours all the same, and can explain a hand step by step.

</source>
        <translation>Beim Showdown wird eine schon geschlagene Hand nicht gezeigt, außer ein Spieler ist all-in. Über das Menü „Spiel“ kannst du deine trotzdem zeigen und dir eine Hand Schritt für Schritt erklären lassen.

</translation>
    </message>
    <message>
        <source>### The Coach

It shows exactly what your marked discards lead to, how often a call must win to pay, and what Expert would do in your seat, and why. Your chance is an estimate: how often you hold the best hand if nobody else folds, judged by the others&apos; bets and draws. After a hand it names the decision that cost most on average, however the cards fell. It knows only the cards that you can see.

</source>
        <translation>### Der Coach

Er zeigt exakt, wozu der Tausch deiner markierten Karten führt, wie oft du gewinnen musst, damit sich das Mitgehen lohnt, und was der Experte an deiner Stelle täte und warum. Deine Chance ist eine Schätzung: wie oft du die beste Hand hast, wenn niemand mehr passt, nach den Einsätzen und dem Tausch der anderen beurteilt. Nach einer Hand nennt er die Entscheidung, die im Schnitt am meisten kostet, egal wie die Karten fielen. Er kennt nur die Karten, die auch du siehst.

</translation>
    </message>
    <message>
        <source>### The Shark

It starts as Expert, watches how each player bets, draws and shows, and plays against their habits. It never sees a hidden card. It remembers your last hands against Sharks, and will tell you what it has noticed.

</source>
        <translation>### Der Hai

Er beginnt wie der Experte, beobachtet, wie jeder setzt, tauscht und was er zeigt, und spielt gegen diese Gewohnheiten. Eine verdeckte Karte sieht er nie. Er erinnert sich an deine letzten Hände gegen Haie und sagt dir, was er bemerkt hat.

</translation>
    </message>
    <message>
        <source>### Keys

| Key | Does |
|---|---|
| F | Folds; before your turn, chooses to check or fold |
| C | Checks or calls; before your turn, chooses to, unless the price rises |
| R or B | Bets or raises |
| 1 to 5 | Marks a card as a discard, or keeps it again |
| S | Stands pat: keeps all five |
| Enter | Draws, skips to the end of the hand, or deals the next |
| H | Shows or hides the Coach |
| K | Shows or hides the hand rankings |
| E | Explains the hand, or skips the explaining |
| N | Asks the Shark what it has noticed |
| T | Goes back to the endless table after a tournament |
</source>
        <translation>### Tasten

| Taste | Wirkung |
|---|---|
| F | Passen (Fold); bevor du dran bist: Checken oder Passen vorwählen |
| C | Checken oder mitgehen (Call); bevor du dran bist: vorwählen, solange der Preis nicht steigt |
| R oder B | Erhöhen (Raise) oder setzen (Bet) |
| 1 bis 5 | Eine Karte zum Tauschen markieren oder doch behalten |
| S | Bedient: alle fünf behalten |
| Eingabe | Tauschen, zum Ende der Hand springen oder die nächste geben |
| H | Den Coach ein- oder ausblenden |
| K | Die Rangfolge der Hände ein- oder ausblenden |
| E | Die Hand erklären oder damit aufhören |
| N | Den Hai fragen, was er bemerkt hat |
| T | Nach einem Turnier zurück zum Endlostisch |
</translation>
    </message>
    <message>
        <source>Sho&amp;w my beaten hands</source>
        <translation>Meine geschlagenen Hände ze&amp;igen</translation>
    </message>
    <message>
        <source>Chosen for your turn; F takes it back</source>
        <translation>Vorgewählt; F nimmt es zurück</translation>
    </message>
    <message>
        <source>Chosen for your turn; C takes it back</source>
        <translation>Vorgewählt; C nimmt es zurück</translation>
    </message>
    <message>
        <source>F or C chooses ahead of your turn</source>
        <translation>F oder C wählt schon vorab</translation>
    </message>
    <message>
        <source>K shows the rankings</source>
        <translation>K zeigt die Rangfolge</translation>
    </message>
    <message>
        <source>Enter starts another tournament, T goes back to the endless table</source>
        <translation>Eingabe startet ein neues Turnier, T führt zum Endlostisch</translation>
    </message>
    <message>
        <source>### Tournaments

**New table** also starts a tournament. Everyone has 500 chips, the blinds and bets rise every ten hands, and whoever has no chips is out. The last player left wins. You can stop at any time and go on another day; your chips at the endless table wait for you.

</source>
        <translation>### Turniere

**Neuer Tisch** startet auch ein Turnier. Alle haben 500 Chips, Blinds und Einsätze steigen alle zehn Hände, und wer keine Chips mehr hat, scheidet aus. Wer übrig bleibt, gewinnt. Du kannst jederzeit aufhören und an einem anderen Tag weiterspielen; deine Chips am Endlostisch warten auf dich.

</translation>
    </message>
</context>
<context>
    <name>parlor::PokerTableWiring</name>
    <message>
        <source>The saved table could not be read, so this is a new one. Your records are unchanged.</source>
        <translation>Der gespeicherte Tisch ließ sich nicht lesen, darum ist dies ein neuer. Deine Ergebnisse bleiben unverändert.</translation>
    </message>
    <message>
        <source>Five-card draw</source>
        <translation>Five Card Draw</translation>
    </message>
    <message>
        <source>Poker</source>
        <translation>Poker</translation>
    </message>
    <message>
        <source>Tournaments</source>
        <translation>Turniere</translation>
    </message>
</context>
<context>
    <name>parlor::PositionDialog</name>
    <message>
        <source>Set up a position</source>
        <translation>Stellung aufbauen</translation>
    </message>
    <message>
        <source>Next disc</source>
        <translation>Nächster Stein</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Ab hier spielen</translation>
    </message>
    <message>
        <source>Click an empty cell to drop a disc, and a disc to change its colour. A right click takes the top disc out.</source>
        <translation>Klicke auf ein leeres Feld, um einen Stein einzuwerfen, und auf einen Stein, um seine Farbe zu wechseln. Ein Rechtsklick nimmt den obersten heraus.</translation>
    </message>
    <message>
        <source>← → choose, Space drops, ↑ changes the next disc, ↓ takes one out</source>
        <translation>← → wählen, Leertaste wirft ein, ↑ wechselt den nächsten Stein, ↓ nimmt einen heraus</translation>
    </message>
</context>
<context>
    <name>parlor::PositionEditor</name>
    <message>
        <source>This disc is there from the start.</source>
        <translation>Dieser Stein ist von Anfang an da.</translation>
    </message>
    <message>
        <source>A game can end like this.</source>
        <translation>So kann eine Partie enden.</translation>
    </message>
    <message>
        <source>A game can reach this position. %1 is to move.</source>
        <translation>Diese Stellung ist möglich. %1 ist am Zug.</translation>
    </message>
    <message>
        <source>A game can reach this position, but only if %1 is to move.</source>
        <translation>Diese Stellung ist möglich, aber nur, wenn %1 am Zug ist.</translation>
    </message>
    <message>
        <source>column %1, row %2</source>
        <translation>Spalte %1, Reihe %2</translation>
    </message>
    <message>
        <source>The players take turns, so the one who began has as many discs as the other, or one more. %1 has %2, and %3 has %4.</source>
        <translation>Es wird abwechselnd gezogen: Wer angefangen hat, hat gleich viele Steine oder einen mehr. %1 hat %2, und %3 hat %4.</translation>
    </message>
    <message>
        <source>Both sides have a line, through %1 and through %2. The game would have ended with the first.</source>
        <translation>Beide Seiten haben eine Linie, durch %1 und durch %2. Mit der ersten wäre die Partie zu Ende gewesen.</translation>
    </message>
    <message>
        <source>The line through %1 would have ended the game before the last disc fell.</source>
        <translation>Die Linie durch %1 hätte die Partie vor dem letzten Stein beendet.</translation>
    </message>
    <message>
        <source>These discs cannot be dropped in turn. At best, %1 has no disc for move %2, because those that could come next are the other side&apos;s, as in %3.</source>
        <translation>Diese Steine lassen sich nicht abwechselnd einwerfen. Bestenfalls fehlt %1 ein Stein für Zug %2, denn alle, die als Nächstes kommen könnten, gehören der Gegenseite, etwa in %3.</translation>
    </message>
    <message>
        <source>No order of moves was found, but there are too many to try them all.</source>
        <translation>Es wurde keine Zugfolge gefunden, aber es gibt zu viele, um alle zu prüfen.</translation>
    </message>
</context>
<context>
    <name>parlor::PracticePanel</name>
    <message>
        <source>Which hands practice deals</source>
        <translation>Welche Hände beim Üben kommen</translation>
    </message>
    <message>
        <source>No mistakes yet, so here is a close decision.</source>
        <translation>Noch keine Fehler, daher eine knappe Entscheidung.</translation>
    </message>
    <message>
        <source>Keep the cards that pay most on average.</source>
        <translation>Halte die Karten, die im Schnitt am meisten bringen.</translation>
    </message>
    <message>
        <source>Right: it pays %1 on average.</source>
        <translation>Richtig: Das bringt im Schnitt %1.</translation>
    </message>
    <message>
        <source>Drawing five pays %1 more on average.</source>
        <translation>Fünf neue Karten zahlen im Schnitt %1 mehr.</translation>
    </message>
    <message>
        <source>Holding %1 pays %2 more on average.</source>
        <translation>%1 zu halten zahlt im Schnitt %2 mehr.</translation>
    </message>
    <message>
        <source>Your results will be kept in Records.</source>
        <translation>Wie du abschneidest, steht dann in den Ergebnissen.</translation>
    </message>
    <message numerus="yes">
        <source>Best hold in %1 of %n hand(s). Mistakes have cost %2 stakes in all.</source>
        <translation>
            <numerusform>Beste Wahl bei %1 von %n Hand. Fehler haben insgesamt %2 Einsätze gekostet.</numerusform>
            <numerusform>Beste Wahl bei %1 von %n Händen. Fehler haben insgesamt %2 Einsätze gekostet.</numerusform>
        </translation>
    </message>
    <message>
        <source>Any hand</source>
        <translation>Jede Hand</translation>
    </message>
    <message>
        <source>Close decisions</source>
        <translation>Knappe Fälle</translation>
    </message>
    <message>
        <source>Like my mistakes</source>
        <translation>Wie meine Fehler</translation>
    </message>
    <message>
        <source>Second try</source>
        <translation>Zweiter Versuch</translation>
    </message>
    <message>
        <source>Hand %1 of %2</source>
        <translation>Hand %1 von %2</translation>
    </message>
</context>
<context>
    <name>parlor::PrintPreview</name>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Drucken…</translation>
    </message>
    <message>
        <source>&amp;Save as PDF or PNG…</source>
        <translation>Als PDF oder PNG &amp;speichern…</translation>
    </message>
    <message>
        <source>Print preview</source>
        <translation>Druckvorschau</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>Hochformat</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>Querformat</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Orientation</source>
        <translation>Ausrichtung</translation>
    </message>
    <message>
        <source>Page shown</source>
        <translation>Gezeigte Seite</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s)</source>
        <translation>
            <numerusform>%Ln Seite</numerusform>
            <numerusform>%Ln Seiten</numerusform>
        </translation>
    </message>
    <message>
        <source>The printer did not take the pages. Check it, or save them as a PDF.</source>
        <translation>Der Drucker hat die Seiten nicht angenommen. Bitte den Drucker prüfen oder sie als PDF speichern.</translation>
    </message>
    <message>
        <source>Save as PDF or PNG</source>
        <translation>Als PDF oder PNG speichern</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>PDF-Dokumente (*.pdf)</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG-Bilder (*.png)</translation>
    </message>
    <message>
        <source>The PDF could not be made.</source>
        <translation>Das PDF konnte nicht erstellt werden.</translation>
    </message>
    <message>
        <source>One picture holds at most %1 pages. Save these as a PDF.</source>
        <translation>Ein Bild fasst höchstens %1 Seiten. Diese lassen sich als PDF speichern.</translation>
    </message>
    <message>
        <source>Page %L1 of %L2…</source>
        <translation>Seite %L1 von %L2…</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>No printer is set up. Add one, or save the pages as a PDF.</source>
        <translation>Es ist kein Drucker eingerichtet. Füge einen hinzu, oder speichere die Seiten als PDF.</translation>
    </message>
</context>
<context>
    <name>parlor::PurseModel</name>
    <message>
        <source>After %1 hands, nine purses in ten are between %2 and %4 stakes. The middle one is at %3, and %5 are ahead.</source>
        <translation>Nach %1 Händen stehen neun von zehn Kassen zwischen %2 und %4 Einsätzen. Die mittlere steht bei %3, und %5 sind im Plus.</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>Hände</translation>
    </message>
    <message>
        <source>Unlucky</source>
        <translation>Mit Pech</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>Lucky</source>
        <translation>Mit Glück</translation>
    </message>
    <message>
        <source>Ahead</source>
        <translation>Im Plus</translation>
    </message>
    <message>
        <source>Hands played</source>
        <translation>Gespielte Hände</translation>
    </message>
    <message>
        <source>One player in twenty ends lower.</source>
        <translation>Einer von zwanzig Spielern endet tiefer.</translation>
    </message>
    <message>
        <source>Half of all players end lower.</source>
        <translation>Die Hälfte aller Spieler endet tiefer.</translation>
    </message>
    <message>
        <source>One player in twenty ends higher.</source>
        <translation>Einer von zwanzig Spielern endet höher.</translation>
    </message>
    <message>
        <source>The chance of having won more than was staked.</source>
        <translation>Die Chance, mehr gewonnen als gesetzt zu haben.</translation>
    </message>
</context>
<context>
    <name>parlor::PuzzleSourcesPanel</name>
    <message>
        <source>Puzzles and lessons</source>
        <translation>Rätsel und Lektionen</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message numerus="yes">
        <source>%n due</source>
        <translation>
            <numerusform>%n fällig</numerusform>
            <numerusform>%n fällig</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n Tag</numerusform>
            <numerusform>%n Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>new</source>
        <translation>neu</translation>
    </message>
</context>
<context>
    <name>parlor::PuzzlesPage</name>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Tipp</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Zeig es mir</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Neuer Versuch</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Nächstes Rätsel</translation>
    </message>
</context>
<context>
    <name>parlor::QuestionTreeModel</name>
    <message numerus="yes">
        <source>%Ln answer(s)</source>
        <translation>
            <numerusform>%Ln Antwort</numerusform>
            <numerusform>%Ln Antworten</numerusform>
        </translation>
    </message>
    <message>
        <source>Question: %1, %2</source>
        <translation>Frage: %1, %2</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>Antwort: %1</translation>
    </message>
    <message>
        <source>Yes. %1</source>
        <translation>Ja. %1</translation>
    </message>
    <message>
        <source>No. %1</source>
        <translation>Nein. %1</translation>
    </message>
</context>
<context>
    <name>parlor::QuestionTreeView</name>
    <message>
        <source>Question tree</source>
        <translation>Fragenbaum</translation>
    </message>
</context>
<context>
    <name>parlor::QuestionsPage</name>
    <message>
        <source>The tree has changed, so a new round has begun.</source>
        <translation>Der Baum hat sich geändert, darum beginnt eine neue Runde.</translation>
    </message>
    <message>
        <source>You %1 · Computer %2</source>
        <translation>Du %1 · Computer %2</translation>
    </message>
    <message>
        <source>&amp;New round</source>
        <translation>&amp;Neue Runde</translation>
    </message>
    <message>
        <source>Show in the &amp;tree</source>
        <translation>Im &amp;Baum zeigen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln answer(s)</source>
        <translation>
            <numerusform>%Ln Antwort</numerusform>
            <numerusform>%Ln Antworten</numerusform>
        </translation>
    </message>
    <message>
        <source>%1</source>
        <extracomment>%1 is the size of the starter tree, which is not translated. Add that it is in English.</extracomment>
        <translation>%1, auf Englisch</translation>
    </message>
    <message>
        <source>&amp;World</source>
        <translation>&amp;Welt</translation>
    </message>
    <message>
        <source>The computer guesses, from all that it knows</source>
        <translation>Der Computer rät, mit allem, was er kennt</translation>
    </message>
    <message>
        <source>&amp;My tree</source>
        <translation>&amp;Mein Baum</translation>
    </message>
    <message>
        <source>The computer guesses, from the open question tree</source>
        <translation>Der Computer rät, mit dem geöffneten Fragenbaum</translation>
    </message>
    <message>
        <source>&amp;You guess</source>
        <translation>&amp;Du rätst</translation>
    </message>
    <message>
        <source>The computer thinks of a thing</source>
        <translation>Der Computer denkt an ein Ding</translation>
    </message>
    <message numerus="yes">
        <source>%Ln thing(s)</source>
        <translation>
            <numerusform>%Ln Ding</numerusform>
            <numerusform>%Ln Dinge</numerusform>
        </translation>
    </message>
    <message>
        <source>## World

Think of anything. The computer knows thousands of things, and has 20 questions and guesses to find yours. A wrong reply does not lose it the game. If it fails, you have won: name your thing, answer up to five more questions, and it knows it from then on. The Records page lists what it has learned, and can forget it.

## My tree

The computer knows only what is in the open question tree. To teach it, you give a question that tells your object from its closest answer. **Forgiving** takes five replies, copes with a wrong one, and remembers your replies. **Classic** walks straight down the tree with yes and no, and guesses once.

Your own tree is saved after every lesson. A file that you opened changes only when you save it. The tree that comes with Parlor is in English; File &gt; New tree lets you begin one in any language.

## You guess

The computer thinks of a thing, and you have 20 questions and guesses. Type a few words, such as “fly”, and pick one of the questions that appear; to guess, type the thing&apos;s name. Easy keeps to things that every child knows. A hint gives the question that tells you most.

## Keys

| Key | Does |
|---|---|
| Y or 1 | Yes |
| P or 2 | Probably |
| D, ? or 3 | Don&apos;t know |
| U or 4 | Probably not |
| N or 5 | No |
| Backspace | Takes the last reply back |
| ↑ ↓ | Choose a suggestion |
| Enter | Goes on, or plays again |
| F5 | New round |
| Ctrl+Z | Undoes the tree&apos;s last lesson |
| Ctrl+T | Shows this place in the tree |
</source>
        <translation>## Welt

Denk an irgendetwas. Der Computer kennt Tausende von Dingen und hat 20 Fragen und Tipps, um deines zu finden. Eine falsche Antwort bringt ihn nicht aus dem Tritt. Schafft er es nicht, hast du gewonnen: Nenne dein Ding, beantworte bis zu fünf weitere Fragen, und von da an kennt er es. Die Seite „Ergebnisse“ zeigt, was er gelernt hat; dort kann er es auch wieder vergessen.

## Mein Baum

Der Computer kennt nur, was im geöffneten Fragenbaum steht. Um ihm etwas beizubringen, nennst du eine Frage, die deinen Begriff von seiner ähnlichsten Antwort unterscheidet. **Tolerant** kennt fünf Antworten, verkraftet auch eine falsche und merkt sich deine Antworten. **Klassisch** geht mit Ja und Nein geradewegs den Baum hinab und rät einmal.

Dein eigener Baum wird gespeichert, sobald er etwas gelernt hat. Eine geöffnete Datei ändert sich erst, wenn du sie speicherst. Der mitgelieferte Baum ist auf Englisch; mit Datei &gt; Neuer Baum beginnst du einen in jeder Sprache.

## Du rätst

Der Computer denkt an ein Ding, und du hast 20 Fragen und Tipps. Tippe ein paar Wörter, etwa „fliegen“, und wähle eine der Fragen, die erscheinen; zum Raten tippst du den Namen des Dings. „Leicht“ bleibt bei Dingen, die jedes Kind kennt. Ein Hinweis nennt die Frage, die dir am meisten verrät.

## Tasten

| Taste | Wirkung |
|---|---|
| J oder 1 | Ja |
| V oder 2 | Vermutlich |
| W, ? oder 3 | Weiß nicht |
| E oder 4 | Eher nicht |
| N oder 5 | Nein |
| Rücktaste | Die letzte Antwort zurücknehmen |
| ↑ ↓ | Einen Vorschlag wählen |
| Eingabe | Weiter oder noch mal spielen |
| F5 | Neue Runde |
| Strg+Z | Zurücknehmen, was der Baum zuletzt gelernt hat |
| Strg+T | Zeigt diese Stelle im Baum |
</translation>
    </message>
</context>
<context>
    <name>parlor::QuestionsWiring</name>
    <message>
        <source>20 Questions</source>
        <translation>20 Fragen</translation>
    </message>
    <message>
        <source>Question tree</source>
        <translation>Fragenbaum</translation>
    </message>
</context>
<context>
    <name>parlor::QuickEntryDialog</name>
    <message>
        <source>Type a branch</source>
        <translation>Zweig eintippen</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>At the top</source>
        <translation>Ganz oben</translation>
    </message>
    <message>
        <source>Yes to “%1”</source>
        <translation>Ja auf „%1“</translation>
    </message>
    <message>
        <source>No to “%1”</source>
        <translation>Nein auf „%1“</translation>
    </message>
    <message>
        <source>Type a question that ends in “?”. The branch that is here goes to its no side.</source>
        <translation>Tippe eine Frage, die auf „?“ endet. Der Zweig, der hier steht, kommt auf ihre Nein-Seite.</translation>
    </message>
    <message>
        <source>Type an answer, or a question that ends in “?”, and press Enter.</source>
        <translation>Tippe eine Antwort oder eine Frage, die auf „?“ endet, und drücke die Eingabetaste.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln place(s) to fill</source>
        <translation>
            <numerusform>Noch %Ln Platz zu füllen</numerusform>
            <numerusform>Noch %Ln Plätze zu füllen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlor::RangeGridModel</name>
    <message>
        <source>%1: %2 of %3 hands</source>
        <translation>%1: %2 von %3 Händen</translation>
    </message>
    <message>
        <source>two %1</source>
        <translation>zwei %1</translation>
    </message>
    <message>
        <source>%1 and %2 of one suit</source>
        <translation>%1 und %2 in einer Farbe</translation>
    </message>
    <message>
        <source>%1 and %2 of different suits</source>
        <translation>%1 und %2 in verschiedenen Farben</translation>
    </message>
</context>
<context>
    <name>parlor::RangePanel</name>
    <message>
        <source>Range</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>&amp;Open a range…</source>
        <translation>Bereich ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Read the range from a text file</source>
        <translation>Den Bereich aus einer Textdatei lesen</translation>
    </message>
    <message>
        <source>Open a range</source>
        <translation>Bereich öffnen</translation>
    </message>
    <message>
        <source>Text files (*.txt *.csv);;All files (*)</source>
        <translation>Textdateien (*.txt *.csv);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Type the two ends, then press Enter</source>
        <translation>Tippe beide Grenzen ein und drücke Eingabe</translation>
    </message>
    <message>
        <source>Lies allowed</source>
        <translation>Erlaubte Lügen</translation>
    </message>
    <message numerus="yes">
        <source>Up to %n lie(s)</source>
        <translation>
            <numerusform>Bis zu %n Lüge</numerusform>
            <numerusform>Bis zu %n Lügen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
</context>
<context>
    <name>parlor::RankingsPanel</name>
    <message>
        <source>Best first</source>
        <translation>Rangfolge</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>The hands, best first</source>
        <translation>Die Hände, die beste zuerst</translation>
    </message>
    <message>
        <source>%1, your hand: %2</source>
        <translation>%1, deine Hand: %2</translation>
    </message>
    <message>
        <source>%1, such as %2</source>
        <translation>%1, zum Beispiel %2</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Deine</translation>
    </message>
</context>
<context>
    <name>parlor::Records</name>
    <message>
        <source>A computer player keeps its name.</source>
        <translation>Ein Computerspieler behält seinen Namen.</translation>
    </message>
    <message>
        <source>A name cannot be blank.</source>
        <translation>Ein Name darf nicht leer sein.</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>Ein Name kann höchstens %1 Zeichen haben.</translation>
    </message>
    <message>
        <source>Another player is already called %1.</source>
        <translation>Ein anderer Spieler heißt schon %1.</translation>
    </message>
    <message>
        <source>What was stored is damaged.</source>
        <translation>Das Gespeicherte ist beschädigt.</translation>
    </message>
</context>
<context>
    <name>parlor::RecordsDatabase</name>
    <message>
        <source>%1 Parlor keeps what is not stored yet, and will try again.</source>
        <translation>%1 Parlor behält, was noch nicht gespeichert ist, und versucht es erneut.</translation>
    </message>
</context>
<context>
    <name>parlor::RecordsPage</name>
    <message>
        <source>Records</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Win twice in a row, or guess a number, and your first best appears here.</source>
        <translation>Gewinn zweimal in Folge oder errate eine Zahl, dann steht hier dein erster Rekord.</translation>
    </message>
    <message>
        <source>Personal bests</source>
        <translation>Persönliche Rekorde</translation>
    </message>
    <message>
        <source>Bests</source>
        <translation>Rekorde</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Familie</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>Everyone&apos;s records</source>
        <translation>Alle Ergebnisse</translation>
    </message>
    <message>
        <source>Your records</source>
        <translation>Deine Ergebnisse</translation>
    </message>
    <message>
        <source>%1&apos;s records</source>
        <translation>Ergebnisse von %1</translation>
    </message>
    <message>
        <source>A column&apos;s title sorts by it</source>
        <translation>Klick auf Spaltentitel sortiert</translation>
    </message>
    <message>
        <source>← → show more · F4 changes the player</source>
        <translation>← → zeigen mehr · F4 wechselt den Spieler</translation>
    </message>
    <message>
        <source>## Records

This page tells the story of whoever is playing, whom you choose at the top of the side list.

- **Games** has a card for each game, with a chart of your latest 50.
- **Bests** lists your personal bests. A streak counts wins in a row; a loss or a tie ends it. A score made with a hint or the Coach sets no best.
- **Family** puts you beside another player.
- **Tables** holds everyone&apos;s results, and saves them for a spreadsheet. Under Players you can reset a player&apos;s results or delete them. Their opponents keep their own results.

### Keys

| Key | Does |
|---|---|
| ← → | Choose what to see |
| Tab | Goes to the next chart or table |
| Enter | Opens the selected game for review |
| F2 | Changes the selected player&apos;s name and badge |
| Space | Sorts a table by the column that has the focus |
</source>
        <translation>## Ergebnisse

Diese Seite erzählt von dem, der gerade spielt. Wer das ist, wählst du oben in der Seitenleiste.

- **Spiele** hat für jedes Spiel eine Karte mit der Kurve deiner letzten 50 Runden.
- **Rekorde** zeigt deine persönlichen Rekorde. Eine Serie zählt Siege in Folge; eine Niederlage oder ein Remis beendet sie. Ein Ergebnis mit Tipp oder Coach ist kein Rekord.
- **Familie** stellt dich neben einen anderen Spieler.
- **Tabellen** enthält die Ergebnisse aller und speichert sie für eine Tabellenkalkulation. Unter Spieler kannst du die Ergebnisse eines Spielers zurücksetzen oder ihn löschen. Seine Gegner behalten ihre eigenen Ergebnisse.

### Tasten

| Taste | Wirkung |
|---|---|
| ← → | Die Ansicht wählen |
| Tab | Zum nächsten Diagramm oder zur nächsten Tabelle |
| Eingabe | Die gewählte Partie ansehen |
| F2 | Name und Abzeichen des gewählten Spielers ändern |
| Leertaste | Sortiert eine Tabelle nach der Spalte mit dem Fokus |
</translation>
    </message>
</context>
<context>
    <name>parlor::RecordsPanel</name>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>The table is saved in %1.</source>
        <translation>Die Tabelle ist in %1 gespeichert.</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>Als CSV…</translation>
    </message>
    <message>
        <source>Save the table</source>
        <translation>Tabelle speichern</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV-Dateien (*.csv)</translation>
    </message>
</context>
<context>
    <name>parlor::RecordsWiring</name>
    <message>
        <source>Records</source>
        <translation>Ergebnisse</translation>
    </message>
</context>
<context>
    <name>parlor::RepairDialog</name>
    <message>
        <source>Repair the tree</source>
        <translation>Baum reparieren</translation>
    </message>
    <message>
        <source>“%1” is broken. Open it repaired?</source>
        <translation>„%1“ ist kaputt. Repariert öffnen?</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s)</source>
        <translation>
            <numerusform>%Ln Änderung</numerusform>
            <numerusform>%Ln Änderungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The tree then has %Ln answer(s).</source>
        <translation>
            <numerusform>Der Baum hat dann %Ln Antwort.</numerusform>
            <numerusform>Der Baum hat dann %Ln Antworten.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Repair</source>
        <translation>&amp;Reparieren</translation>
    </message>
    <message>
        <source>Every text is kept, and the broken file is not lost when you save.</source>
        <translation>Jeder Text bleibt erhalten, und die kaputte Datei geht beim Speichern nicht verloren.</translation>
    </message>
</context>
<context>
    <name>parlor::ReplayModel</name>
    <message>
        <source>no guess</source>
        <translation>kein Tipp</translation>
    </message>
    <message>
        <source>%1: %2, %3 left</source>
        <extracomment>A guess, &quot;higher&quot; or &quot;lower&quot;, and how many numbers are still possible.</extracomment>
        <translation>%1: %2, noch %3</translation>
    </message>
    <message>
        <source>Your guesses</source>
        <translation>Deine Tipps</translation>
    </message>
    <message>
        <source>Always the middle, if it were %1</source>
        <translation>Immer die Mitte, wenn es die %1 wäre</translation>
    </message>
    <message>
        <source>Always the middle</source>
        <translation>Immer die Mitte</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>parlor::ReplyGrid</name>
    <message>
        <source>Replies of the answers to the questions</source>
        <translation>Ja und Nein jeder Antwort zu jeder Frage</translation>
    </message>
    <message>
        <source>Y</source>
        <extracomment>The key for yes</extracomment>
        <translation>J</translation>
    </message>
</context>
<context>
    <name>parlor::ReplyGridModel</name>
    <message>
        <source>not known</source>
        <translation>nicht bekannt</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
</context>
<context>
    <name>parlor::ReturnModel</name>
    <message>
        <source>Final hand</source>
        <translation>Endhand</translation>
    </message>
    <message>
        <source>Pays</source>
        <translation>Zahlt</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>How often</source>
        <translation>Wie oft</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>Rückfluss</translation>
    </message>
    <message>
        <source>Variance</source>
        <translation>Varianz</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>Insgesamt</translation>
    </message>
</context>
<context>
    <name>parlor::ReviewPanel</name>
    <message>
        <source>Next &amp;mistake</source>
        <translation>Nächster &amp;Fehler</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Zeig es mir</translation>
    </message>
    <message>
        <source>&amp;Try that move again</source>
        <translation>Zu&amp;g neu versuchen</translation>
    </message>
    <message>
        <source>Close the review</source>
        <translation>Rückblick schließen</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Neuer Versuch</translation>
    </message>
</context>
<context>
    <name>parlor::RigDialog</name>
    <message>
        <source>Rig the deck</source>
        <translation>Stapel manipulieren</translation>
    </message>
    <message>
        <source>Take cards out</source>
        <translation>Karten entfernen</translation>
    </message>
    <message>
        <source>Put cards in twice</source>
        <translation>Karten verdoppeln</translation>
    </message>
    <message>
        <source>The shuffle</source>
        <translation>Das Mischen</translation>
    </message>
    <message>
        <source>A thorough shuffle</source>
        <translation>Gründlich gemischt</translation>
    </message>
    <message numerus="yes">
        <source>A lazy shuffle: %n riffle(s)</source>
        <translation>
            <numerusform>Nur %n-mal gemischt</numerusform>
            <numerusform>Nur %n-mal gemischt</numerusform>
        </translation>
    </message>
    <message>
        <source>Use this deck</source>
        <translation>Diesen Stapel nehmen</translation>
    </message>
    <message>
        <source>Do not let the class see this. You may also leave the deck as it is.</source>
        <translation>Lass die Klasse das nicht sehen. Du kannst den Stapel auch lassen, wie er ist.</translation>
    </message>
    <message>
        <source>Taken out</source>
        <translation>Herausgenommen</translation>
    </message>
    <message>
        <source>In twice</source>
        <translation>Doppelt</translation>
    </message>
    <message>
        <source>The deck has %1 cards.</source>
        <translation>Der Stapel hat %1 Karten.</translation>
    </message>
</context>
<context>
    <name>parlor::RivalryPanel</name>
    <message>
        <source>Head to head</source>
        <translation>Direkter Vergleich</translation>
    </message>
    <message>
        <source>Your personal bests will stand here side by side.</source>
        <translation>Hier stehen bald eure Rekorde nebeneinander.</translation>
    </message>
    <message>
        <source>Add a second player, at the top of the side list, and see who is ahead.</source>
        <translation>Füg oben in der Seitenleiste einen zweiten Spieler hinzu und sieh, wer vorn liegt.</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Vergleichen mit</translation>
    </message>
    <message>
        <source>Play each other at Connect Four!</source>
        <translation>Spielt Vier gewinnt gegeneinander!</translation>
    </message>
    <message>
        <source>Wins at Connect Four</source>
        <translation>Siege bei Vier gewinnt</translation>
    </message>
    <message numerus="yes">
        <source>Wins at Connect Four, and %Ln tie(s)</source>
        <translation>
            <numerusform>Siege bei Vier gewinnt, dazu %Ln Remis</numerusform>
            <numerusform>Siege bei Vier gewinnt, dazu %Ln Remis</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlor::RoundDialog</name>
    <message>
        <source>Turns used</source>
        <translation>Verbrauchte Züge</translation>
    </message>
    <message>
        <source>Key %1 or %2</source>
        <translation>Taste %1 oder %2</translation>
    </message>
    <message>
        <source>That&apos;s it</source>
        <translation>Das ist es</translation>
    </message>
    <message>
        <source>Keep guessing</source>
        <translation>Weiterraten</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch mal</translation>
    </message>
    <message>
        <source>Add it a second time</source>
        <translation>Trotzdem hinzufügen</translation>
    </message>
    <message>
        <source>‹ Back</source>
        <translation>‹ Zurück</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Mine is something else</source>
        <translation>Meins ist etwas anderes</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Aufgeben</translation>
    </message>
</context>
<context>
    <name>parlor::RoundReviewView</name>
    <message>
        <source>Mistakes by cost</source>
        <translation>Fehler nach Kosten</translation>
    </message>
    <message>
        <source>Every hold was the best. For harder hands, let practice deal close decisions.</source>
        <translation>Jede Wahl war die beste. Für schwerere Hände lass dir beim Üben knappe Fälle geben.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Neuer Versuch</translation>
    </message>
    <message>
        <source>Mistakes by kind</source>
        <translation>Fehler nach Art</translation>
    </message>
    <message>
        <source>%1 stakes in all</source>
        <translation>insgesamt %1 Einsätze</translation>
    </message>
</context>
<context>
    <name>parlor::RoundSidebar</name>
    <message>
        <source>we disagree</source>
        <translation>nicht einig</translation>
    </message>
    <message>
        <source>My hunch</source>
        <translation>Meine Ahnung</translation>
    </message>
    <message>
        <source>Turns so far</source>
        <translation>Bisherige Züge</translation>
    </message>
    <message>
        <source>So far</source>
        <translation>Bisher</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>Noch nichts</translation>
    </message>
    <message>
        <source>The questions and their replies will be listed here.</source>
        <translation>Hier erscheinen die Fragen und ihre Antworten.</translation>
    </message>
</context>
<context>
    <name>parlor::RunHistogramModel</name>
    <message>
        <source>From</source>
        <translation>Ab</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Erwartet</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>%1 of %2
Runs: %3, expected %4</source>
        <translation>%1 von %2
Läufe: %3, erwartet %4</translation>
    </message>
</context>
<context>
    <name>parlor::RunRangesModel</name>
    <message>
        <source>Run %1: %2
Its range, %3 to %4, holds the exact share</source>
        <translation>Lauf %1: %2
Sein Bereich, %3 bis %4, enthält den exakten Anteil</translation>
    </message>
    <message>
        <source>Run %1: %2
Its range, %3 to %4, misses the exact share</source>
        <translation>Lauf %1: %2
Sein Bereich, %3 bis %4, verfehlt den exakten Anteil</translation>
    </message>
</context>
<context>
    <name>parlor::RunsTab</name>
    <message>
        <source>Run again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Many runs</source>
        <translation>Viele Läufe</translation>
    </message>
    <message>
        <source>%1 · %2 cards</source>
        <translation>%1 · %2 Karten</translation>
    </message>
    <message>
        <source>Kind of hand</source>
        <translation>Art der Hand</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>Hände</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>dealt</source>
        <translation>gegeben</translation>
    </message>
    <message>
        <source>exact binomial curve</source>
        <translation>exakte Binomialkurve</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>exakt</translation>
    </message>
    <message>
        <source>holds it</source>
        <translation>enthält ihn</translation>
    </message>
    <message>
        <source>misses it</source>
        <translation>verfehlt ihn</translation>
    </message>
    <message>
        <source>Count in a run</source>
        <translation>Anzahl in einem Lauf</translation>
    </message>
    <message>
        <source>Share of a run</source>
        <translation>Anteil in einem Lauf</translation>
    </message>
    <message>
        <source>show shares</source>
        <translation>Anteile zeigen</translation>
    </message>
    <message>
        <source>zoom in on the counts</source>
        <translation>Anzahlen zeigen</translation>
    </message>
    <message>
        <source>%1 in runs of %2</source>
        <translation>%1, je Lauf %2</translation>
    </message>
    <message>
        <source>%1 expected</source>
        <translation>%1 erwartet</translation>
    </message>
    <message>
        <source>Runs 1 to %1</source>
        <translation>Läufe 1 bis %1</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>The 95% range held the truth in %1 of %2 runs</source>
        <translation>Der 95-%-Bereich traf in %1 von %2 Läufen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s) of %1 · seed %2</source>
        <translation>
            <numerusform>%Ln Lauf, je %1 · Startwert %2</numerusform>
            <numerusform>%Ln Läufe, je %1 · Startwert %2</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlor::Settings</name>
    <message>
        <source>%1 Your preferences last only until you quit.</source>
        <translation>%1 Deine Einstellungen gelten nur bis zum Beenden.</translation>
    </message>
</context>
<context>
    <name>parlor::SharesPanel</name>
    <message>
        <source>How often each hand comes</source>
        <translation>Wie oft jede Hand kommt</translation>
    </message>
    <message>
        <source>Share of hands</source>
        <translation>Anteil der Hände</translation>
    </message>
    <message>
        <source>Switch between a logarithmic and a linear scale</source>
        <translation>Zwischen logarithmischer und linearer Skala wechseln</translation>
    </message>
    <message>
        <source>dealt</source>
        <translation>gegeben</translation>
    </message>
    <message>
        <source>standard deck</source>
        <translation>normaler Stapel</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>exakt</translation>
    </message>
    <message>
        <source>linear scale</source>
        <translation>lineare Skala</translation>
    </message>
    <message>
        <source>Shares</source>
        <translation>Anteile</translation>
    </message>
    <message>
        <source>log scale</source>
        <translation>log. Skala</translation>
    </message>
</context>
<context>
    <name>parlor::SheetModel</name>
    <message>
        <source>The table is empty.</source>
        <translation>Die Tabelle ist leer.</translation>
    </message>
    <message>
        <source>names</source>
        <translation>Namen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln value(s)</source>
        <translation>
            <numerusform>%Ln Wert</numerusform>
            <numerusform>%Ln Werte</numerusform>
        </translation>
    </message>
    <message>
        <source>yes or no</source>
        <translation>ja oder nein</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>weggelassen</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
</context>
<context>
    <name>parlor::SheetView</name>
    <message>
        <source>The table</source>
        <translation>Der Tisch</translation>
    </message>
</context>
<context>
    <name>parlor::SideList</name>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
</context>
<context>
    <name>parlor::SoundMenu</name>
    <message>
        <source>S&amp;ound</source>
        <translation>To&amp;n</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Stumm</translation>
    </message>
    <message>
        <source>Volume %1%</source>
        <translation>Lautstärke %1&#xa0;%</translation>
    </message>
</context>
<context>
    <name>parlor::StatisticsModel</name>
    <message>
        <source>Hand</source>
        <translation>Hand</translation>
    </message>
    <message>
        <source>Dealt</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>95% range</source>
        <translation>95-%-Bereich</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Exakt</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>95% range, low</source>
        <translation>95-%-Bereich, von</translation>
    </message>
    <message>
        <source>95% range, high</source>
        <translation>95-%-Bereich, bis</translation>
    </message>
    <message>
        <source>One in</source>
        <translation>Eine von</translation>
    </message>
    <message>
        <source>Where the dealt hands alone put the true share. It holds the exact value 19 times in 20.</source>
        <translation>Wo der wahre Anteil allein nach den gegebenen Händen liegt. In 19 von 20 Fällen enthält der Bereich den exakten Wert.</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <extracomment>For a screen reader: a kind of hand, a column&apos;s title, and the value.</extracomment>
        <translation>%1, %2: %3</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Erwartet</translation>
    </message>
    <message>
        <source>This or better</source>
        <translation>Oder besser</translation>
    </message>
    <message>
        <source>Dealt: %1, or %2 of %3</source>
        <translation>Gegeben: %1 (%3, davon %2)</translation>
    </message>
    <message>
        <source>Exact: %1, or %2 of all %3 (%4)</source>
        <translation>Exakt: %1 oder %4 (%3, davon %2)</translation>
    </message>
    <message>
        <source>This or better: %1 dealt, %2 exact</source>
        <translation>Diese oder besser: %1 gegeben, %2 exakt</translation>
    </message>
</context>
<context>
    <name>parlor::StoryCardView</name>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a button that opens a game</comment>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Game no.</source>
        <translation>Spiel Nr.</translation>
    </message>
</context>
<context>
    <name>parlor::StrategyModel</name>
    <message>
        <source>Dealt</source>
        <translation>Bekommen</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Halten</translation>
    </message>
    <message>
        <source>Which</source>
        <translation>Welche</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Beispiel</translation>
    </message>
    <message>
        <source>Following this card returns %1, which is %2 points below perfect play.</source>
        <translation>Nach dieser Karte fließen %1 zurück, %2 Prozentpunkte weniger als bei bestem Spiel.</translation>
    </message>
</context>
<context>
    <name>parlor::SuggestingField</name>
    <message>
        <source>Suggestions</source>
        <translation>Vorschläge</translation>
    </message>
</context>
<context>
    <name>parlor::TableCoachPanel</name>
    <message>
        <source>Expert would</source>
        <translation>Experte rät</translation>
    </message>
    <message>
        <source>If you stand pat</source>
        <translation>Ohne Tausch</translation>
    </message>
    <message numerus="yes">
        <source>If you draw %n</source>
        <translation>
            <numerusform>Wenn du %n tauschst</numerusform>
            <numerusform>Wenn du %n tauschst</numerusform>
        </translation>
    </message>
    <message>
        <source>Pot odds</source>
        <translation>Pot-Odds</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Coach</translation>
    </message>
    <message>
        <source>The odds appear here on your turn.</source>
        <translation>Wenn du dran bist, stehen hier die Chancen.</translation>
    </message>
    <message>
        <source>A call costs</source>
        <translation>Mitgehen kostet</translation>
    </message>
    <message>
        <source>It can win</source>
        <translation>Möglicher Gewinn</translation>
    </message>
    <message>
        <source>Chance needed</source>
        <translation>Nötige Chance</translation>
    </message>
    <message>
        <source>What cost most</source>
        <translation>Der teuerste Zug</translation>
    </message>
    <message>
        <source>The Coach finds no costly decision in this hand.</source>
        <translation>Der Coach findet in dieser Hand keine teure Entscheidung.</translation>
    </message>
    <message>
        <source>Expert would: %1. %2</source>
        <translation>Experte rät: %1. %2</translation>
    </message>
    <message>
        <source>Staying in costs</source>
        <translation>Bleiben kostet</translation>
    </message>
    <message>
        <source>Chance to win</source>
        <translation>Siegchance</translation>
    </message>
</context>
<context>
    <name>parlor::TableDialog</name>
    <message>
        <source>A tree from a table</source>
        <translation>Ein Baum aus einer Tabelle</translation>
    </message>
    <message>
        <source>The table is saved as %1.</source>
        <translation>Die Tabelle ist als %1 gespeichert.</translation>
    </message>
    <message>
        <source>&amp;Names</source>
        <translation>&amp;Namen</translation>
    </message>
    <message>
        <source>&amp;Questions</source>
        <translation>Fra&amp;gen</translation>
    </message>
    <message>
        <source>&amp;Leave out</source>
        <translation>&amp;Weglassen</translation>
    </message>
    <message>
        <source>What to look at</source>
        <translation>Was zu prüfen ist</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open a table</source>
        <translation>Tabelle öffnen</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt);;All files (*)</source>
        <translation>Tabellen (*.csv *.tsv *.txt);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>&amp;Save the table…</source>
        <translation>Tabelle &amp;speichern…</translation>
    </message>
    <message>
        <source>Save the table</source>
        <translation>Tabelle speichern</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>Tabellen (*.csv)</translation>
    </message>
    <message>
        <source>&amp;Build the tree</source>
        <translation>&amp;Baum bauen</translation>
    </message>
    <message>
        <source>Copy the table&apos;s cells in a spreadsheet first.</source>
        <translation>Kopiere zuerst die Zellen in einer Tabellenkalkulation.</translation>
    </message>
    <message>
        <source>Discard what you typed into this table?</source>
        <translation>Deine Eingaben in dieser Tabelle verwerfen?</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>Reading the table…</source>
        <translation>Lese die Tabelle…</translation>
    </message>
    <message>
        <source>Building the tree…</source>
        <translation>Baue den Baum…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln thing(s)</source>
        <translation>
            <numerusform>%Ln Ding</numerusform>
            <numerusform>%Ln Dinge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s)</source>
        <translation>
            <numerusform>%Ln Frage</numerusform>
            <numerusform>%Ln Fragen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 asked on average</source>
        <translation>im Mittel %1 gestellt</translation>
    </message>
    <message>
        <source>Open, paste or type a table</source>
        <translation>Öffne eine Tabelle, füge eine ein oder tippe sie</translation>
    </message>
    <message>
        <source>This table gives no tree yet</source>
        <translation>Diese Tabelle ergibt noch keinen Baum</translation>
    </message>
    <message>
        <source>A row is a thing, a column a question, and a cell yes, no, ? or a value. Type into a cell to correct it.</source>
        <translation>Eine Zeile ist ein Ding, eine Spalte eine Frage und eine Zelle ja, nein, ? oder ein Wert. Tippe in eine Zelle, um sie zu ändern.</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>Use row %1 again</source>
        <translation>Zeile %1 wieder verwenden</translation>
    </message>
    <message>
        <source>Leave out row %1</source>
        <translation>Zeile %1 weglassen</translation>
    </message>
    <message>
        <source>Use column %1 again</source>
        <translation>Spalte %1 wieder verwenden</translation>
    </message>
    <message>
        <source>Leave out column %1</source>
        <translation>Spalte %1 weglassen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more remark(s)</source>
        <translation>
            <numerusform>%Ln weiterer Hinweis</numerusform>
            <numerusform>%Ln weitere Hinweise</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlor::TableSide</name>
    <message>
        <source>Hand ran&amp;kings</source>
        <translation>Rang&amp;folge der Hände</translation>
    </message>
    <message>
        <source>E&amp;xplain the hand</source>
        <translation>Hand erk&amp;lären</translation>
    </message>
    <message>
        <source>What the Shark has no&amp;ticed</source>
        <translation>&amp;Was der Hai bemerkt hat</translation>
    </message>
    <message>
        <source>Rankings</source>
        <translation>Ränge</translation>
    </message>
    <message>
        <source>The rankings are open. You hold: %1</source>
        <translation>Die Rangfolge ist offen. Du hast: %1</translation>
    </message>
    <message>
        <source>Ask the Shark</source>
        <translation>Den Hai fragen</translation>
    </message>
    <message>
        <source>This hand</source>
        <translation>Diese Hand</translation>
    </message>
</context>
<context>
    <name>parlor::TallyTable</name>
    <message>
        <source>The groups&apos; tallies</source>
        <translation>Die Zählungen der Gruppen</translation>
    </message>
</context>
<context>
    <name>parlor::TreeDocument</name>
    <message>
        <source>New tree</source>
        <translation>Neuer Baum</translation>
    </message>
    <message>
        <source>Graft %1</source>
        <translation>%1 einsetzen</translation>
    </message>
    <message>
        <source>Paste “%1”</source>
        <translation>„%1“ einfügen</translation>
    </message>
    <message>
        <source>The clipboard does not hold a tree. %1</source>
        <translation>Die Zwischenablage enthält keinen Baum. %1</translation>
    </message>
    <message>
        <source>Unsaved edits of “%1” have been recovered.</source>
        <translation>Ungespeicherte Änderungen an „%1“ wurden wiederhergestellt.</translation>
    </message>
    <message>
        <source>%1 The tree is still unsaved; try Save As.</source>
        <translation>%1 Der Baum ist noch nicht gespeichert; versuch es mit „Speichern unter“.</translation>
    </message>
    <message>
        <source>A crash would lose your edits, so save soon. %1</source>
        <translation>Bei einem Absturz gingen deine Änderungen verloren, also speichere bald. %1</translation>
    </message>
    <message>
        <source>Restore an earlier version</source>
        <translation>Frühere Version wiederherstellen</translation>
    </message>
    <message>
        <source>The edits that were left unsaved are damaged, and have been set aside as %1. %2</source>
        <translation>Die ungespeicherten Änderungen sind beschädigt und wurden als %1 beiseitegelegt. %2</translation>
    </message>
    <message>
        <source>What came in does not say which side is yes, so check its sides.</source>
        <translation>Das Eingefügte sagt nicht, welche Seite Ja ist. Prüfe darum seine Seiten.</translation>
    </message>
</context>
<context>
    <name>parlor::TreeDocumentPage</name>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Forgiving</source>
        <translation>&amp;Tolerant</translation>
    </message>
    <message>
        <source>&amp;Classic</source>
        <translation>&amp;Klassisch</translation>
    </message>
    <message>
        <source>Five replies, and a wrong one does not lose the game</source>
        <translation>Fünf Antworten, und eine falsche verdirbt das Spiel nicht</translation>
    </message>
    <message>
        <source>Yes or no, straight down the tree</source>
        <translation>Ja oder nein, geradewegs den Baum hinab</translation>
    </message>
    <message>
        <source>Reading the tree</source>
        <translation>Baum wird gelesen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Reading the tree…</source>
        <translation>Baum wird gelesen…</translation>
    </message>
    <message>
        <source>File &gt; Earlier versions… shows your own tree as it was minutes, days or months ago, and brings any of those versions back.</source>
        <translation>Datei &gt; Frühere Versionen… zeigt deinen eigenen Baum, wie er vor Minuten, Tagen oder Monaten war, und holt jede dieser Versionen zurück.</translation>
    </message>
    <message>
        <source>File &gt; Open… also reads trees in JSON, YAML or XML, indented outlines, and plain lists whose questions end in “?”. If one comes out backwards, choose Edit &gt; Swap every yes and no. For a broken file, Parlor offers a repair and shows each change first.</source>
        <translation>Datei &gt; Öffnen… liest auch Bäume in JSON, YAML oder XML, eingerückte Gliederungen und einfache Listen, deren Fragen auf „?“ enden. Steht einer verkehrt herum, wähle Bearbeiten &gt; Überall Ja und Nein tauschen. Bei einer kaputten Datei bietet Parlor eine Reparatur an und zeigt vorher jede Änderung.</translation>
    </message>
</context>
<context>
    <name>parlor::TreeEditor</name>
    <message>
        <source>Edit “%1”</source>
        <translation>„%1“ bearbeiten</translation>
    </message>
    <message>
        <source>Insert “%1”</source>
        <translation>„%1“ einfügen</translation>
    </message>
    <message>
        <source>Split “%1”</source>
        <translation>„%1“ aufteilen</translation>
    </message>
    <message>
        <source>Learn “%1”</source>
        <translation>„%1“ lernen</translation>
    </message>
    <message>
        <source>Delete “%1”</source>
        <translation>„%1“ löschen</translation>
    </message>
    <message>
        <source>Swap yes and no of “%1”</source>
        <translation>Ja und Nein von „%1“ tauschen</translation>
    </message>
    <message>
        <source>Exchange “%1” and “%2”</source>
        <translation>„%1“ und „%2“ tauschen</translation>
    </message>
    <message>
        <source>The node is no longer in the tree.</source>
        <translation>Der Knoten ist nicht mehr im Baum.</translation>
    </message>
    <message>
        <source>The tree would have more than 5 million nodes.</source>
        <translation>Der Baum hätte mehr als 5 Millionen Knoten.</translation>
    </message>
    <message>
        <source>Swap every yes and no</source>
        <translation>Überall Ja und Nein tauschen</translation>
    </message>
    <message>
        <source>Move “%1”</source>
        <translation>„%1“ verschieben</translation>
    </message>
</context>
<context>
    <name>parlor::TreeFileActions</name>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;New tree…</source>
        <translation>&amp;Neuer Baum…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open a tree</source>
        <translation>Baum öffnen</translation>
    </message>
    <message>
        <source>Open &amp;my own tree</source>
        <translation>&amp;Meinen Baum öffnen</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Graphviz files (*.dot *.gv)</source>
        <translation>Graphviz-Dateien (*.dot *.gv)</translation>
    </message>
    <message>
        <source>Text files (*.txt)</source>
        <translation>Textdateien (*.txt)</translation>
    </message>
    <message>
        <source>Question trees (*.txt);;All files (*)</source>
        <translation>Fragenbäume (*.txt);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Die Änderungen an „%1“ speichern?</translation>
    </message>
    <message>
        <source>If you do not, they will be lost.</source>
        <translation>Sonst gehen sie verloren.</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>If you overwrite it, the other version is kept as a backup.</source>
        <translation>Wenn du die Datei überschreibst, bleibt die andere Fassung als Sicherung erhalten.</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>Ü&amp;berschreiben</translation>
    </message>
    <message>
        <source>&amp;Discard my changes</source>
        <translation>Meine Änderungen &amp;verwerfen</translation>
    </message>
    <message>
        <source>&amp;Everyday things</source>
        <translation>Alltags&amp;dinge</translation>
    </message>
    <message>
        <source>&amp;Only “computer”</source>
        <translation>&amp;Nur „computer“</translation>
    </message>
    <message>
        <source>Save the tree</source>
        <translation>Baum speichern</translation>
    </message>
    <message>
        <source>Export the tree</source>
        <translation>Baum exportieren</translation>
    </message>
    <message>
        <source>The tree is exported to %1.</source>
        <translation>Der Baum wurde nach %1 exportiert.</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <source>Graphviz DOT…</source>
        <translation>Graphviz-DOT…</translation>
    </message>
    <message>
        <source>Outline…</source>
        <translation>Gliederung…</translation>
    </message>
    <message>
        <source>Trees and tables (*.txt *.json *.yaml *.yml *.xml *.csv *.tsv);;All files (*)</source>
        <translation>Bäume und Tabellen (*.txt *.json *.yaml *.yml *.xml *.csv *.tsv);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Earlier versions…</source>
        <translation>Frühere Versionen…</translation>
    </message>
    <message>
        <source>Another program has changed “%1”.</source>
        <translation>Ein anderes Programm hat „%1“ geändert.</translation>
    </message>
    <message>
        <source>Your own tree has no earlier versions yet. Each lesson and each edit makes one.</source>
        <translation>Dein eigener Baum hat noch keine früheren Versionen. Alles Gelernte und jede Änderung legt eine an.</translation>
    </message>
    <message>
        <source>JSON…</source>
        <translation>JSON…</translation>
    </message>
    <message>
        <source>JSON files (*.json)</source>
        <translation>JSON-Dateien (*.json)</translation>
    </message>
    <message>
        <source>An export does not replace the tree&apos;s file, so choose another name.</source>
        <translation>Ein Export ersetzt nicht die Datei des Baums. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>From the &amp;World…</source>
        <translation>Aus der &amp;Welt…</translation>
    </message>
    <message>
        <source>From a &amp;table…</source>
        <translation>Aus einer &amp;Tabelle…</translation>
    </message>
    <message>
        <source>Trees (*.txt *.json *.yaml *.yml *.xml);;All files (*)</source>
        <translation>Bäume (*.txt *.json *.yaml *.yml *.xml);;Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>parlor::TreePage</name>
    <message>
        <source>The tree has changed, so the round has ended.</source>
        <translation>Der Baum hat sich geändert, darum ist die Runde beendet.</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>&amp;Suchen</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Spielen</translation>
    </message>
    <message>
        <source>Play from &amp;here</source>
        <translation>Ab &amp;hier spielen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Search the tree</source>
        <translation>Im Baum suchen</translation>
    </message>
    <message>
        <source>One answer so far · split it (Ctrl+D), or play a round to teach more</source>
        <translation>Erst eine Antwort · teile sie auf (Strg+D) oder spiel eine Runde</translation>
    </message>
    <message numerus="yes">
        <source>at most %Ln question(s) deep</source>
        <translation>
            <numerusform>höchstens %Ln Frage tief</numerusform>
            <numerusform>höchstens %Ln Fragen tief</numerusform>
        </translation>
    </message>
    <message>
        <source>On another node, Ctrl+J moves it there and Ctrl+E exchanges the two · Esc cancels</source>
        <translation>Auf einem anderen Knoten: Strg+J verschiebt dorthin, Strg+E tauscht · Esc bricht ab</translation>
    </message>
    <message>
        <source>The tree is all that the computer knows in 20 Questions. Each question has a yes side and a no side; each answer is something that it can guess. Every edit can be undone.

| Key | Does |
|---|---|
| Arrow keys | Move, open and close |
| Shift+Right, Shift+Left | Open or close everything below |
| Alt+Right, Alt+Left, Alt+Home | Show only this branch, higher levels, the top |
| Enter, F2 or a double click | Edit the text |
| Ctrl+D | Split an answer into a question with two answers |
| Ctrl+I | Insert a question above |
| Ctrl+T | Swap yes and no |
| Ctrl+E on two nodes | Exchange them |
| Delete | Delete the node; the other side takes its question&apos;s place |
| Ctrl+X, Ctrl+C, Ctrl+V | Cut or copy a branch as text, paste one over the node |
| Ctrl+G | Graft a file in the node&apos;s place |
| Ctrl+F | Search; Up and Down walk the results |
| F5, Shift+F5 | Play, or play from the node |

Your own tree is saved after every edit. A file that you opened changes only when you save it; until then a dot follows its name.</source>
        <translation>Der Baum ist alles, was der Computer bei 20 Fragen weiß. Jede Frage hat eine Ja-Seite und eine Nein-Seite; jede Antwort ist etwas, das er erraten kann. Jede Änderung lässt sich rückgängig machen.

| Taste | Wirkung |
|---|---|
| Pfeiltasten | Bewegen, auf- und zuklappen |
| Umschalt+→, Umschalt+← | Alles darunter auf- oder zuklappen |
| Alt+→, Alt+←, Alt+Pos1 | Nur diesen Zweig, höhere Ebenen oder den Anfang zeigen |
| Eingabe, F2 oder Doppelklick | Den Text bearbeiten |
| Strg+D | Eine Antwort in eine Frage mit zwei Antworten aufteilen |
| Strg+I | Eine Frage davor einfügen |
| Strg+T | Ja und Nein tauschen |
| Strg+E auf zwei Knoten | Die beiden tauschen |
| Entf | Den Knoten löschen; die andere Seite rückt an die Stelle seiner Frage |
| Strg+X, Strg+C, Strg+V | Einen Zweig als Text ausschneiden, kopieren oder anstelle des Knotens einfügen |
| Strg+G | Eine Datei anstelle des Knotens einsetzen |
| Strg+F | Suchen; ↑ und ↓ gehen durch die Treffer |
| F5, Umschalt+F5 | Spielen, oder ab dem Knoten spielen |

Dein eigener Baum wird nach jeder Änderung gespeichert. Eine geöffnete Datei ändert sich erst, wenn du sie speicherst; bis dahin steht ein Punkt hinter ihrem Namen.</translation>
    </message>
</context>
<context>
    <name>parlor::TreePresenter</name>
    <message>
        <source>Thinking…</source>
        <translation>Ich überlege…</translation>
    </message>
    <message>
        <source>To put “%1” in the right place, I need to know:</source>
        <translation>Um „%1“ richtig einzuordnen, muss ich wissen:</translation>
    </message>
    <message>
        <source>Type, then press Enter</source>
        <translation>Eintippen, dann Eingabe</translation>
    </message>
    <message>
        <source>Which yes/no question tells “%1” from “%2”?</source>
        <translation>Welche Ja/Nein-Frage unterscheidet „%1“ von „%2“?</translation>
    </message>
    <message>
        <source>Your question</source>
        <translation>Deine Frage</translation>
    </message>
    <message>
        <source>And what is the answer for “%1”?</source>
        <translation>Und wie lautet die Antwort für „%1“?</translation>
    </message>
    <message>
        <source>Enter plays again · Ctrl+T shows it in the tree</source>
        <translation>Eingabe: noch mal · Strg+T: im Baum zeigen</translation>
    </message>
</context>
<context>
    <name>parlor::TreePrintActions</name>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Drucken…</translation>
    </message>
    <message>
        <source>Print this branch…</source>
        <translation>Diesen Zweig drucken…</translation>
    </message>
    <message>
        <source>Copy the diagram as a picture</source>
        <translation>Diagramm als Bild kopieren</translation>
    </message>
    <message>
        <source>What is open in the diagram is on the clipboard, as a picture.</source>
        <translation>Was im Diagramm aufgeklappt ist, liegt als Bild in der Zwischenablage.</translation>
    </message>
    <message>
        <source>Text files (*.txt)</source>
        <translation>Textdateien (*.txt)</translation>
    </message>
    <message>
        <source>Poster or key as PDF or PNG…</source>
        <translation>Poster oder Schlüssel als PDF oder PNG…</translation>
    </message>
    <message>
        <source>Picture of the diagram…</source>
        <translation>Bild des Diagramms…</translation>
    </message>
    <message>
        <source>Numbered key as text…</source>
        <translation>Bestimmungsschlüssel als Text…</translation>
    </message>
    <message>
        <source>Question tree</source>
        <translation>Fragenbaum</translation>
    </message>
</context>
<context>
    <name>parlor::TreePrintPreview</name>
    <message>
        <source>Print as</source>
        <translation>Drucken als</translation>
    </message>
    <message>
        <source>Diagram on one page</source>
        <translation>Diagramm, eine Seite</translation>
    </message>
    <message>
        <source>Poster, up to %1 pages</source>
        <translation>Poster, bis zu %1 Seiten</translation>
    </message>
    <message>
        <source>Numbered key</source>
        <translation>Bestimmungsschlüssel</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>The whole tree</source>
        <translation>Der ganze Baum</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Whichever fits best</source>
        <translation>Was am besten passt</translation>
    </message>
    <message>
        <source>Left to right</source>
        <translation>Waagerecht</translation>
    </message>
    <message>
        <source>Top down</source>
        <translation>Senkrecht</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>What is unfolded</source>
        <translation>Was aufgeklappt ist</translation>
    </message>
    <message>
        <source>The current branch</source>
        <translation>Der aktuelle Zweig</translation>
    </message>
</context>
<context>
    <name>parlor::TreeRowDelegate</name>
    <message>
        <source>Text of the node</source>
        <translation>Text des Knotens</translation>
    </message>
    <message>
        <source>YES</source>
        <translation>JA</translation>
    </message>
    <message>
        <source>NO</source>
        <translation>NEIN</translation>
    </message>
</context>
<context>
    <name>parlor::TreeSearchPanel</name>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>Suchergebnisse</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>No question or answer holds these letters.</source>
        <translation>Keine Frage und keine Antwort enthält diese Zeichen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln result(s)</source>
        <translation>
            <numerusform>%Ln Treffer</numerusform>
            <numerusform>%Ln Treffer</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlor::TreeVersionsModel</name>
    <message>
        <source>Today, %1</source>
        <translation>Heute, %1</translation>
    </message>
    <message>
        <source>Yesterday, %1</source>
        <translation>Gestern, %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln answer(s)</source>
        <translation>
            <numerusform>%Ln Antwort</numerusform>
            <numerusform>%Ln Antworten</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, before many were removed</source>
        <translation>%1, bevor viele entfernt wurden</translation>
    </message>
    <message numerus="yes">
        <source>It has %Ln answer(s) that the open tree lacks: %1</source>
        <translation>
            <numerusform>Sie hat %Ln Antwort, die dem offenen Baum fehlt: %1</numerusform>
            <numerusform>Sie hat %Ln Antworten, die dem offenen Baum fehlen: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It lacks %Ln answer(s) of the open tree: %1</source>
        <translation>
            <numerusform>Ihr fehlt %Ln Antwort des offenen Baums: %1</numerusform>
            <numerusform>Ihr fehlen %Ln Antworten des offenen Baums: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>It is the same as the open tree.</source>
        <translation>Sie gleicht dem offenen Baum.</translation>
    </message>
    <message>
        <source>It has the same answers as the open tree, but not the same questions.</source>
        <translation>Sie hat dieselben Antworten wie der offene Baum, aber nicht dieselben Fragen.</translation>
    </message>
</context>
<context>
    <name>parlor::TreeViews</name>
    <message>
        <source>How many questions come before a guess, on average over all answers, and in the most even tree with as many answers</source>
        <translation>Wie viele Fragen vor dem Raten kommen, im Mittel über alle Antworten und im gleichmäßigsten Baum mit ebenso vielen Antworten</translation>
    </message>
    <message>
        <source>**The diagram** shows the same tree as boxes, and every edit works in it. A round lights its path.

| Key | Does |
|---|---|
| Ctrl+Shift+D | Show the diagram or the outline |
| Arrow keys | Go to the box in that direction |
| Space, or a click on a circle | Fold or open a question |
| Ctrl with +, − or the wheel; Ctrl+Shift+F | Zoom; fit |
| Ctrl with the arrow keys, or drag the background | Move the diagram |
| Ctrl+R | From the top down, or from left to right |
| Ctrl+Shift+C | Copy what is open as a picture |
| Ctrl+P | Print a diagram, a poster or a numbered key, or save it as PDF or PNG |</source>
        <translation>**Das Diagramm** zeigt denselben Baum als Kästen, und jede Bearbeitung geht auch dort. Eine Runde lässt ihren Weg aufleuchten.

| Taste | Wirkung |
|---|---|
| Strg+Umschalt+D | Diagramm oder Gliederung zeigen |
| Pfeiltasten | Zum Kasten in dieser Richtung gehen |
| Leertaste oder Klick auf einen Kreis | Eine Frage zu- oder aufklappen |
| Strg mit +, − oder dem Mausrad; Strg+Umschalt+F | Zoomen; einpassen |
| Strg mit den Pfeiltasten oder den Hintergrund ziehen | Das Diagramm verschieben |
| Strg+R | Von oben nach unten oder von links nach rechts |
| Strg+Umschalt+C | Das Aufgeklappte als Bild kopieren |
| Strg+P | Diagramm, Poster oder Bestimmungsschlüssel drucken oder als PDF oder PNG speichern |</translation>
    </message>
    <message>
        <source>Diagram from the top down</source>
        <translation>Diagramm von oben nach unten</translation>
    </message>
    <message>
        <source>Top down</source>
        <translation>Senkrecht</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Fit the diagram</source>
        <translation>Diagramm einpassen</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>How the tree is shown</source>
        <translation>Darstellung des Baums</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Gliederung</translation>
    </message>
    <message>
        <source>Diagram</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Beides</translation>
    </message>
    <message>
        <source>Show the outline</source>
        <translation>Gliederung zeigen</translation>
    </message>
    <message>
        <source>Show the diagram</source>
        <translation>Diagramm zeigen</translation>
    </message>
    <message>
        <source>Average depth %1 · least possible %2</source>
        <translation>Mittlere Tiefe %1 · kleinstmögliche %2</translation>
    </message>
    <message>
        <source>Branches</source>
        <translation>Zweige</translation>
    </message>
</context>
<context>
    <name>parlor::TurnsModel</name>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>%1, a lie</source>
        <translation>%1, gelogen</translation>
    </message>
    <message>
        <source>correct</source>
        <translation>richtig</translation>
    </message>
    <message>
        <source>higher</source>
        <translation>größer</translation>
    </message>
    <message>
        <source>lower</source>
        <translation>kleiner</translation>
    </message>
</context>
<context>
    <name>parlor::VariantList</name>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
</context>
<context>
    <name>parlor::VersionsDialog</name>
    <message>
        <source>Earlier versions of your own tree</source>
        <translation>Frühere Versionen deines Baums</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versionen</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>Restoring can be undone, and your tree as it is now stays in this list.</source>
        <translation>Das Wiederherstellen lässt sich rückgängig machen, und dein jetziger Baum bleibt in dieser Liste.</translation>
    </message>
    <message>
        <source>The chosen version</source>
        <translation>Die gewählte Version</translation>
    </message>
</context>
<context>
    <name>parlor::WhatIfModel</name>
    <message>
        <source>%1
This deck: %2 exact, %3 dealt
Standard deck: %4 exact, %5 dealt
%6</source>
        <translation>%1
Dieser Stapel: %2 exakt, %3 gegeben
Normaler Stapel: %4 exakt, %5 gegeben
%6</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Hand</translation>
    </message>
    <message>
        <source>Ways</source>
        <translation>Wege</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Exakt</translation>
    </message>
    <message>
        <source>Dealt</source>
        <translation>Gegeben</translation>
    </message>
    <message>
        <source>Standard deck</source>
        <translation>Normaler Stapel</translation>
    </message>
    <message>
        <source>Standard, dealt</source>
        <translation>Normal, gegeben</translation>
    </message>
    <message>
        <source>Order of rarity</source>
        <translation>Seltenheit</translation>
    </message>
    <message>
        <source>impossible</source>
        <translation>unmöglich</translation>
    </message>
    <message>
        <source>only with wild cards</source>
        <translation>nur mit Jokern</translation>
    </message>
    <message>
        <source>▲ commoner than %1</source>
        <extracomment>%1 is a kind of hand, such as &quot;Full house&quot;.</extracomment>
        <translation>▲ häufiger als %1</translation>
    </message>
    <message>
        <source>▼ rarer than %1</source>
        <translation>▼ seltener als %1</translation>
    </message>
</context>
<context>
    <name>parlor::WhatIfTab</name>
    <message>
        <source>In the hand</source>
        <translation>Auf der Hand</translation>
    </message>
    <message>
        <source>Gone</source>
        <translation>Weg</translation>
    </message>
    <message>
        <source>Put all cards back</source>
        <translation>Alle Karten zurücklegen</translation>
    </message>
    <message>
        <source>%1 · F5 puts all cards back</source>
        <translation>%1 · F5 legt zurück</translation>
    </message>
    <message>
        <source>Deal again</source>
        <translation>Neu geben</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>Was, wenn</translation>
    </message>
    <message>
        <source>%1 · %2 cards</source>
        <translation>%1 · %2 Karten</translation>
    </message>
    <message>
        <source>The deck</source>
        <translation>Das Kartenspiel</translation>
    </message>
    <message>
        <source>Where the cards go that you pick from the deck</source>
        <translation>Wohin die Karten kommen, die du im Stapel wählst</translation>
    </message>
    <message>
        <source>Not in this deck</source>
        <translation>Nicht in diesem Stapel</translation>
    </message>
    <message>
        <source>%1 dealt · seed %2</source>
        <translation>%1 gegeben · Startwert %2</translation>
    </message>
</context>
<context>
    <name>parlor::WhyTab</name>
    <message>
        <source>Kinds of hand</source>
        <translation>Arten von Händen</translation>
    </message>
    <message>
        <source>The count, step by step</source>
        <translation>Die Anzahl, Schritt für Schritt</translation>
    </message>
    <message>
        <source>Up and Down choose a kind of hand</source>
        <translation>↑ und ↓ wählen eine Art von Hand</translation>
    </message>
    <message>
        <source>Other examples</source>
        <translation>Andere Beispiele</translation>
    </message>
    <message>
        <source>%1 · %2 cards</source>
        <translation>%1 · %2 Karten</translation>
    </message>
    <message>
        <source>%1: how many ways?</source>
        <translation>%1: Wie viele Wege?</translation>
    </message>
    <message>
        <source>%1 = %2, of C(52,5) = %3 in all</source>
        <translation>%1 = %2, von insgesamt C(52,5) = %3</translation>
    </message>
    <message>
        <source>%1, of %2 in all</source>
        <translation>%1, von insgesamt %2</translation>
    </message>
    <message>
        <source>C(n,k) is the number of ways to choose k things out of n.</source>
        <translation>C(n,k) zählt die Wege, k Dinge aus n zu wählen („n über k“).</translation>
    </message>
    <message>
        <source>No short formula fits here, so Parlor counts the hands for every set of ranks.</source>
        <translation>Hier passt keine kurze Formel, also zählt Parlor die Hände für jede Auswahl von Werten.</translation>
    </message>
    <message>
        <source>This hand cannot be dealt.</source>
        <translation>Diese Hand ist nicht möglich.</translation>
    </message>
    <message>
        <source>The chance is %1/%2, or %3, or %4.</source>
        <translation>Die Chance ist %1/%2, also %3 oder %4.</translation>
    </message>
</context>
<context>
    <name>parlor::WorkshopActions</name>
    <message>
        <source>Merge files…</source>
        <translation>Dateien zusammenführen…</translation>
    </message>
    <message>
        <source>Compare with a file…</source>
        <translation>Mit einer Datei vergleichen…</translation>
    </message>
    <message>
        <source>Compare two trees</source>
        <translation>Zwei Bäume vergleichen</translation>
    </message>
    <message>
        <source>File &gt; New tree… can build a tree from the World, such as 30 animals in German, or from a table in which a row is a thing and a column a question. You can also open or drop a table&apos;s file, or paste cells from a spreadsheet.

File &gt; Merge files… gathers what others have taught their copies of a tree, as one step that can be undone. File &gt; Compare with a file… marks what another tree adds, removes or words differently.</source>
        <translation>Datei &gt; Neuer Baum… baut einen Baum aus der Welt, etwa 30 Tiere auf Englisch, oder aus einer Tabelle, in der eine Zeile ein Ding und eine Spalte eine Frage ist. Du kannst eine Tabellendatei auch öffnen oder hierher ziehen, oder Zellen aus einer Tabellenkalkulation einfügen.

Datei &gt; Dateien zusammenführen… sammelt, was andere ihren Kopien eines Baums beigebracht haben, in einem Schritt, der sich rückgängig machen lässt. Datei &gt; Mit einer Datei vergleichen… markiert, was ein anderer Baum hinzufügt, entfernt oder anders formuliert.</translation>
    </message>
    <message>
        <source>Merge files</source>
        <translation>Dateien zusammenführen</translation>
    </message>
    <message numerus="yes">
        <source>Merge %Ln file(s)</source>
        <translation>
            <numerusform>%Ln Datei zusammenführen</numerusform>
            <numerusform>%Ln Dateien zusammenführen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The tree has %Ln new answer(s).</source>
        <translation>
            <numerusform>Der Baum hat %Ln neue Antwort.</numerusform>
            <numerusform>Der Baum hat %Ln neue Antworten.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlor::WorldPresenter</name>
    <message>
        <source>I am checking your reply to “%1”</source>
        <translation>Ich prüfe deine Antwort auf „%1“</translation>
    </message>
    <message>
        <source>To tell “%1” from “%2”, I need to know:</source>
        <translation>Um „%1“ von „%2“ zu unterscheiden, muss ich wissen:</translation>
    </message>
    <message>
        <source>Do you mean “%1”?</source>
        <translation>Meinst du „%1“?</translation>
    </message>
    <message>
        <source>If not, I will learn “%1” as a new thing.</source>
        <translation>Wenn nicht, lerne ich „%1“ als neues Ding.</translation>
    </message>
    <message>
        <source>%1 yes · %2 no · Backspace goes back</source>
        <translation>%1 ja · %2 nein · Rücktaste zurück</translation>
    </message>
</context>
<context>
    <name>parlor::WorldTreeDialog</name>
    <message>
        <source>A tree from the World</source>
        <translation>Ein Baum aus der Welt</translation>
    </message>
    <message>
        <source>&amp;Build the tree</source>
        <translation>&amp;Baum bauen</translation>
    </message>
    <message>
        <source>Which things should the tree know?</source>
        <translation>Welche Dinge soll der Baum kennen?</translation>
    </message>
    <message>
        <source>Parlor takes the best known ones, and finds questions that tell them apart.</source>
        <translation>Parlor nimmt die bekanntesten und findet Fragen, die sie unterscheiden.</translation>
    </message>
    <message>
        <source>&amp;Kind</source>
        <translation>Ar&amp;t</translation>
    </message>
    <message>
        <source>How &amp;many</source>
        <translation>An&amp;zahl</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>Anything</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>of %L1</source>
        <translation>von %L1</translation>
    </message>
</context>
<context>
    <name>parlor::YouGuessChoices</name>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Anything</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
</context>
<context>
    <name>parlor::YouGuessPresenter</name>
    <message>
        <source>I know no question or thing with these words.</source>
        <translation>Ich kenne keine Frage und kein Ding mit diesen Wörtern.</translation>
    </message>
    <message>
        <source>%1 %2.</source>
        <extracomment>A question, then its reply: &quot;Can it fly? Seldom.&quot;</extracomment>
        <translation>%1 %2.</translation>
    </message>
    <message>
        <source>This question tells you most: “%1”</source>
        <translation>Diese Frage verrät dir am meisten: „%1“</translation>
    </message>
    <message>
        <source>It is time to guess. Its name begins with “%1”.</source>
        <translation>Zeit zu raten. Der Name beginnt mit „%1“.</translation>
    </message>
    <message>
        <source>Guess my thing</source>
        <translation>Rate mein Ding</translation>
    </message>
    <message>
        <source>Type a few words · ↑ ↓ choose · Enter asks</source>
        <translation>Ein paar Wörter tippen · ↑ ↓ wählen · Eingabe fragt</translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>Frage %1 von %2</translation>
    </message>
    <message>
        <source>I have thought of something.</source>
        <translation>Ich denke an etwas.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln thing(s) still fit</source>
        <translation>
            <numerusform>%Ln Ding passt noch</numerusform>
            <numerusform>%Ln Dinge passen noch</numerusform>
        </translation>
    </message>
    <message>
        <source>Your question, or your guess</source>
        <translation>Deine Frage oder dein Tipp</translation>
    </message>
    <message>
        <source>You win</source>
        <translation>Du gewinnst</translation>
    </message>
    <message>
        <source>The computer wins</source>
        <translation>Der Computer gewinnt</translation>
    </message>
    <message>
        <source>Enter plays again</source>
        <translation>Eingabe: noch mal</translation>
    </message>
    <message numerus="yes">
        <source>You found it in %Ln turn(s)</source>
        <translation>
            <numerusform>Du hast es in %Ln Zug gefunden</numerusform>
            <numerusform>Du hast es in %Ln Zügen gefunden</numerusform>
        </translation>
    </message>
    <message>
        <source>I win</source>
        <translation>Ich gewinne</translation>
    </message>
    <message>
        <source>Yes, “%1”!</source>
        <translation>Ja, „%1“!</translation>
    </message>
    <message>
        <source>I was thinking of “%1”.</source>
        <translation>Ich habe an „%1“ gedacht.</translation>
    </message>
    <message numerus="yes">
        <source>Best play, which always asks what tells most, takes %Ln turn(s):</source>
        <translation>
            <numerusform>Wer immer fragt, was am meisten verrät, braucht %Ln Zug:</numerusform>
            <numerusform>Wer immer fragt, was am meisten verrät, braucht %Ln Züge:</numerusform>
        </translation>
    </message>
</context>
</TS>
