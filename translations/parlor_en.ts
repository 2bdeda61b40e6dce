<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>CoachWords</name>
    <message numerus="yes">
        <source>With perfect play %1 still wins, but needs %n move(s).</source>
        <translation>
            <numerusform>With perfect play %1 still wins, but needs %n move.</numerusform>
            <numerusform>With perfect play %1 still wins, but needs %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Now %1 can force a win in %n move(s).</source>
        <translation>
            <numerusform>Now %1 can force a win in %n move.</numerusform>
            <numerusform>Now %1 can force a win in %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 was in trouble, but could have held out for %n move(s).</source>
        <translation>
            <numerusform>%1 was in trouble, but could have held out for %n move.</numerusform>
            <numerusform>%1 was in trouble, but could have held out for %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 could have forced a win in %n move(s).</source>
        <translation>
            <numerusform>%1 could have forced a win in %n move.</numerusform>
            <numerusform>%1 could have forced a win in %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Better: %1. With best play, that wins in %n move(s).</source>
        <translation>
            <numerusform>Better: %1. With best play, that wins in %n move.</numerusform>
            <numerusform>Better: %1. With best play, that wins in %n moves.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EquityWords</name>
    <message numerus="yes">
        <source>%1 loses the lead with %n of the %2 cards that can come next.</source>
        <translation>
            <numerusform>%1 loses the lead with %n of the %2 cards that can come next.</numerusform>
            <numerusform>%1 loses the lead with %n of the %2 cards that can come next.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 leads or draws level with %n of the %2 cards that can come next.</source>
        <translation>
            <numerusform>%1 leads or draws level with %n of the %2 cards that can come next.</numerusform>
            <numerusform>%1 leads or draws level with %n of the %2 cards that can come next.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 takes the lead with %n of the %2 cards that can come next.</source>
        <translation>
            <numerusform>%1 takes the lead with %n of the %2 cards that can come next.</numerusform>
            <numerusform>%1 takes the lead with %n of the %2 cards that can come next.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GuessRecords</name>
    <message numerus="yes">
        <source>%Ln guess(es)</source>
        <translation>
            <numerusform>%Ln guess</numerusform>
            <numerusform>%Ln guesses</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GuessWording</name>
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
            <numerusform>You may tell %n lie. I will find your number all the same.</numerusform>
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
    <message numerus="yes">
        <source>%n star(s) out of 3.</source>
        <translation>
            <numerusform>%n star out of 3.</numerusform>
            <numerusform>%n stars out of 3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>3 stars for %n or fewer</source>
        <translation>
            <numerusform>3 stars for %n</numerusform>
            <numerusform>3 stars for %n or fewer</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HoldWords</name>
    <message numerus="yes">
        <source>%n gap(s)</source>
        <translation>
            <numerusform>%n gap</numerusform>
            <numerusform>%n gaps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With %n deuce(s)</source>
        <translation>
            <numerusform>With %n deuce</numerusform>
            <numerusform>With %n deuces</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 and %Ln other(s) pay too</source>
        <extracomment>%1 says how many cards or draws make the hand that is aimed at. The others make another paying hand.</extracomment>
        <translation>
            <numerusform>%1 and %Ln other pays too</numerusform>
            <numerusform>%1 and %Ln others pay too</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LabReport</name>
    <message numerus="yes">
        <source>The page has no room for %n more column(s).</source>
        <translation>
            <numerusform>The page has no room for %n more column.</numerusform>
            <numerusform>The page has no room for %n more columns.</numerusform>
        </translation>
    </message>
</context>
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
    <name>PracticeRecords</name>
    <message numerus="yes">
        <source>%Ln best hold(s) in a row</source>
        <translation>
            <numerusform>%Ln best hold in a row</numerusform>
            <numerusform>%Ln best holds in a row</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PuzzleTexts</name>
    <message numerus="yes">
        <source>%1 to win in %n</source>
        <translation>
            <numerusform>%1 to win in %n</numerusform>
            <numerusform>%1 to win in %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win with %n disc(s), whatever the defence.</source>
        <translation>
            <numerusform>Win with %n disc, whatever the defence.</numerusform>
            <numerusform>Win with %n discs, whatever the defence.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That does not win in %n move(s).</source>
        <translation>
            <numerusform>That does not win in %n move.</numerusform>
            <numerusform>That does not win in %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The move from your game let %1 win in %n move(s). This one does not.</source>
        <translation>
            <numerusform>The move from your game let %1 win in %n move. This one does not.</numerusform>
            <numerusform>The move from your game let %1 win in %n moves. This one does not.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After any other move, %1 wins within %n move(s).</source>
        <translation>
            <numerusform>After any other move, %1 wins within %n move.</numerusform>
            <numerusform>After any other move, %1 wins within %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your streak: %n day(s). There is a new puzzle tomorrow.</source>
        <translation>
            <numerusform>Your streak: %n day. There is a new puzzle tomorrow.</numerusform>
            <numerusform>Your streak: %n days. There is a new puzzle tomorrow.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>QuestionsRecords</name>
    <message numerus="yes">
        <source>%Ln question(s)</source>
        <translation>
            <numerusform>%Ln question</numerusform>
            <numerusform>%Ln questions</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReviewTexts</name>
    <message numerus="yes">
        <source>%n move(s) to learn from.</source>
        <translation>
            <numerusform>%n move to learn from.</numerusform>
            <numerusform>%n moves to learn from.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SharkWords</name>
    <message numerus="yes">
        <source>I have watched you for %Ln hand(s).</source>
        <translation>
            <numerusform>I have watched you for %Ln hand.</numerusform>
            <numerusform>I have watched you for %Ln hands.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StoryParts</name>
    <message numerus="yes">
        <source>%Ln win(s) in a row</source>
        <translation>
            <numerusform>%Ln win in a row</numerusform>
            <numerusform>%Ln wins in a row</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TableCoachWords</name>
    <message numerus="yes">
        <source>“%1” before the draw loses about %Ln chip(s) on average.</source>
        <translation>
            <numerusform>“%1” before the draw loses about %Ln chip on average.</numerusform>
            <numerusform>“%1” before the draw loses about %Ln chips on average.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” loses about %Ln chip(s) on average.</source>
        <translation>
            <numerusform>“%1” loses about %Ln chip on average.</numerusform>
            <numerusform>“%1” loses about %Ln chips on average.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” after the draw loses about %Ln chip(s) on average.</source>
        <translation>
            <numerusform>“%1” after the draw loses about %Ln chip on average.</numerusform>
            <numerusform>“%1” after the draw loses about %Ln chips on average.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TableStory</name>
    <message numerus="yes">
        <source>%Ln chip(s) in one hand</source>
        <translation>
            <numerusform>%Ln chip in one hand</numerusform>
            <numerusform>%Ln chips in one hand</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TableWords</name>
    <message numerus="yes">
        <source>%1 · drew %n</source>
        <translation>
            <numerusform>%1 · drew %n</numerusform>
            <numerusform>%1 · drew %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Draw %n</source>
        <translation>
            <numerusform>Draw %n</numerusform>
            <numerusform>Draw %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You draw %n: %1</source>
        <translation>
            <numerusform>You draw %n: %1</numerusform>
            <numerusform>You draw %n: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 draws %n</source>
        <translation>
            <numerusform>%1 draws %n</numerusform>
            <numerusform>%1 draws %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 · blinds rise in %n hand(s)</source>
        <translation>
            <numerusform>%1 · blinds rise in %n hand</numerusform>
            <numerusform>%1 · blinds rise in %n hands</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TidyDialogs</name>
    <message numerus="yes">
        <source>%Ln answer(s) would go.</source>
        <translation>
            <numerusform>%Ln answer would go.</numerusform>
            <numerusform>%Ln answers would go.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>For %Ln of them, no other place is left.</source>
        <translation>
            <numerusform>For %Ln of them, no other place is left.</numerusform>
            <numerusform>For %Ln of them, no other place is left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln text(s) would change.</source>
        <translation>
            <numerusform>%Ln text would change.</numerusform>
            <numerusform>%Ln texts would change.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlor::AdvisorPage</name>
    <message numerus="yes">
        <source>Pick %n more card(s)</source>
        <translation>
            <numerusform>Pick %n more card</numerusform>
            <numerusform>Pick %n more cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Best hold in %1 of %n hand(s)</source>
        <translation>
            <numerusform>Best hold in %1 of %n hand</numerusform>
            <numerusform>Best hold in %1 of %n hands</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlor::Breadcrumbs</name>
    <message numerus="yes">
        <source>Top (%Ln more)</source>
        <translation>
            <numerusform>Top (%Ln more)</numerusform>
            <numerusform>Top (%Ln more)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlor::CheckUpPanel</name>
    <message numerus="yes">
        <source>%Ln repeated answer(s)</source>
        <translation>
            <numerusform>%Ln repeated answer</numerusform>
            <numerusform>%Ln repeated answers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln repeated question(s)</source>
        <translation>
            <numerusform>%Ln repeated question</numerusform>
            <numerusform>%Ln repeated questions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln answer(s) too deep</source>
        <translation>
            <numerusform>%Ln answer too deep</numerusform>
            <numerusform>%Ln answers too deep</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlor::ClassTab</name>
    <message numerus="yes">
        <source>Added %n group(s).</source>
        <translation>
            <numerusform>Added %n group.</numerusform>
            <numerusform>Added %n groups.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 from %n group(s)</source>
        <translation>
            <numerusform>%1 from %n group</numerusform>
            <numerusform>%1 from %n groups</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlor::ComparisonModel</name>
    <message numerus="yes">
        <source>%Ln answer(s) added</source>
        <translation>
            <numerusform>%Ln answer added</numerusform>
            <numerusform>%Ln answers added</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln answer(s) removed</source>
        <translation>
            <numerusform>%Ln answer removed</numerusform>
            <numerusform>%Ln answers removed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln text(s) changed</source>
        <translation>
            <numerusform>%Ln text changed</numerusform>
            <numerusform>%Ln texts changed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>yes and no swapped at %Ln question(s)</source>
        <translation>
            <numerusform>yes and no swapped at %Ln question</numerusform>
            <numerusform>yes and no swapped at %Ln questions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln answer(s), the same in both</source>
        <translation>
            <numerusform>%Ln answer, the same in both</numerusform>
            <numerusform>%Ln answers, the same in both</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlor::DocumentStateBar</name>
    <message numerus="yes">
        <source>Its newest whole version (%1) has %Ln answer(s).</source>
        <extracomment>%1 is a day and a time, such as &quot;Today, 14:05:09&quot;.</extracomment>
        <translation>
            <numerusform>Its newest whole version (%1) has %Ln answer.</numerusform>
            <numerusform>Its newest whole version (%1) has %Ln answers.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlor::FairGame</name>
    <message numerus="yes">
        <source>Each hand came from a sorted deck, cut after only %n riffle(s).</source>
        <translation>
            <numerusform>Each hand came from a sorted deck, cut after only %n riffle.</numerusform>
            <numerusform>Each hand came from a sorted deck, cut after only %n riffles.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlor::FindingsModel</name>
    <message numerus="yes">
        <source>%Ln time(s)</source>
        <translation>
            <numerusform>%Ln time</numerusform>
            <numerusform>%Ln times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln deep</source>
        <translation>
            <numerusform>%Ln deep</numerusform>
            <numerusform>%Ln deep</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln answer(s)</source>
        <translation>
            <numerusform>%Ln answer</numerusform>
            <numerusform>%Ln answers</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlor::GuessPage</name>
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
    <name>parlor::GuessingPresenter</name>
    <message numerus="yes">
        <source>I found “%1” in %Ln turn(s).</source>
        <translation>
            <numerusform>I found “%1” in %Ln turn.</numerusform>
            <numerusform>I found “%1” in %Ln turns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln answer(s) left</source>
        <translation>
            <numerusform>%Ln answer left</numerusform>
            <numerusform>%Ln answers left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln likely answer(s) left</source>
        <translation>
            <numerusform>%Ln likely answer left</numerusform>
            <numerusform>%Ln likely answers left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more.</source>
        <translation>
            <numerusform>And %Ln more.</numerusform>
            <numerusform>And %Ln more.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlor::HalvingDialog</name>
    <message numerus="yes">
        <source>Guess the middle, and half of the numbers fall away, whatever the answer is. That way, %n guess(es) will always do.</source>
        <translation>
            <numerusform>Guess the middle, and half of the numbers fall away, whatever the answer is. That way, %n guess will always do.</numerusform>
            <numerusform>Guess the middle, and half of the numbers fall away, whatever the answer is. That way, %n guesses will always do.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlor::MergeDialog</name>
    <message numerus="yes">
        <source>Reading %Ln file(s)…</source>
        <translation>
            <numerusform>Reading %Ln file…</numerusform>
            <numerusform>Reading %Ln files…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln new answer(s)</source>
        <translation>
            <numerusform>%Ln new answer</numerusform>
            <numerusform>%Ln new answers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln waiting for a question</source>
        <translation>
            <numerusform>%Ln waiting for a question</numerusform>
            <numerusform>%Ln waiting for a question</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) not merged</source>
        <translation>
            <numerusform>%Ln file not merged</numerusform>
            <numerusform>%Ln files not merged</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlor::NodePanel</name>
    <message numerus="yes">
        <source>%Ln deep</source>
        <translation>
            <numerusform>%Ln deep</numerusform>
            <numerusform>%Ln deep</numerusform>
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
    <name>parlor::PastHandsTab</name>
    <message numerus="yes">
        <source>%1 in %Ln hand(s)</source>
        <translation>
            <numerusform>%1 in %Ln hand</numerusform>
            <numerusform>%1 in %Ln hands</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlor::PracticePanel</name>
    <message numerus="yes">
        <source>Best hold in %1 of %n hand(s). Mistakes have cost %2 stakes in all.</source>
        <translation>
            <numerusform>Best hold in %1 of %n hand. Mistakes have cost %2 stakes in all.</numerusform>
            <numerusform>Best hold in %1 of %n hands. Mistakes have cost %2 stakes in all.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlor::PrintPreview</name>
    <message numerus="yes">
        <source>%Ln page(s)</source>
        <translation>
            <numerusform>%Ln page</numerusform>
            <numerusform>%Ln pages</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlor::PuzzleSourcesPanel</name>
    <message numerus="yes">
        <source>%n due</source>
        <translation>
            <numerusform>%n due</numerusform>
            <numerusform>%n due</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n day</numerusform>
            <numerusform>%n days</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlor::QuestionTreeModel</name>
    <message numerus="yes">
        <source>%Ln answer(s)</source>
        <translation>
            <numerusform>%Ln answer</numerusform>
            <numerusform>%Ln answers</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlor::QuestionsPage</name>
    <message numerus="yes">
        <source>%Ln answer(s)</source>
        <translation>
            <numerusform>%Ln answer</numerusform>
            <numerusform>%Ln answers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln thing(s)</source>
        <translation>
            <numerusform>%Ln thing</numerusform>
            <numerusform>%Ln things</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlor::QuickEntryDialog</name>
    <message numerus="yes">
        <source>%Ln place(s) to fill</source>
        <translation>
            <numerusform>%Ln place to fill</numerusform>
            <numerusform>%Ln places to fill</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlor::RangePanel</name>
    <message numerus="yes">
        <source>Up to %n lie(s)</source>
        <translation>
            <numerusform>Up to %n lie</numerusform>
            <numerusform>Up to %n lies</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlor::RepairDialog</name>
    <message numerus="yes">
        <source>%Ln change(s)</source>
        <translation>
            <numerusform>%Ln change</numerusform>
            <numerusform>%Ln changes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The tree then has %Ln answer(s).</source>
        <translation>
            <numerusform>The tree then has %Ln answer.</numerusform>
            <numerusform>The tree then has %Ln answers.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlor::RigDialog</name>
    <message numerus="yes">
        <source>A lazy shuffle: %n riffle(s)</source>
        <translation>
            <numerusform>A lazy shuffle: %n riffle</numerusform>
            <numerusform>A lazy shuffle: %n riffles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlor::RivalryPanel</name>
    <message numerus="yes">
        <source>Wins at Connect Four, and %Ln tie(s)</source>
        <translation>
            <numerusform>Wins at Connect Four, and %Ln tie</numerusform>
            <numerusform>Wins at Connect Four, and %Ln ties</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlor::RunsTab</name>
    <message numerus="yes">
        <source>%Ln run(s) of %1 · seed %2</source>
        <translation>
            <numerusform>%Ln run of %1 · seed %2</numerusform>
            <numerusform>%Ln runs of %1 · seed %2</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlor::SheetModel</name>
    <message numerus="yes">
        <source>%Ln value(s)</source>
        <translation>
            <numerusform>%Ln value</numerusform>
            <numerusform>%Ln values</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlor::TableCoachPanel</name>
    <message numerus="yes">
        <source>If you draw %n</source>
        <translation>
            <numerusform>If you draw %n</numerusform>
            <numerusform>If you draw %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlor::TableDialog</name>
    <message numerus="yes">
        <source>%Ln thing(s)</source>
        <translation>
            <numerusform>%Ln thing</numerusform>
            <numerusform>%Ln things</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s)</source>
        <translation>
            <numerusform>%Ln question</numerusform>
            <numerusform>%Ln questions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more remark(s)</source>
        <translation>
            <numerusform>%Ln more remark</numerusform>
            <numerusform>%Ln more remarks</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlor::TreePage</name>
    <message numerus="yes">
        <source>at most %Ln question(s) deep</source>
        <translation>
            <numerusform>at most %Ln question deep</numerusform>
            <numerusform>at most %Ln questions deep</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlor::TreeSearchPanel</name>
    <message numerus="yes">
        <source>%Ln result(s)</source>
        <translation>
            <numerusform>%Ln result</numerusform>
            <numerusform>%Ln results</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlor::TreeVersionsModel</name>
    <message numerus="yes">
        <source>%Ln answer(s)</source>
        <translation>
            <numerusform>%Ln answer</numerusform>
            <numerusform>%Ln answers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has %Ln answer(s) that the open tree lacks: %1</source>
        <translation>
            <numerusform>It has %Ln answer that the open tree lacks: %1</numerusform>
            <numerusform>It has %Ln answers that the open tree lacks: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It lacks %Ln answer(s) of the open tree: %1</source>
        <translation>
            <numerusform>It lacks %Ln answer of the open tree: %1</numerusform>
            <numerusform>It lacks %Ln answers of the open tree: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlor::WorkshopActions</name>
    <message numerus="yes">
        <source>Merge %Ln file(s)</source>
        <translation>
            <numerusform>Merge %Ln file</numerusform>
            <numerusform>Merge %Ln files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The tree has %Ln new answer(s).</source>
        <translation>
            <numerusform>The tree has %Ln new answer.</numerusform>
            <numerusform>The tree has %Ln new answers.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlor::YouGuessPresenter</name>
    <message numerus="yes">
        <source>%Ln thing(s) still fit</source>
        <translation>
            <numerusform>%Ln thing still fits</numerusform>
            <numerusform>%Ln things still fit</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You found it in %Ln turn(s)</source>
        <translation>
            <numerusform>You found it in %Ln turn</numerusform>
            <numerusform>You found it in %Ln turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Best play, which always asks what tells most, takes %Ln turn(s):</source>
        <translation>
            <numerusform>Best play, which always asks what tells most, takes %Ln turn:</numerusform>
            <numerusform>Best play, which always asks what tells most, takes %Ln turns:</numerusform>
        </translation>
    </message>
</context>
</TS>
