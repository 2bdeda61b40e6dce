<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>MoveVerdict</name>
    <message numerus="yes">
        <source>Win in %n</source>
        <translation>
            <numerusform>Win in %n</numerusform>
            <numerusform>Win in %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Loss in %n</source>
        <translation>
            <numerusform>Loss in %n</numerusform>
            <numerusform>Loss in %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RoundWords</name>
    <message numerus="yes">
        <source>best play needs at most %n</source>
        <translation>
            <numerusform>best play needs at most %n</numerusform>
            <numerusform>best play needs at most %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You got it in %n guess(es)!</source>
        <translation>
            <numerusform>You got it in %n guess!</numerusform>
            <numerusform>You got it in %n guesses!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Always guessing the middle finds this number in %n guess(es).</source>
        <translation>
            <numerusform>Always guessing the middle finds this number in %n guess.</numerusform>
            <numerusform>Always guessing the middle finds this number in %n guesses.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>I will need at most %n guess(es).</source>
        <translation>
            <numerusform>I will need at most %n guess.</numerusform>
            <numerusform>I will need at most %n guesses.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>at most %n</source>
        <translation>
            <numerusform>at most %n</numerusform>
            <numerusform>at most %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>I got it in %n guess(es)!</source>
        <translation>
            <numerusform>I got it in %n guess!</numerusform>
            <numerusform>I got it in %n guesses!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You may tell up to %n lie(s). I will find your number all the same.</source>
        <translation>
            <numerusform>You may tell up to %n lie. I will find your number all the same.</numerusform>
            <numerusform>You may tell up to %n lies. I will find your number all the same.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %n in all</source>
        <translation>
            <numerusform>about %n in all</numerusform>
            <numerusform>about %n in all</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You lied in answer(s) %1.</source>
        <translation>
            <numerusform>You lied in answer %1.</numerusform>
            <numerusform>You lied in answers %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That takes %n lie(s)</source>
        <translation>
            <numerusform>That takes %n lie</numerusform>
            <numerusform>That takes %n lies</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>I got it in %n question(s)!</source>
        <translation>
            <numerusform>I got it in %n question!</numerusform>
            <numerusform>I got it in %n questions!</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlor::AdvisorPage</name>
    <message numerus="yes">
        <source>Best hold in %1 of %n hand(s). Mistakes have cost %2 stakes in all.</source>
        <translation>
            <numerusform>Best hold in %1 of %n hand. Mistakes have cost %2 stakes in all.</numerusform>
            <numerusform>Best hold in %1 of %n hands. Mistakes have cost %2 stakes in all.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pick %n more card(s)</source>
        <translation>
            <numerusform>Pick %n more card</numerusform>
            <numerusform>Pick %n more cards</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlor::GuessPage</name>
    <message numerus="yes">
        <source>Liar&apos;s game, %n lie(s)</source>
        <translation>
            <numerusform>Liar&apos;s game, %n lie</numerusform>
            <numerusform>Liar&apos;s game, %n lies</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n question(s)</source>
        <translation>
            <numerusform>%n question</numerusform>
            <numerusform>%n questions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n guess(es)</source>
        <translation>
            <numerusform>%n guess</numerusform>
            <numerusform>%n guesses</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlor::NumberLine</name>
    <message numerus="yes">
        <source>%n lie(s)</source>
        <translation>
            <numerusform>%n lie</numerusform>
            <numerusform>%n lies</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlor::OddsTablePanel</name>
    <message numerus="yes">
        <source>χ² = %1, %n degree(s) of freedom</source>
        <translation>
            <numerusform>χ² = %1, %n degree of freedom</numerusform>
            <numerusform>χ² = %1, %n degrees of freedom</numerusform>
        </translation>
    </message>
</context>
</TS>
