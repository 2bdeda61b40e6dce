<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Badge</name>
    <message>
        <source>Fox</source>
        <translation>狐狸</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>猫头鹰</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>熊</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>猫</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>兔子</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>青蛙</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>熊猫</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>狮子</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>老鼠</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>小猪</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>企鹅</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>狗</translation>
    </message>
    <message>
        <source>Wolf</source>
        <translation>狼</translation>
    </message>
    <message>
        <source>Shark</source>
        <translation>鲨鱼</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>橙色</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>紫色</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>青色</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>粉色</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黄色</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红色</translation>
    </message>
</context>
<context>
    <name>BoardNotation</name>
    <message>
        <source>A size is columns by rows, such as 7x6, not &quot;%1&quot;.</source>
        <translation>棋盘大小应写成列数乘行数，如 7x6，而不是“%1”。</translation>
    </message>
    <message>
        <source>This version of Parlor does not know the variant &quot;%1&quot;.</source>
        <translation>此版本的 Parlor 不支持“%1”玩法。</translation>
    </message>
</context>
<context>
    <name>BoardRules</name>
    <message>
        <source>%1 is played on %2 only.</source>
        <translation>“%1”只能在 %2 的棋盘上进行。</translation>
    </message>
    <message>
        <source>%1 is played on boards from %2 to %3.</source>
        <translation>“%1”只能在 %2 到 %3 的棋盘上进行。</translation>
    </message>
    <message>
        <source>The game is already over.</source>
        <translation>对局已经结束。</translation>
    </message>
    <message>
        <source>%1 has no such move.</source>
        <translation>“%1”中没有这种着法。</translation>
    </message>
    <message>
        <source>The board has no column %1.</source>
        <translation>棋盘没有第 %1 列。</translation>
    </message>
    <message>
        <source>You have no disc at the bottom of column %1.</source>
        <translation>第 %1 列底部没有你的棋子。</translation>
    </message>
    <message>
        <source>Column %1 is full.</source>
        <translation>第 %1 列已满。</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>&quot;%1&quot; is not one card.</source>
        <translation>“%1”不是单独的一张牌。</translation>
    </message>
</context>
<context>
    <name>CardCollection</name>
    <message>
        <source>There is no room for %1: a hand holds five cards.</source>
        <translation>放不下 %1：一手牌只有五张。</translation>
    </message>
    <message>
        <source>%1 is not among the cards.</source>
        <translation>这些牌中没有 %1。</translation>
    </message>
</context>
<context>
    <name>CardText</name>
    <message>
        <source>&quot;%1&quot; is not a card. Write cards like AS, 10h or Queen of Clubs.</source>
        <translation>“%1”不是一张牌。请写成 AS、10h 或 Queen of Clubs 这样的形式。</translation>
    </message>
    <message>
        <source>A hand has 5 to 7 cards, not %1.</source>
        <translation>一手牌应有 5 到 7 张，而不是 %1 张。</translation>
    </message>
    <message>
        <source>%1 is there twice, and a deck has only one.</source>
        <translation>%1 出现了两次，而一副牌里只有一张。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a card. Bare numbers are not read, since their codes for the suits differ from file to file. Write cards like AS or 10h.</source>
        <translation>“%1”不是一张牌。不读取纯数字，因为各文件的花色编号不同。请写成 AS 或 10h 这样的形式。</translation>
    </message>
    <message>
        <source>This line has groups of %1 and %2 cards. Give one or two hands of 5 to 7 cards, or one or two holdings and their board.</source>
        <translation>这一行的各组分别有 %1 和 %2 张牌。请给出一手或两手 5 到 7 张的牌，或一两份底牌及其公共牌。</translation>
    </message>
</context>
<context>
    <name>ClassicRules</name>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Take turns to drop a disc. Four in a line, in any direction, wins.</source>
        <translation>轮流落子，任意方向四子连线即获胜。</translation>
    </message>
    <message>
        <source>The players take turns to drop a disc into a column that is not full. Four or more in a line, across, upright or diagonal, wins. A full board with no line is a tie.</source>
        <translation>双方轮流把一枚棋子投入未满的一列。横、竖或斜向有四枚或更多棋子连成一线即获胜。棋盘下满仍无连线则为和棋。</translation>
    </message>
</context>
<context>
    <name>CoachWords</name>
    <message>
        <source>Red</source>
        <comment>a player, as the subject of a sentence</comment>
        <translation>红方</translation>
    </message>
    <message>
        <source>Yellow</source>
        <comment>a player, as the subject of a sentence</comment>
        <translation>黄方</translation>
    </message>
    <message>
        <source>A missed win</source>
        <translation>错过了胜着</translation>
    </message>
    <message>
        <source>A missed block</source>
        <translation>漏堵了一步</translation>
    </message>
    <message>
        <source>Played under a threat</source>
        <translation>下在了威胁点下方</translation>
    </message>
    <message>
        <source>Walked into a trap</source>
        <translation>落入了陷阱</translation>
    </message>
    <message>
        <source>A missed trap</source>
        <translation>错过了设陷阱</translation>
    </message>
    <message>
        <source>A win slipped away</source>
        <translation>胜局溜走了</translation>
    </message>
    <message>
        <source>A losing move</source>
        <translation>一步败着</translation>
    </message>
    <message>
        <source>Gave way too soon</source>
        <translation>过早放弃抵抗</translation>
    </message>
    <message>
        <source>A doubtful move</source>
        <translation>一步疑问手</translation>
    </message>
    <message>
        <source>The move: %1.</source>
        <translation>着法：%1。</translation>
    </message>
    <message>
        <source>%1 could have won at once: a disc in column %2 finishes the marked line.</source>
        <translation>%1本可以立即获胜：在第 %2 列落子就能连成标出的线。</translation>
    </message>
    <message>
        <source>%1 could have won at once.</source>
        <translation>%1本可以立即获胜。</translation>
    </message>
    <message>
        <source>%1 needs just one more disc, in column %2, and %3 did not block it.</source>
        <translation>%1只差第 %2 列的一子，而%3没有堵住。</translation>
    </message>
    <message>
        <source>%1 was about to win, and %2 did not stop it.</source>
        <translation>%1即将获胜，而%2没有阻止。</translation>
    </message>
    <message>
        <source>%1 played right under the cell that %2 needs. Now %2 can drop a disc on top and win.</source>
        <translation>%1正好下在了%2需要的格子下方。现在%2在上面落一子就赢了。</translation>
    </message>
    <message>
        <source>This lets %1 win at once.</source>
        <translation>这步让%1可以立即获胜。</translation>
    </message>
    <message>
        <source>Now %1 can set a trap with a disc in column %2.</source>
        <translation>现在%1可以在第 %2 列落子设下陷阱。</translation>
    </message>
    <message>
        <source>Now %1 can set a trap.</source>
        <translation>现在%1可以设下陷阱。</translation>
    </message>
    <message>
        <source>%1 could have set a trap with a disc in column %2.</source>
        <translation>%1本可以在第 %2 列落子设下陷阱。</translation>
    </message>
    <message>
        <source>%1 could have set a trap.</source>
        <translation>%1本可以设下陷阱。</translation>
    </message>
    <message>
        <source>Better: %1. That wins.</source>
        <translation>更好的着法：%1，这样能赢。</translation>
    </message>
    <message>
        <source>Better, by an estimate: %1.</source>
        <translation>估计更好的着法：%1。</translation>
    </message>
    <message>
        <source>Better: %1. That holds a draw.</source>
        <translation>更好的着法：%1，这样能守和。</translation>
    </message>
    <message>
        <source>Better: %1. That holds out longer.</source>
        <translation>更好的着法：%1，这样能坚持更久。</translation>
    </message>
    <message>
        <source>The plan: %1 makes one threat after another, until the two marked ones come at once.</source>
        <translation>思路：%1连续制造威胁，直到标出的两个威胁同时出现。</translation>
    </message>
    <message>
        <source>The plan: %1 builds the marked line and waits. In the end, %2 has to play right under its last cell.</source>
        <translation>思路：%1搭好标出的线后等待。最后%2只能下在它最后一格的下方。</translation>
    </message>
    <message>
        <source>The plan: %1 builds up two threats like the marked ones, and %2 can stop only one.</source>
        <translation>思路：%1逐步做出像标出的那样的两个威胁，而%2只能挡住一个。</translation>
    </message>
    <message>
        <source>The disc went right under a cell that %1 needs, so %2 can block it now.</source>
        <translation>这一子正好落在%1需要的格子下方，所以%2现在可以堵住它。</translation>
    </message>
    <message>
        <source>The ring marks the cell that mattered: %1 took it, and won with the line through it.</source>
        <translation>圆圈标出了关键的一格：%1占了它，并靠经过它的线获胜。</translation>
    </message>
    <message>
        <source>That win is too far off to see at a glance, but you can watch it.</source>
        <translation>这个胜局太远，一眼看不出来，不过你可以看演示。</translation>
    </message>
    <message>
        <source>That stops the line that %1 was about to finish.</source>
        <translation>这步堵住了%1即将连成的线。</translation>
    </message>
    <message>
        <source>That keeps the cell that %1 needs out of reach.</source>
        <translation>这样%1就够不到需要的那一格。</translation>
    </message>
    <message>
        <source>That leaves %1 no trap to set next.</source>
        <translation>这样%1下一步就设不了陷阱。</translation>
    </message>
    <message numerus="yes">
        <source>With perfect play %1 still wins, but needs %n move(s).</source>
        <translation>
            <numerusform>%1若走得完美仍会获胜，但需要 %n 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>Now %1 can hold a draw.</source>
        <translation>现在%1可以守和。</translation>
    </message>
    <message>
        <source>The game is still open.</source>
        <translation>胜负仍未分。</translation>
    </message>
    <message>
        <source>That wins the game.</source>
        <translation>这步赢下了对局。</translation>
    </message>
    <message numerus="yes">
        <source>Now %1 can force a win in %n move(s).</source>
        <translation>
            <numerusform>现在%1可以在 %n 步内必胜。</numerusform>
        </translation>
    </message>
    <message>
        <source>Another hint says where.</source>
        <translation>再要一次提示会告诉你位置。</translation>
    </message>
    <message>
        <source>Look at columns %1 to %2. One more hint gives the move.</source>
        <translation>看看第 %1 到 %2 列。再要一次提示会给出着法。</translation>
    </message>
    <message>
        <source>Look at the buttons below the board. One more hint gives the move.</source>
        <translation>看看棋盘下方的按钮。再要一次提示会给出着法。</translation>
    </message>
    <message>
        <source>Hint: %1 (%2)</source>
        <translation>提示：%1（%2）</translation>
    </message>
    <message>
        <source>Hint, by an estimate: %1 (%2)</source>
        <translation>提示（估计）：%1（%2）</translation>
    </message>
    <message>
        <source>Before each move, look whether you can win at once.</source>
        <translation>每走一步之前，先看看能否立即获胜。</translation>
    </message>
    <message>
        <source>Before each move, look whether the other side is about to win.</source>
        <translation>每走一步之前，先看看对方是否即将获胜。</translation>
    </message>
    <message>
        <source>Before you drop a disc, look at the cell above it.</source>
        <translation>落子之前，先看看它上面的那一格。</translation>
    </message>
    <message>
        <source>Watch for cells where one disc makes two threats.</source>
        <translation>留意一子能造成两个威胁的格子。</translation>
    </message>
    <message>
        <source>Play near the centre, where most lines cross, and count both sides&apos; threats.</source>
        <translation>多下在连线最多的中间附近，并数清双方的威胁。</translation>
    </message>
    <message>
        <source>This looks like a mistake, but the search could not prove it.</source>
        <translation>这步似乎是失误，但搜索无法证实。</translation>
    </message>
    <message numerus="yes">
        <source>%1 was in trouble, but could have held out for %n move(s).</source>
        <translation>
            <numerusform>%1处境不妙，但本可以再坚持 %n 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 could still have held a draw.</source>
        <translation>%1本来还能守和。</translation>
    </message>
    <message numerus="yes">
        <source>%1 could have forced a win in %n move(s).</source>
        <translation>
            <numerusform>%1本可以在 %n 步内必胜。</numerusform>
        </translation>
    </message>
    <message>
        <source>You can win right now. Look for a line that is nearly finished.</source>
        <translation>你现在就能赢。找找快要连成的线。</translation>
    </message>
    <message>
        <source>%1 is about to win. Look for the line that you must stop.</source>
        <translation>%1即将获胜。找找你必须堵住的线。</translation>
    </message>
    <message>
        <source>You can set a trap. Look for a move that leaves %1 no good reply.</source>
        <translation>你可以设下陷阱。找一步让%1无法应对的棋。</translation>
    </message>
    <message>
        <source>%1 is about to set a trap. Look for a move that spoils it.</source>
        <translation>%1即将设下陷阱。找一步能破坏它的棋。</translation>
    </message>
    <message>
        <source>Look for a move that leaves you one disc short of a line.</source>
        <translation>找一步棋，让你只差一子就连成线。</translation>
    </message>
    <message>
        <source>Look for the cells that %1 needs, and do not play under them.</source>
        <translation>找出%1需要的格子，别下在它们下方。</translation>
    </message>
    <message>
        <source>Look for a cell that many lines pass through.</source>
        <translation>找一个有很多连线经过的格子。</translation>
    </message>
    <message>
        <source>There is no quick trick here. Look for a move that gives nothing away.</source>
        <translation>这里没有速胜的招数。找一步不给对方机会的棋。</translation>
    </message>
    <message>
        <source>That makes two ways to win, and only one can be blocked.</source>
        <translation>这样就有两处能赢，而对方只能堵住一处。</translation>
    </message>
    <message>
        <source>That makes two winning cells, one on top of the other: blocking the lower one opens the upper.</source>
        <translation>这样就有上下相连的两个获胜格：堵住下面的，就露出上面的。</translation>
    </message>
    <message>
        <source>After that, every reply loses.</source>
        <translation>之后无论怎么应都会输。</translation>
    </message>
    <message>
        <source>A disc in the ring could be part of %1 different lines, and the one that was played of only %2.</source>
        <translation>落在圆圈里的棋子可以组成 %1 条不同的线，而实际下的那枚只有 %2 条。</translation>
    </message>
    <message numerus="yes">
        <source>Better: %1. With best play, that wins in %n move(s).</source>
        <translation>
            <numerusform>更好的着法：%1。按最佳着法，%n 步可胜。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ComputerRound</name>
    <message>
        <source>You said that %1 is too low and that %2 is too high, but no number lies between them.</source>
        <translation>你说 %1 太小，又说 %2 太大，可它们之间已经没有整数了。</translation>
    </message>
    <message>
        <source>You said that %1 is too high, but the range starts at %1.</source>
        <translation>你说 %1 太大，可范围就是从 %1 开始的。</translation>
    </message>
    <message>
        <source>You said that %1 is too low, but the range ends at %1.</source>
        <translation>你说 %1 太小，可范围到 %1 就结束了。</translation>
    </message>
</context>
<context>
    <name>Connect4Records</name>
    <message>
        <source>Tie</source>
        <translation>和棋</translation>
    </message>
    <message>
        <source>%1 (with help)</source>
        <translation>%1（有辅助）</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>战绩</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>玩法</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>胜</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>负</translation>
    </message>
    <message>
        <source>Tied</source>
        <translation>和</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>连胜</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>最长连胜</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>有辅助</translation>
    </message>
    <message>
        <source>Finish a game of Connect Four, and its result appears here.</source>
        <translation>下完一局四子棋，结果就会显示在这里。</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>结束时间</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>对局双方</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 对 %2</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>胜者</translation>
    </message>
    <message>
        <source>Finished games</source>
        <translation>已结束的对局</translation>
    </message>
    <message>
        <source>Each finished game is kept, so that you can review it.</source>
        <translation>每局下完的棋都会保存，方便你复盘。</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Connect Four, %1</source>
        <translation>四子棋，%1</translation>
    </message>
    <message>
        <source>Connect Four</source>
        <translation>四子棋</translation>
    </message>
    <message>
        <source>Finish a game, and your wins are counted here.</source>
        <translation>下完一局，这里就会记下你的胜局。</translation>
    </message>
</context>
<context>
    <name>Connect4Setup</name>
    <message>
        <source>Each person needs a name.</source>
        <translation>每个人都需要一个名字。</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>名字最多只能有 %1 个字符。</translation>
    </message>
    <message>
        <source>The two players need different names.</source>
        <translation>两位玩家的名字不能相同。</translation>
    </message>
</context>
<context>
    <name>Connect4Texts</name>
    <message>
        <source>The game is tied</source>
        <translation>双方和棋</translation>
    </message>
    <message>
        <source>You win</source>
        <translation>你赢了</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 获胜</translation>
    </message>
    <message>
        <source>A move plays on from here, End returns</source>
        <translation>走一步即从此处续下，End 返回</translation>
    </message>
    <message>
        <source>O plays on from here, End returns</source>
        <translation>O 从此处续下，End 返回</translation>
    </message>
    <message>
        <source>Space pauses, S makes one move</source>
        <translation>空格暂停，S 走一步</translation>
    </message>
    <message>
        <source>Space resumes, S makes one move</source>
        <translation>空格继续，S 走一步</translation>
    </message>
    <message>
        <source>← → choose a column</source>
        <translation>← → 选列</translation>
    </message>
    <message>
        <source>No disc to pop: Space passes</source>
        <translation>无子可抽：按空格停一手</translation>
    </message>
    <message>
        <source>← → choose, Space pops, = claims a draw</source>
        <translation>← → 选列，空格抽子，= 宣布和棋</translation>
    </message>
    <message>
        <source>← → choose a column, Space pops</source>
        <translation>← → 选列，空格抽子</translation>
    </message>
    <message>
        <source>← → choose, Space drops, ↓ pops</source>
        <translation>← → 选列，空格落子，↓ 抽子</translation>
    </message>
    <message>
        <source>← → choose, Space drops, L and R turn</source>
        <translation>← → 选列，空格落子，L、R 旋转</translation>
    </message>
    <message>
        <source>← → choose a column, Space drops</source>
        <translation>← → 选列，空格落子</translation>
    </message>
    <message>
        <source>The same position came up three times.</source>
        <translation>同一局面出现了三次。</translation>
    </message>
    <message>
        <source>The board is full.</source>
        <translation>棋盘已满。</translation>
    </message>
    <message>
        <source>Congratulations, you win!</source>
        <translation>恭喜，你赢了！</translation>
    </message>
    <message>
        <source>Congratulations, %1 wins!</source>
        <translation>恭喜，%1 获胜！</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>获胜局数</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Played: %1 · tied: %2</source>
        <translation>已下 %1 局 · 和棋 %2 局</translation>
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
        <translation>## 按键

- **← →** 选择一列，按**空格**或**回车**在该列走棋。单击该列，或按该列的数字或字母，可一步完成。
- **↓** 从所选的列抽子。也可以单击你在底行的棋子，或先按 **P** 再按列号。
- **L** 和 **R** 旋转棋盘，**=** 宣布和棋，**-** 停一手，**%1** 在“抽十子”中自动填满棋盘。
- **%2** 给出提示，**%3** 打开或关闭分析。
- **Page Up**、**Page Down**、**Home** 和 **End** 用来逐步查看棋谱。在任意一步走棋，或按 **O**，即可从那里续下。
- **M** 显示下一处失误，**T** 让你重走这一步。
- 两个电脑玩家对弈时，按**空格**暂停，按 **S** 走一步。
- **Shift** 加 **↑ ↓** 可让屏幕阅读器读出一列棋子。

</translation>
    </message>
    <message>
        <source>%1 is thinking…</source>
        <translation>%1 正在思考…</translation>
    </message>
    <message>
        <source>Drop the disc back in</source>
        <translation>请把棋子放回棋盘</translation>
    </message>
    <message>
        <source>%1, drop the disc back in</source>
        <translation>%1，请把棋子放回棋盘</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>轮到你了</translation>
    </message>
    <message>
        <source>%1&apos;s turn</source>
        <translation>轮到 %1 了</translation>
    </message>
    <message>
        <source>Record: %1 won · %2 lost · %3 tied</source>
        <translation>战绩：%1 胜 · %2 负 · %3 和</translation>
    </message>
    <message>
        <source>The game is too long to go on</source>
        <translation>对局太长，无法继续</translation>
    </message>
    <message>
        <source>Take a move back, or start a new game</source>
        <translation>请悔一步棋或开始新对局</translation>
    </message>
    <message>
        <source>Enter plays again, M reviews the game</source>
        <translation>回车再来一局，M 复盘</translation>
    </message>
    <message>
        <source>Good try! Congratulations to %1.</source>
        <translation>下得不错！恭喜 %1。</translation>
    </message>
    <message>
        <source>## The review

After a game, **M** goes through your mistakes and says why each was one. A cross marks the mistake, a dotted ring a better move, and a small disc a cell that would finish a line. **W** plays out the forced win. **T** lets you try another move and says whether it is right; the game stays as it was. **Esc** closes the review. Mistakes from the classic game come back on the Puzzles page.

A hint comes in three steps: what to look for, where, and the move. **%1** marks both sides&apos; threats.

</source>
        <translation>## 复盘

对局结束后，按 **M** 逐一查看你的失误及其原因。叉号标出失误，虚线圈标出更好的着法，小棋子标出能连成线的格子。**W** 演示必胜的走法。**T** 让你试另一步并告诉你对不对；原对局保持不变。**Esc** 关闭复盘。经典玩法中的失误会在“棋题”页再次出现。

提示分三步：找什么、在哪里、具体着法。**%1** 标出双方的威胁。

</translation>
    </message>
    <message>
        <source>## Analysis

&quot;Win in 5&quot; counts the winner&apos;s moves with best play on both sides. A verdict marked ≈ is an estimate. Where the top level cannot be sure of every move, it is called Expert instead of Perfect. In the move list, ? marks a mistake and ?? a grave one.

A player who uses undo, a hint, the threats or analysis is marked as helped in Records. The Edit menu copies and pastes a game as its moves, such as 4453.

</source>
        <translation>## 分析

“5 步胜”指双方都走最佳着法时，胜方还要走的步数。带 ≈ 的结论是估计值。最高难度无法保证每步都正确时，称为“专家”而不是“完美”。棋谱中，? 表示失误，?? 表示严重失误。

用过悔棋、提示、威胁显示或分析的玩家，在“记录”中会标为有辅助。“编辑”菜单可以用棋谱的形式（如 4453）复制和粘贴对局。

</translation>
    </message>
    <message>
        <source>## Games from elsewhere

**Paste game** also reads 4 4 5 3, a list in brackets, letters (ddec), cells (d1 d2 e1 c1), numbered moves and a solver site&apos;s link.

**Set up a position**, in the Edit menu, lets you click discs in, in any order. Parlor finds drops that lead there, or says why there are none. The review leaves those moves out.

</source>
        <translation>## 来自别处的对局

**粘贴对局**也能读取 4 4 5 3、方括号列表、字母（ddec）、格子（d1 d2 e1 c1）、带编号的着法以及求解网站的链接。

用“编辑”菜单中的**摆设局面**可以按任意顺序点击放入棋子。Parlor 会找出通向该局面的落子顺序，或说明为什么没有。复盘会略过这些着法。

</translation>
    </message>
    <message>
        <source>Enter plays the next rung, M reviews the game</source>
        <translation>回车挑战下一级，M 复盘</translation>
    </message>
    <message>
        <source>Pop Out has an exact search too, which looks 21 moves ahead, counting both players&apos;. On 7x6 the first player can always win, and Expert does.

</source>
        <translation>底部抽子也有精确搜索，可向前看 21 步（双方合计）。在 7x6 棋盘上先手必胜，专家执先时总能获胜。

</translation>
    </message>
</context>
<context>
    <name>DealOrder</name>
    <message>
        <source>The number of hands must be a whole number from 1 to %1, not &quot;%2&quot;.</source>
        <translation>手数必须是 1 到 %1 的整数，而不是“%2”。</translation>
    </message>
    <message>
        <source>A seed is a whole number from 0 to 2^64 - 1, such as 1721, not &quot;%1&quot;. Leave it empty for a new one.</source>
        <translation>种子应是 0 到 2^64 - 1 的整数，如 1721，而不是“%1”。留空则使用新种子。</translation>
    </message>
</context>
<context>
    <name>Deck</name>
    <message>
        <source>The deck is empty.</source>
        <translation>牌堆已空。</translation>
    </message>
</context>
<context>
    <name>DeckSetup</name>
    <message>
        <source>Standard deck</source>
        <translation>标准牌</translation>
    </message>
    <message>
        <source>Short deck</source>
        <translation>短牌</translation>
    </message>
    <message>
        <source>One joker</source>
        <translation>一张王牌</translation>
    </message>
    <message>
        <source>Two jokers</source>
        <translation>两张王牌</translation>
    </message>
    <message>
        <source>Deuces wild</source>
        <translation>2 为百搭</translation>
    </message>
    <message>
        <source>%1 cannot be both known to be in the hand and dead.</source>
        <translation>%1 不能既在手中又已出局。</translation>
    </message>
    <message>
        <source>%1 is not in the short deck, which begins at the sixes.</source>
        <translation>短牌从 6 开始，其中没有 %1。</translation>
    </message>
    <message>
        <source>A deck with wild cards deals hands of 5 cards, not %1.</source>
        <translation>有百搭牌时每手只能是 5 张，而不是 %1 张。</translation>
    </message>
    <message>
        <source>%1 cards are known, but a hand has only %2.</source>
        <translation>已知 %1 张牌，但一手牌只有 %2 张。</translation>
    </message>
    <message>
        <source>Too few cards are left: the deck has %1, and a hand needs %2.</source>
        <translation>剩下的牌太少：只有 %1 张，而一手牌需要 %2 张。</translation>
    </message>
    <message>
        <source>%1, holding %2</source>
        <translation>%1，手中有 %2</translation>
    </message>
    <message>
        <source>%1, without %2</source>
        <translation>%1，去掉 %2</translation>
    </message>
</context>
<context>
    <name>Diagram</name>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>%1 already exists.</source>
        <translation>%1 已存在。</translation>
    </message>
    <message>
        <source>&amp;Replace it</source>
        <translation>替换(&amp;R)</translation>
    </message>
</context>
<context>
    <name>DrawOutcomes</name>
    <message>
        <source>%1: %2, or exactly %3 in %4</source>
        <translation>%1：%2，精确值为 %3/%4</translation>
    </message>
</context>
<context>
    <name>EquityEntries</name>
    <message>
        <source>%1: %2</source>
        <extracomment>A field&apos;s name, and what is wrong in it.</extracomment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Board</source>
        <comment>poker</comment>
        <extracomment>Poker: the cards that all players share.</extracomment>
        <translation>公共牌</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>玩家 %1</translation>
    </message>
    <message>
        <source>Dead cards</source>
        <translation>死牌</translation>
    </message>
    <message>
        <source>One more card is needed.</source>
        <translation>还差一张牌。</translation>
    </message>
</context>
<context>
    <name>EquityWords</name>
    <message>
        <source>exact</source>
        <translation>精确</translation>
    </message>
    <message>
        <source>simulated, ±%1</source>
        <translation>模拟，±%1</translation>
    </message>
    <message>
        <source>%1 is ahead with %2</source>
        <translation>%1 以 %2 领先</translation>
    </message>
    <message>
        <source>%1 is ahead with about %2</source>
        <translation>%1 以约 %2 领先</translation>
    </message>
    <message>
        <source>The lead is shared</source>
        <translation>并列领先</translation>
    </message>
    <message>
        <source>Too close to tell</source>
        <translation>太接近，难以判断</translation>
    </message>
    <message>
        <source>Give the board three cards to see which next cards change the lead.</source>
        <translation>给出三张公共牌，就能看到哪些牌会改变领先者。</translation>
    </message>
    <message>
        <source>The board is complete: no card is to come.</source>
        <translation>公共牌已发完，不会再有牌了。</translation>
    </message>
    <message>
        <source>%1 stays ahead whichever card comes next.</source>
        <translation>无论下一张是什么牌，%1 都保持领先。</translation>
    </message>
    <message numerus="yes">
        <source>%1 loses the lead with %n of the %2 cards that can come next.</source>
        <translation>
            <numerusform>下一张可能的 %2 张牌中，有 %n 张会让%1 失去领先。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has no outs: no next card gives them the lead.</source>
        <translation>%1 没有补牌：下一张牌都不能使其领先。</translation>
    </message>
    <message numerus="yes">
        <source>%1 leads or draws level with %n of the %2 cards that can come next.</source>
        <translation>
            <numerusform>下一张可能的 %2 张牌中，有 %n 张会让%1 领先或追平。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 takes the lead with %n of the %2 cards that can come next.</source>
        <translation>
            <numerusform>下一张可能的 %2 张牌中，有 %n 张会让%1 领先。</numerusform>
        </translation>
    </message>
    <message>
        <source>The equity of %1 as the board came: %2</source>
        <translation>%1 的权益变化：%2</translation>
    </message>
    <message>
        <source>How often %1 (blue) and %2 (grey) end with each hand.</source>
        <translation>%1（蓝）和%2（灰）最终做成各牌型的概率。</translation>
    </message>
    <message>
        <source>%1 pays %2 into a pot of %3, so needs %4 of it, and has %5. This holds if nobody bets again.</source>
        <translation>%1 付出 %2，底池共 %3，因此需要 %4 的权益，实际有 %5。前提是之后无人再下注。</translation>
    </message>
    <message>
        <source>A call breaks even.</source>
        <translation>跟注不赚不亏。</translation>
    </message>
    <message>
        <source>A call pays: it gains %1 on average.</source>
        <translation>跟注划算：平均赚 %1。</translation>
    </message>
    <message>
        <source>A call does not pay: it loses %1 on average.</source>
        <translation>跟注不划算：平均亏 %1。</translation>
    </message>
</context>
<context>
    <name>FairnessTest</name>
    <message>
        <source>Too few hands to judge</source>
        <translation>手数太少，无法判断</translation>
    </message>
    <message>
        <source>The deal looks fair</source>
        <translation>发牌看起来公平</translation>
    </message>
    <message>
        <source>The deal looks a little unusual</source>
        <translation>发牌看起来略有异常</translation>
    </message>
    <message>
        <source>The deal does not look fair</source>
        <translation>发牌看起来不公平</translation>
    </message>
    <message>
        <source>The deal looks too even</source>
        <translation>发牌看起来过于均匀</translation>
    </message>
    <message>
        <source>χ² = %1, df = %2</source>
        <extracomment>df stands for degrees of freedom.</extracomment>
        <translation>χ² = %1，自由度 = %2</translation>
    </message>
    <message>
        <source>a test of fairness needs more</source>
        <translation>检验是否公平需要更多手牌</translation>
    </message>
    <message>
        <source>chance alone strays this far less than once in 1,000 (%1)</source>
        <translation>纯随机时偏差达到这么大的概率不足千分之一（%1）</translation>
    </message>
    <message>
        <source>chance alone comes this close less than once in 1,000 (%1)</source>
        <translation>纯随机时如此接近的概率不足千分之一（%1）</translation>
    </message>
    <message>
        <source>chance alone strays this far %1 of the time (%2)</source>
        <translation>纯随机时偏差达到这么大的概率为 %1（%2）</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
</context>
<context>
    <name>FinalHand</name>
    <message>
        <source>Low pair</source>
        <translation>小对子</translation>
    </message>
    <message>
        <source>Jacks or better</source>
        <translation>对 J 及以上</translation>
    </message>
    <message>
        <source>Four 5s to kings</source>
        <translation>四条 5–K</translation>
    </message>
    <message>
        <source>Four 2s to 4s</source>
        <translation>四条 2–4</translation>
    </message>
    <message>
        <source>Four aces</source>
        <translation>四条 A</translation>
    </message>
    <message>
        <source>Tens or better</source>
        <translation>对 10 及以上</translation>
    </message>
    <message>
        <source>Four 2s–4s + A–4</source>
        <translation>四条 2–4 带 A–4</translation>
    </message>
    <message>
        <source>Four aces + 2–4</source>
        <translation>四条 A 带 2–4</translation>
    </message>
    <message>
        <source>Natural royal</source>
        <translation>天然皇家同花顺</translation>
    </message>
    <message>
        <source>Wild royal</source>
        <translation>百搭皇家同花顺</translation>
    </message>
    <message>
        <source>Four deuces</source>
        <translation>四张 2</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无赔付</translation>
    </message>
    <message>
        <source>Kings or better</source>
        <translation>对 K 及以上</translation>
    </message>
</context>
<context>
    <name>FiveInARowRules</name>
    <message>
        <source>Five-in-a-Row</source>
        <translation>五子连线</translation>
    </message>
    <message>
        <source>The two side columns start full, and their discs count. Five in a line wins.</source>
        <translation>两侧的列开局时已满，其中的棋子也算数。五子连线即获胜。</translation>
    </message>
    <message>
        <source>The board has nine columns, and the outer two start full of alternating discs. Five in a line wins, and the side discs count.</source>
        <translation>棋盘共九列，最外侧的两列开局时已交替放满双方的棋子。五子连线即获胜，两侧的棋子也算数。</translation>
    </message>
</context>
<context>
    <name>GravityRules</name>
    <message>
        <source>Gravity Wins</source>
        <translation>重力旋转</translation>
    </message>
    <message>
        <source>Drop a disc, or turn the board on its side and let all discs fall. Four in a line wins.</source>
        <translation>落子，或把棋盘侧转，让所有棋子下落。四子连线即获胜。</translation>
    </message>
    <message>
        <source>These are Parlor&apos;s own rules for the rotating board. Instead of dropping a disc, you may give the board a quarter turn to the left or right, and all discs fall. You cannot turn an empty board, or straight after another turn. If a turn makes lines for both players, the one who turned wins; if for one player, that player. A full board with no line is a tie.</source>
        <translation>这是 Parlor 为旋转棋盘自定的规则。你可以不落子，而把棋盘向左或向右旋转 90 度，所有棋子随之下落。空棋盘不能旋转，也不能紧接着上一次旋转再转。如果旋转后双方都有连线，旋转的一方获胜；如果只有一方连线，则该方获胜。棋盘下满仍无连线则为和棋。</translation>
    </message>
    <message>
        <source>The board cannot be turned twice in a row.</source>
        <translation>棋盘不能连续旋转两次。</translation>
    </message>
    <message>
        <source>An empty board cannot be turned.</source>
        <translation>空棋盘不能旋转。</translation>
    </message>
</context>
<context>
    <name>GuessRecords</name>
    <message>
        <source>%1 to %2</source>
        <translation>%1 到 %2</translation>
    </message>
    <message>
        <source>Guesses taken</source>
        <translation>猜测次数</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>局数</translation>
    </message>
    <message>
        <source>Fewest</source>
        <translation>最少</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Best possible average</source>
        <translation>理论最佳平均</translation>
    </message>
    <message>
        <source>Guess the computer&apos;s number, and your best count appears here.</source>
        <translation>猜中电脑想的数，你的最好成绩就会显示在这里。</translation>
    </message>
    <message>
        <source>Found</source>
        <comment>how many numbers</comment>
        <translation>猜中</translation>
    </message>
    <message>
        <source>Best play</source>
        <translation>最佳玩法</translation>
    </message>
    <message>
        <source>Guesses ahead of best play</source>
        <translation>比最佳玩法少用的次数</translation>
    </message>
    <message>
        <source>Guess the number, %1</source>
        <translation>猜数字，%1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln guess(es)</source>
        <translation>
            <numerusform>%Ln 次</numerusform>
        </translation>
    </message>
    <message>
        <source>Guess the number</source>
        <translation>猜数字</translation>
    </message>
    <message>
        <source>How few guesses do you need?</source>
        <translation>你最少几次能猜中？</translation>
    </message>
</context>
<context>
    <name>GuessWording</name>
    <message>
        <source>Enter plays again, Backspace takes an answer back</source>
        <translation>回车再来一局，退格撤回回答</translation>
    </message>
    <message>
        <source>Enter plays again</source>
        <translation>回车再来一局</translation>
    </message>
    <message>
        <source>Think of a number from %1 to %2</source>
        <translation>请想一个 %1 到 %2 的数</translation>
    </message>
    <message>
        <source>Guess my number, from %1 to %2</source>
        <translation>猜猜我想的数，范围是 %1 到 %2</translation>
    </message>
    <message>
        <source>Type a number, Enter guesses</source>
        <translation>输入一个数，按回车猜</translation>
    </message>
    <message>
        <source>What is your first guess?</source>
        <translation>你先猜几？</translation>
    </message>
    <message numerus="yes">
        <source>You got it in %n guess(es)!</source>
        <translation>
            <numerusform>你用 %n 次猜中了！</numerusform>
        </translation>
    </message>
    <message>
        <source>Yes, it is %1!</source>
        <translation>没错，就是 %1！</translation>
    </message>
    <message numerus="yes">
        <source>Always guessing the middle finds this number in %n guess(es).</source>
        <translation>
            <numerusform>如果每次都猜中间的数，%n 次就能猜中这个数。</numerusform>
        </translation>
    </message>
    <message>
        <source>Is it %1?</source>
        <translation>是 %1 吗？</translation>
    </message>
    <message numerus="yes">
        <source>I will need at most %n guess(es).</source>
        <translation>
            <numerusform>我最多需要猜 %n 次。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>at most %n</source>
        <translation>
            <numerusform>最多 %n 次</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>I got it in %n guess(es)!</source>
        <translation>
            <numerusform>我用 %n 次猜中了！</numerusform>
        </translation>
    </message>
    <message>
        <source>Your number is %1</source>
        <translation>你想的数是 %1</translation>
    </message>
    <message>
        <source>Your answers conflict</source>
        <translation>你的回答前后矛盾</translation>
    </message>
    <message>
        <source>That cannot be</source>
        <translation>这不可能</translation>
    </message>
    <message>
        <source>Y yes, N no, Backspace goes back</source>
        <translation>Y 是，N 不是，退格返回</translation>
    </message>
    <message>
        <source>Is it greater than %1?</source>
        <translation>它大于 %1 吗？</translation>
    </message>
    <message numerus="yes">
        <source>You may tell up to %n lie(s). I will find your number all the same.</source>
        <translation>
            <numerusform>你最多可以说谎 %n 次，我照样能找出你想的数。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %n in all</source>
        <translation>
            <numerusform>总共约 %n 次</numerusform>
        </translation>
    </message>
    <message>
        <source>You told no lie.</source>
        <translation>你没有说谎。</translation>
    </message>
    <message numerus="yes">
        <source>You lied in answer(s) %1.</source>
        <translation>
            <numerusform>你在第 %1 次回答时说了谎。</numerusform>
        </translation>
    </message>
    <message>
        <source>More lies than we agreed</source>
        <translation>说谎次数超过了约定</translation>
    </message>
    <message numerus="yes">
        <source>That takes %n lie(s)</source>
        <translation>
            <numerusform>那得说谎 %n 次才行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>I got it in %n question(s)!</source>
        <translation>
            <numerusform>我问了 %n 次就猜中了！</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s) out of 3.</source>
        <translation>
            <numerusform>得 %n 颗星，满分 3 颗。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>3 stars for %n or fewer</source>
        <translation>
            <numerusform>%n 次以内得 3 颗星</numerusform>
        </translation>
    </message>
    <message>
        <source>Higher!</source>
        <translation>再大一点！</translation>
    </message>
    <message>
        <source>Lower!</source>
        <translation>再小一点！</translation>
    </message>
    <message>
        <source>My number is higher than %1.</source>
        <translation>我想的数比 %1 大。</translation>
    </message>
    <message>
        <source>My number is lower than %1.</source>
        <translation>我想的数比 %1 小。</translation>
    </message>
    <message>
        <source>↑ higher, ↓ lower, C correct, Backspace goes back</source>
        <translation>↑ 更大，↓ 更小，C 猜对了，退格返回</translation>
    </message>
</context>
<context>
    <name>HandLog</name>
    <message>
        <source>Cannot save %1: the log would take about %2, and the disk has %3 free. Deal fewer hands.</source>
        <translation>无法保存 %1：日志约需 %2，而磁盘只剩 %3。请少发几手牌。</translation>
    </message>
    <message>
        <source>%1 was not saved, as saving was stopped.</source>
        <translation>保存已停止，%1 未保存。</translation>
    </message>
    <message>
        <source>This hand has %1 cards, but the file&apos;s first has %2.</source>
        <translation>这手牌有 %1 张，而文件中的第一手有 %2 张。</translation>
    </message>
    <message>
        <source>%1 holds no poker hands. %2</source>
        <translation>%1 中没有扑克手牌。%2</translation>
    </message>
    <message>
        <source>Line %1 was left out: %2</source>
        <translation>已跳过第 %1 行：%2</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>以及另外 %1 行</translation>
    </message>
    <message>
        <source>Line %1 was left out too.</source>
        <translation>还跳过了第 %1 行。</translation>
    </message>
    <message>
        <source>Lines %1 were left out too.</source>
        <translation>还跳过了这些行：%1。</translation>
    </message>
</context>
<context>
    <name>HeadsUpStrategy</name>
    <message>
        <source>%1 is not a strategy that this version of Parlor trained.</source>
        <translation>%1 不是此版本的 Parlor 训练出的策略。</translation>
    </message>
    <message>
        <source>%1 is damaged: it has the wrong length for a strategy.</source>
        <translation>%1 已损坏：长度与策略文件不符。</translation>
    </message>
</context>
<context>
    <name>HoldWords</name>
    <message>
        <source>no gap</source>
        <translation>无缺口</translation>
    </message>
    <message numerus="yes">
        <source>%n gap(s)</source>
        <translation>
            <numerusform>%n 个缺口</numerusform>
        </translation>
    </message>
    <message>
        <source>high cards: %1</source>
        <translation>大牌：%1 张</translation>
    </message>
    <message>
        <source>With no deuce</source>
        <translation>没有 2</translation>
    </message>
    <message numerus="yes">
        <source>With %n deuce(s)</source>
        <translation>
            <numerusform>有 %n 张 2</numerusform>
        </translation>
    </message>
    <message>
        <source>Without the joker</source>
        <translation>没有王牌</translation>
    </message>
    <message>
        <source>With the joker</source>
        <translation>有王牌</translation>
    </message>
    <message>
        <source>Keep the first line that your hand has, and within a list, the first that fits.</source>
        <translation>从上往下，保留手牌符合的第一行；同一行的列表中，取最先符合的一项。</translation>
    </message>
    <message>
        <source>Wild cards are always kept, and count among a line&apos;s cards.</source>
        <translation>百搭牌一律保留，并计入每行的张数。</translation>
    </message>
    <message>
        <source>High cards are %1.</source>
        <translation>大牌指 %1。</translation>
    </message>
    <message>
        <source>five new cards</source>
        <translation>五张全换</translation>
    </message>
    <message>
        <source>Draw five new cards</source>
        <translation>五张全换</translation>
    </message>
    <message>
        <source>Keep %1</source>
        <translation>保留%1</translation>
    </message>
    <message>
        <source>%1: %2, which is worth %3, the same as %4.</source>
        <extracomment>The advice, its reason, its expected payout, and another hold.</extracomment>
        <translation>%1：%2，价值 %3，与%4相同。</translation>
    </message>
    <message>
        <source>%1: %2, which is worth %3 against %4 for your choice, %5.</source>
        <extracomment>The advice, its reason, its expected payout, and the payout and name of another hold.</extracomment>
        <translation>%1：%2，价值 %3，而你选的%5为 %4。</translation>
    </message>
    <message>
        <source>%1: %2, which is worth %3 against %4 for %5.</source>
        <translation>%1：%2，价值 %3，而%5为 %4。</translation>
    </message>
    <message>
        <source>only the joker</source>
        <translation>单张王牌</translation>
    </message>
    <message>
        <source>only the deuce</source>
        <translation>单张 2</translation>
    </message>
    <message>
        <source>only the deuces</source>
        <translation>仅所有的 2</translation>
    </message>
    <message>
        <source>all five cards</source>
        <translation>全部五张</translation>
    </message>
    <message>
        <source>a pair</source>
        <translation>一对</translation>
    </message>
    <message>
        <source>three of a kind</source>
        <translation>三条</translation>
    </message>
    <message>
        <source>four of a kind</source>
        <translation>四条</translation>
    </message>
    <message>
        <source>a low pair</source>
        <translation>小对子</translation>
    </message>
    <message>
        <source>a high pair</source>
        <translation>大对子</translation>
    </message>
    <message>
        <source>two pair</source>
        <translation>两对</translation>
    </message>
    <message>
        <source>two to a royal flush</source>
        <translation>两张皇家同花顺听牌</translation>
    </message>
    <message>
        <source>three to a royal flush</source>
        <translation>三张皇家同花顺听牌</translation>
    </message>
    <message>
        <source>four to a royal flush</source>
        <translation>四张皇家同花顺听牌</translation>
    </message>
    <message>
        <source>three to a straight flush</source>
        <translation>三张同花顺听牌</translation>
    </message>
    <message>
        <source>four to a straight flush</source>
        <translation>四张同花顺听牌</translation>
    </message>
    <message>
        <source>three to a flush</source>
        <translation>三张同花听牌</translation>
    </message>
    <message>
        <source>four to a flush</source>
        <translation>四张同花听牌</translation>
    </message>
    <message>
        <source>four to an open straight</source>
        <translation>两头顺听牌</translation>
    </message>
    <message>
        <source>four to an inside straight</source>
        <translation>卡顺听牌</translation>
    </message>
    <message>
        <source>three to a straight</source>
        <translation>三张顺子听牌</translation>
    </message>
    <message>
        <source>four to a straight</source>
        <translation>四张顺子听牌</translation>
    </message>
    <message>
        <source>one high card</source>
        <translation>一张大牌</translation>
    </message>
    <message>
        <source>two unsuited high cards</source>
        <translation>两张不同花大牌</translation>
    </message>
    <message>
        <source>three unsuited high cards</source>
        <translation>三张不同花大牌</translation>
    </message>
    <message>
        <source>the joker and one card</source>
        <translation>王牌加一张牌</translation>
    </message>
    <message>
        <source>one card beside the wild ones</source>
        <translation>百搭牌加一张牌</translation>
    </message>
    <message>
        <source>an unusual hold</source>
        <translation>少见的留法</translation>
    </message>
    <message>
        <source>they pay as they are (%1)</source>
        <translation>已经成牌（%1）</translation>
    </message>
    <message>
        <source>1 of %1 cards makes it</source>
        <translation>%1 张牌中有 1 张能成牌</translation>
    </message>
    <message>
        <source>%1 of %2 cards make it</source>
        <translation>%2 张牌中有 %1 张能成牌</translation>
    </message>
    <message>
        <source>1 of %1 draws makes it</source>
        <translation>%1 种换牌结果中有 1 种能成牌</translation>
    </message>
    <message>
        <source>%1 of %2 draws make it</source>
        <translation>%2 种换牌结果中有 %1 种能成牌</translation>
    </message>
    <message>
        <source>%1 of draws end in a paying hand</source>
        <translation>%1 的换牌结果有赔付</translation>
    </message>
    <message>
        <source>every draw pays %1</source>
        <translation>任何换牌结果都赔 %1</translation>
    </message>
    <message>
        <source>%1 is certain and %2 of draws pay more</source>
        <translation>稳得 %1，且 %2 的换牌结果赔得更多</translation>
    </message>
    <message>
        <source>A gap is a missing rank between the cards; with little room below, %1 counts as one gap and %2 as two.</source>
        <translation>缺口指牌之间缺少的点数；由于下方空间不足，%1 算一个缺口，%2 算两个。</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %Ln other(s) pay too</source>
        <extracomment>%1 says how many cards or draws make the hand that is aimed at. The others make another paying hand.</extracomment>
        <translation>
            <numerusform>%1，另有 %Ln 种也有赔付</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LabControls</name>
    <message>
        <source>Cards in a hand</source>
        <translation>每手张数</translation>
    </message>
    <message>
        <source>5 cards</source>
        <translation>5 张</translation>
    </message>
    <message>
        <source>7 cards</source>
        <translation>7 张</translation>
    </message>
    <message>
        <source>As in What if</source>
        <translation>同“假如”</translation>
    </message>
    <message>
        <source>Deal %1 more</source>
        <translation>再发 %1</translation>
    </message>
</context>
<context>
    <name>LabReport</name>
    <message numerus="yes">
        <source>The page has no room for %n more column(s).</source>
        <translation>
            <numerusform>还有 %n 列放不下。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LadderProgress</name>
    <message>
        <source>The ladder has no rung %1.</source>
        <translation>天梯没有第 %1 级。</translation>
    </message>
</context>
<context>
    <name>LadderTexts</name>
    <message>
        <source>Hardly looks at your discs</source>
        <translation>几乎不看你的棋子</translation>
    </message>
    <message>
        <source>Often forgets to block</source>
        <translation>常常忘记阻挡</translation>
    </message>
    <message>
        <source>Sometimes forgets to block</source>
        <translation>有时忘记阻挡</translation>
    </message>
    <message>
        <source>Blocks, but overlooks diagonals</source>
        <translation>会阻挡，但会漏看斜线</translation>
    </message>
    <message>
        <source>Starts to see traps</source>
        <translation>开始看得出陷阱</translation>
    </message>
    <message>
        <source>Sets traps, and sees most of yours</source>
        <translation>会设陷阱，也能识破你的大多数陷阱</translation>
    </message>
    <message>
        <source>Plans a few moves ahead</source>
        <translation>能算好几步</translation>
    </message>
    <message>
        <source>Plans far ahead</source>
        <translation>算得很远</translation>
    </message>
    <message>
        <source>Hardly ever slips</source>
        <translation>几乎从不失误</translation>
    </message>
    <message>
        <source>Plays like the top level</source>
        <translation>棋力与最高级别相同</translation>
    </message>
    <message>
        <source>Well played! To move up the ladder, win without undo, hints, threats or analysis.</source>
        <translation>下得好！想在天梯上晋级，请不用撤销、提示、威胁显示或分析获胜。</translation>
    </message>
    <message>
        <source>You have reached the top of the ladder!</source>
        <translation>你已登上天梯之顶！</translation>
    </message>
    <message>
        <source>Up the ladder! Next is %1, on rung %2 of %3.</source>
        <translation>晋级！下一位对手是%1，第 %2 级（共 %3 级）。</translation>
    </message>
    <message>
        <source>## The ladder

Ten animals wait on the ladder, each a little stronger than the one below. **%1** shows how far you have climbed, and starts a game on any rung. Win without help, and you move up. A loss never moves you down.

</source>
        <translation>## 天梯

天梯上有十只动物，每一只都比下一级稍强。**%1** 显示你爬到了哪里，并可在任意一级开始对局。不借助帮助获胜即可晋级。输棋不会降级。

</translation>
    </message>
</context>
<context>
    <name>LiarsRound</name>
    <message>
        <source>The liar&apos;s game takes a range of at most a billion numbers.</source>
        <translation>说谎者游戏的范围最多只能包含十亿个数。</translation>
    </message>
</context>
<context>
    <name>LineReader</name>
    <message>
        <source>the line is longer than %1 characters.</source>
        <translation>该行超过了 %1 个字符。</translation>
    </message>
</context>
<context>
    <name>Matchup</name>
    <message>
        <source>There can be 2 to 6 players, not %1.</source>
        <translation>玩家可以有 2 到 6 位，不能是 %1 位。</translation>
    </message>
    <message>
        <source>A board has 3, 4 or 5 cards, or none. This one has %1.</source>
        <translation>公共牌应为 3、4 或 5 张，或者没有。现在有 %1 张。</translation>
    </message>
    <message>
        <source>So many cards are dead that too few are left to deal.</source>
        <translation>死牌太多，剩下的牌不够发了。</translation>
    </message>
    <message>
        <source>The board and the dead cards leave no hand of this range, so there is no way to deal.</source>
        <translation>除去公共牌和死牌，这个范围已没有手牌，无法发牌。</translation>
    </message>
    <message>
        <source>These ranges leave no way to deal: two players would always need the same card.</source>
        <translation>按这些范围无法发牌：总有两位玩家需要同一张牌。</translation>
    </message>
    <message>
        <source>Player %1: %2</source>
        <translation>玩家 %1：%2</translation>
    </message>
</context>
<context>
    <name>MoveVerdict</name>
    <message>
        <source>Draw</source>
        <translation>和棋</translation>
    </message>
    <message numerus="yes">
        <source>Win in %n</source>
        <translation>
            <numerusform>%n 步胜</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Loss in %n</source>
        <translation>
            <numerusform>%n 步负</numerusform>
        </translation>
    </message>
    <message>
        <source>W%1</source>
        <comment>short for: Win in</comment>
        <translation>胜%1</translation>
    </message>
    <message>
        <source>L%1</source>
        <comment>short for: Loss in</comment>
        <translation>负%1</translation>
    </message>
    <message>
        <source>%1 with best play on both sides. Score: %2.</source>
        <translation>双方都走最佳着法时：%1。评分：%2。</translation>
    </message>
    <message>
        <source>An estimate: %1 points for the player to move, where 60 is a clear lead.</source>
        <translation>估计：轮到走棋的一方得 %1 分，60 分即为明显领先。</translation>
    </message>
    <message>
        <source>An estimate: %1, as far as a short search can see.</source>
        <translation>估计：%1，仅依据浅层搜索。</translation>
    </message>
    <message>
        <source>%1 with best play on both sides. This is exact.</source>
        <translation>双方都走最佳着法时：%1。这是精确结果。</translation>
    </message>
</context>
<context>
    <name>MoveWords</name>
    <message>
        <source>There are no moves. A game looks like 4453.</source>
        <translation>没有任何着法。棋谱的写法如 4453。</translation>
    </message>
    <message>
        <source>A game can have at most %1 moves.</source>
        <translation>一局棋最多只能有 %1 步。</translation>
    </message>
    <message>
        <source>This is not a move.</source>
        <translation>这不是一步棋。</translation>
    </message>
    <message>
        <source>A disc in this column lands in row %1.</source>
        <translation>这一列的棋子会落在第 %1 行。</translation>
    </message>
    <message>
        <source>Move %1, &quot;%2&quot;: %3</source>
        <translation>第 %1 步“%2”：%3</translation>
    </message>
</context>
<context>
    <name>NameList</name>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1，另有 %2 个</translation>
    </message>
</context>
<context>
    <name>NodeField</name>
    <message>
        <source>A text can have up to %1 characters.</source>
        <translation>文字最多可有 %1 个字符。</translation>
    </message>
</context>
<context>
    <name>NumberInput</name>
    <message>
        <source>&quot;%1&quot; is a fraction. Write whole numbers, with no dot.</source>
        <translation>“%1”是小数或分数。请输入整数，不要带小数点。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number.</source>
        <translation>“%1”不是整数。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>There are no numbers. Give the two ends of the range, such as 1 100.</source>
        <translation>没有找到数字。请给出范围的两端，如 1 100。</translation>
    </message>
    <message>
        <source>There is only one number, %1. Give both ends of the range.</source>
        <translation>只有 %1 这一个数。请给出范围的两端。</translation>
    </message>
    <message>
        <source>There are %1 numbers. Give only the two ends of the range.</source>
        <translation>共有 %1 个数。请只给出范围的两端。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could be one number or two. Put a space between the two ends.</source>
        <translation>“%1”可能是一个数，也可能是两个数。请用空格隔开范围的两端。</translation>
    </message>
    <message>
        <source>%1 is too large: an end must fit in 64 bits.</source>
        <translation>%1 太大了：范围的两端不能超出 64 位整数。</translation>
    </message>
    <message>
        <source>Please give a whole number from %1 to %2.</source>
        <translation>请输入 %1 到 %2 的整数。</translation>
    </message>
</context>
<context>
    <name>OwnTree</name>
    <message>
        <source>Your own tree is damaged, and has been set aside as %1. %2</source>
        <translation>你自己的问题树已损坏，已另存为 %1。%2</translation>
    </message>
    <message>
        <source>Your tree is saved, but not among its earlier versions. %1</source>
        <translation>你的问题树已保存，但未存入早期版本。%1</translation>
    </message>
</context>
<context>
    <name>PastTournaments</name>
    <message>
        <source>%1, with Coach</source>
        <translation>%1，有教练</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>结束时间</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>胜者</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>手数</translation>
    </message>
    <message>
        <source>Tournaments</source>
        <translation>锦标赛</translation>
    </message>
    <message>
        <source>At five-card draw, choose New table and then Tournament. Your places appear here.</source>
        <translation>在五张换牌扑克中选择“新牌桌”，再选“锦标赛”。你的名次会显示在这里。</translation>
    </message>
</context>
<context>
    <name>PayTable</name>
    <message>
        <source>&quot;%1&quot; is not a pay table. Give its short name, as %2, or all its pays, as %3, each from 0 to %4.</source>
        <translation>“%1”不是赔率表。请给出简称（如 %2）或全部赔率（如 %3），每项为 0 到 %4。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no paying hand of %2. These are: %3.</source>
        <translation>“%1”不是 %2 中有赔付的牌型。可用的有：%3。</translation>
    </message>
    <message>
        <source>The pay of %1 is given twice.</source>
        <translation>%1 的赔付给出了两次。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; gives no pay. Write %2=N, with a whole number from 0 to %3.</source>
        <translation>“%1”没有给出赔付。请写成 %2=N，N 为 0 到 %3 的整数。</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>There is not enough memory for so large a picture. Save it as a PDF.</source>
        <translation>内存不足，无法生成这么大的图片。请保存为 PDF。</translation>
    </message>
    <message>
        <source>Save as PNG or PDF</source>
        <translation>保存为 PNG 或 PDF</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG 图片 (*.png)</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>PDF 文档 (*.pdf)</translation>
    </message>
</context>
<context>
    <name>PlayerName</name>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>完美</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>专家</translation>
    </message>
    <message>
        <source>Random 2</source>
        <translation>随机 2</translation>
    </message>
    <message>
        <source>Easy 2</source>
        <translation>简单 2</translation>
    </message>
    <message>
        <source>Medium 2</source>
        <translation>中等 2</translation>
    </message>
    <message>
        <source>Strong 2</source>
        <translation>困难 2</translation>
    </message>
    <message>
        <source>Perfect 2</source>
        <translation>完美 2</translation>
    </message>
    <message>
        <source>Expert 2</source>
        <translation>专家 2</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>老鼠</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>青蛙</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>兔子</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>企鹅</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>猫</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>狗</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>熊</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>狐狸</translation>
    </message>
    <message>
        <source>Wolf</source>
        <translation>狼</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>猫头鹰</translation>
    </message>
    <message>
        <source>Mouse 2</source>
        <translation>老鼠 2</translation>
    </message>
    <message>
        <source>Frog 2</source>
        <translation>青蛙 2</translation>
    </message>
    <message>
        <source>Rabbit 2</source>
        <translation>兔子 2</translation>
    </message>
    <message>
        <source>Penguin 2</source>
        <translation>企鹅 2</translation>
    </message>
    <message>
        <source>Cat 2</source>
        <translation>猫 2</translation>
    </message>
    <message>
        <source>Dog 2</source>
        <translation>狗 2</translation>
    </message>
    <message>
        <source>Bear 2</source>
        <translation>熊 2</translation>
    </message>
    <message>
        <source>Fox 2</source>
        <translation>狐狸 2</translation>
    </message>
    <message>
        <source>Wolf 2</source>
        <translation>狼 2</translation>
    </message>
    <message>
        <source>Owl 2</source>
        <translation>猫头鹰 2</translation>
    </message>
</context>
<context>
    <name>PokerControls</name>
    <message>
        <source>&amp;Copy table</source>
        <translation>复制表格(&amp;C)</translation>
    </message>
</context>
<context>
    <name>PokerHand</name>
    <message>
        <source>The deck has too few cards for a hand.</source>
        <translation>牌堆里的牌不够发一手。</translation>
    </message>
    <message>
        <source>An empty hand cannot be discarded.</source>
        <translation>手中没有牌可弃。</translation>
    </message>
    <message>
        <source>A hand needs five cards, not %1.</source>
        <translation>一手牌需要五张，而不是 %1 张。</translation>
    </message>
</context>
<context>
    <name>PokerNames</name>
    <message>
        <source>High card</source>
        <translation>高牌</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>一对</translation>
    </message>
    <message>
        <source>Two pair</source>
        <translation>两对</translation>
    </message>
    <message>
        <source>Three of a kind</source>
        <translation>三条</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>顺子</translation>
    </message>
    <message>
        <source>Flush</source>
        <translation>同花</translation>
    </message>
    <message>
        <source>Full house</source>
        <translation>葫芦</translation>
    </message>
    <message>
        <source>Four of a kind</source>
        <translation>四条</translation>
    </message>
    <message>
        <source>Straight flush</source>
        <translation>同花顺</translation>
    </message>
    <message>
        <source>Royal flush</source>
        <translation>皇家同花顺</translation>
    </message>
    <message>
        <source>High card, %1</source>
        <translation>高牌 %1</translation>
    </message>
    <message>
        <source>Pair of %1</source>
        <translation>一对 %1</translation>
    </message>
    <message>
        <source>Two pair, %1 and %2</source>
        <translation>两对，%1 和 %2</translation>
    </message>
    <message>
        <source>Three %1</source>
        <translation>三条 %1</translation>
    </message>
    <message>
        <source>Straight, %1 high</source>
        <translation>顺子，最大为 %1</translation>
    </message>
    <message>
        <source>Flush, %1 high</source>
        <translation>同花，最大为 %1</translation>
    </message>
    <message>
        <source>Full house, %1 over %2</source>
        <translation>葫芦，三条 %1 带一对 %2</translation>
    </message>
    <message>
        <source>Four %1</source>
        <translation>四条 %1</translation>
    </message>
    <message>
        <source>Straight flush, %1 high</source>
        <translation>同花顺，最大为 %1</translation>
    </message>
    <message>
        <source>%1 of clubs</source>
        <translation>梅花 %1</translation>
    </message>
    <message>
        <source>%1 of diamonds</source>
        <translation>方块 %1</translation>
    </message>
    <message>
        <source>%1 of hearts</source>
        <translation>红桃 %1</translation>
    </message>
    <message>
        <source>%1 of spades</source>
        <translation>黑桃 %1</translation>
    </message>
    <message>
        <source>two</source>
        <translation>2</translation>
    </message>
    <message>
        <source>three</source>
        <translation>3</translation>
    </message>
    <message>
        <source>four</source>
        <translation>4</translation>
    </message>
    <message>
        <source>five</source>
        <translation>5</translation>
    </message>
    <message>
        <source>six</source>
        <translation>6</translation>
    </message>
    <message>
        <source>seven</source>
        <translation>7</translation>
    </message>
    <message>
        <source>eight</source>
        <translation>8</translation>
    </message>
    <message>
        <source>nine</source>
        <translation>9</translation>
    </message>
    <message>
        <source>ten</source>
        <translation>10</translation>
    </message>
    <message>
        <source>jack</source>
        <translation>J</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>Q</translation>
    </message>
    <message>
        <source>king</source>
        <translation>K</translation>
    </message>
    <message>
        <source>ace</source>
        <translation>A</translation>
    </message>
    <message>
        <source>twos</source>
        <translation>2</translation>
    </message>
    <message>
        <source>threes</source>
        <translation>3</translation>
    </message>
    <message>
        <source>fours</source>
        <translation>4</translation>
    </message>
    <message>
        <source>fives</source>
        <translation>5</translation>
    </message>
    <message>
        <source>sixes</source>
        <translation>6</translation>
    </message>
    <message>
        <source>sevens</source>
        <translation>7</translation>
    </message>
    <message>
        <source>eights</source>
        <translation>8</translation>
    </message>
    <message>
        <source>nines</source>
        <translation>9</translation>
    </message>
    <message>
        <source>tens</source>
        <translation>10</translation>
    </message>
    <message>
        <source>jacks</source>
        <translation>J</translation>
    </message>
    <message>
        <source>queens</source>
        <translation>Q</translation>
    </message>
    <message>
        <source>kings</source>
        <translation>K</translation>
    </message>
    <message>
        <source>aces</source>
        <translation>A</translation>
    </message>
    <message>
        <source>Five of a kind</source>
        <translation>五条</translation>
    </message>
    <message>
        <source>joker</source>
        <translation>王牌</translation>
    </message>
</context>
<context>
    <name>PokerNumbers</name>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>1 in %1</source>
        <translation>1/%1</translation>
    </message>
    <message>
        <source>1 hand</source>
        <translation>1 手</translation>
    </message>
    <message>
        <source>%1 hands</source>
        <translation>%1 手</translation>
    </message>
</context>
<context>
    <name>PopOutRules</name>
    <message>
        <source>Pop Out</source>
        <translation>底部抽子</translation>
    </message>
    <message>
        <source>Drop a disc, or pop one of yours out of the bottom row. Four in a line wins.</source>
        <translation>落子，或从底行抽出一枚自己的棋子。四子连线即获胜。</translation>
    </message>
    <message>
        <source>Instead of dropping a disc, you may pop one of your own out of the bottom of a column, and the rest fall. If a pop makes a line for both players, the one who popped wins; if only for the opponent, the opponent wins. On a full board you pop or claim a draw. The third occurrence of a position is a draw.</source>
        <translation>你可以不落子，而从某列底部抽出一枚自己的棋子，上面的棋子随之下落。如果抽子后双方都有连线，抽子的一方获胜；如果只有对手连线，则对手获胜。棋盘下满时，你可以抽子或宣布和棋。同一局面第三次出现即为和棋。</translation>
    </message>
    <message>
        <source>A draw can be claimed only on a full board.</source>
        <translation>只有棋盘下满时才能宣布和棋。</translation>
    </message>
</context>
<context>
    <name>PopTenRules</name>
    <message>
        <source>Pop 10</source>
        <translation>抽十子</translation>
    </message>
    <message>
        <source>Fill the board, then pop your discs out. Keep those that stood in a line; ten win.</source>
        <translation>先填满棋盘，再抽出自己的棋子。连线中的棋子可以收下，收满十枚即获胜。</translation>
    </message>
    <message>
        <source>First the players fill the board, row by row; lines mean nothing yet. Then you pop one of your own discs out of the bottom row. If it stood in a line of four, you keep it and move again. If not, you drop it into another column, or into the same one if no other has room, and your turn ends. With no disc in the bottom row you pass. Ten kept discs win. The third occurrence of a position is a draw.</source>
        <translation>双方先逐行填满棋盘，此时连线不算数。然后从底行抽出一枚自己的棋子。如果它原本在四子连线中，你就收下它，再走一步。否则把它投入另一列（其他列都满时才投回原列），本回合结束。底行没有你的棋子时停一手。收满十枚棋子即获胜。同一局面第三次出现即为和棋。</translation>
    </message>
    <message>
        <source>Fill the lowest row first.</source>
        <translation>请先填满最下面的一行。</translation>
    </message>
    <message>
        <source>The board must be filled first.</source>
        <translation>必须先填满棋盘。</translation>
    </message>
    <message>
        <source>First drop the disc in your hand.</source>
        <translation>请先把手中的棋子放回棋盘。</translation>
    </message>
    <message>
        <source>The disc must go into another column.</source>
        <translation>这枚棋子必须投入另一列。</translation>
    </message>
    <message>
        <source>You have no disc in hand: pop one of yours out of the bottom row.</source>
        <translation>你手中没有棋子：请从底行抽出一枚自己的棋子。</translation>
    </message>
    <message>
        <source>You can pass only with no disc in the bottom row.</source>
        <translation>只有底行没有你的棋子时才能停一手。</translation>
    </message>
</context>
<context>
    <name>PracticeRecords</name>
    <message>
        <source>What mistakes cost, in stakes</source>
        <translation>失误造成的损失（单位：注）</translation>
    </message>
    <message>
        <source>Pay table</source>
        <translation>赔付表</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>手数</translation>
    </message>
    <message>
        <source>Best holds</source>
        <translation>最佳留法</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>连胜</translation>
    </message>
    <message>
        <source>Cost in all</source>
        <translation>总损失</translation>
    </message>
    <message>
        <source>Cost a hand</source>
        <translation>每手损失</translation>
    </message>
    <message>
        <source>Practise on the Draw advisor page, and what your mistakes cost appears here.</source>
        <translation>在“换牌顾问”页面练习，失误造成的损失就会显示在这里。</translation>
    </message>
    <message>
        <source>Draw practice, %1</source>
        <translation>换牌练习，%1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln best hold(s) in a row</source>
        <translation>
            <numerusform>连续 %Ln 次最佳留牌</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PrintedBranch</name>
    <message>
        <source>Row %1, column %2 · cut along the dashes</source>
        <translation>第 %1 行，第 %2 列 · 沿虚线裁剪</translation>
    </message>
    <message>
        <source>A diagram holds at most %L1 answers. Print one branch, what is open, or the key.</source>
        <translation>一张图最多容纳 %L1 个答案。请打印一个分支、已展开的部分或检索表。</translation>
    </message>
    <message>
        <source>The letters are too small to read. Choose more pages, one branch, or the key.</source>
        <translation>文字太小，无法阅读。请选择更多页、一个分支或检索表。</translation>
    </message>
    <message>
        <source>The letters are %L1 points high.</source>
        <translation>字号为 %L1 磅。</translation>
    </message>
    <message>
        <source>A printed key holds at most %L1 answers. Print one branch.</source>
        <translation>打印的检索表最多容纳 %L1 个答案。请打印一个分支。</translation>
    </message>
    <message>
        <source>A key needs at least one question.</source>
        <translation>检索表至少需要一个问题。</translation>
    </message>
</context>
<context>
    <name>PuzzleLesson</name>
    <message>
        <source>More lines pass through the centre column than through any other: 51 of the 69. A disc there helps you, and is in the other side&apos;s way.</source>
        <translation>经过中间一列的连线最多：69 条中有 51 条。那里的棋子既帮你，又挡对方的路。</translation>
    </message>
    <message>
        <source>Early in a game, ask first whether the centre is free to take. Here, too, only one move keeps the win.</source>
        <translation>开局时，先看看能不能占中间。这里同样只有一步能保住胜势。</translation>
    </message>
    <message>
        <source>The centre</source>
        <translation>中间一列</translation>
    </message>
    <message>
        <source>A threat is an empty cell that would finish a line. One threat can be blocked. Make two with one disc, and you win: that trap is called a fork.</source>
        <translation>威胁是能连成线的空格。一个威胁可以堵住；一子造出两个，你就赢了。这种陷阱叫双杀。</translation>
    </message>
    <message>
        <source>Forks</source>
        <translation>双杀</translation>
    </message>
    <message>
        <source>The other side can make forks too. Find theirs, and spoil it before it comes.</source>
        <translation>对方也会做双杀。找出来，提前破坏它。</translation>
    </message>
    <message>
        <source>A threat forces the reply. Use one to get a disc where you need it, and then make your fork.</source>
        <translation>威胁会迫使对方应对。借此把棋子放到需要的位置，再做双杀。</translation>
    </message>
    <message>
        <source>A threat high in a column cannot be played yet. Whoever fills the cell under it opens it. Find the other side&apos;s threats, and stay out from under them.</source>
        <translation>高处的威胁暂时还下不到。谁填上它下面的格子，谁就把它送了出去。找出对方的威胁，别下在它们下方。</translation>
    </message>
    <message>
        <source>Under a threat</source>
        <translation>威胁点下方</translation>
    </message>
    <message>
        <source>Two threats on top of each other always win: blocking the lower one opens the upper.</source>
        <translation>上下相连的两个威胁必胜：堵住下面的，就露出上面的。</translation>
    </message>
    <message>
        <source>Nobody may skip a turn. Leave the other side only moves that go under your threat.</source>
        <translation>谁都不能停一手。让对方只能下在你的威胁点下方。</translation>
    </message>
    <message>
        <source>Count the rows from the bottom. When the board fills up, the player who began gets the odd rows. You began: make a threat on row 3 or 5, and wait.</source>
        <translation>从下往上数行。棋盘快满时，奇数行归先手。你是先手：在第 3 或第 5 行做出威胁，然后等待。</translation>
    </message>
    <message>
        <source>The second player gets the even rows, by always answering in the same column. You are second: make a threat on row 2, 4 or 6, and wait.</source>
        <translation>后手只要总在同一列应对，就能得到偶数行。你是后手：在第 2、4 或 6 行做出威胁，然后等待。</translation>
    </message>
    <message>
        <source>Odd and even threats</source>
        <translation>奇偶威胁</translation>
    </message>
</context>
<context>
    <name>PuzzleProgress</name>
    <message>
        <source>It holds no ratings.</source>
        <translation>其中没有等级分。</translation>
    </message>
</context>
<context>
    <name>PuzzleTexts</name>
    <message>
        <source>Making a puzzle…</source>
        <translation>正在出题…</translation>
    </message>
    <message>
        <source>No mistake is due</source>
        <translation>没有待复习的失误</translation>
    </message>
    <message>
        <source>Not that one</source>
        <translation>不是这一步</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>解出来了！</translation>
    </message>
    <message>
        <source>The solution</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Enter tries again</source>
        <translation>回车重试</translation>
    </message>
    <message>
        <source>← → choose a column, Space drops</source>
        <translation>← → 选列，空格落子</translation>
    </message>
    <message>
        <source>Enter brings the next puzzle</source>
        <translation>回车进入下一题</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Watch how %1 wins</source>
        <translation>看%1如何获胜</translation>
    </message>
    <message>
        <source>Right so far. Keep going.</source>
        <translation>到目前都对，继续。</translation>
    </message>
    <message>
        <source>Rated puzzles</source>
        <translation>计分棋题</translation>
    </message>
    <message>
        <source>Puzzle of the day</source>
        <translation>每日一题</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>你的失误</translation>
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
        <translation>## 棋题

每道题都是一个四子棋局面。“3 步胜”指无论对方如何防守，你从现在起第三子获胜。同样快获胜的着法都算对。另一些题中，只有一步能让你免于落败。

- **计分棋题**随你的等级分调整。一次解出则加分，走错或查看答案则减分。使用提示或跳过不影响分数。
- **每日一题**对所有人都相同，从周一到周日逐渐变长。每天解出即可保持连续天数。
- 经典对局中**你的失误**会立即出现，解出两天后再出现一次，再过一周又出现一次。没解出的第二天会再出现。
- 四节**课程**各用几道题讲一个思路。

进度属于当前玩家。

## 按键

- **← →** 选择一列，按**空格**或**回车**在该列走棋。单击该列或按该列的数字可一步完成。
- **%1** 分三步给出提示，**W** 显示答案，**N** 进入下一题。
- **Tab** 转到棋题和课程列表，**回车**回到棋盘。
</translation>
    </message>
    <message numerus="yes">
        <source>%1 to win in %n</source>
        <translation>
            <numerusform>%1 %n 步胜</numerusform>
        </translation>
    </message>
    <message>
        <source>Save %1</source>
        <translation>解救%1</translation>
    </message>
    <message>
        <source>%1 to keep the win</source>
        <translation>%1保住胜势</translation>
    </message>
    <message>
        <source>This is from a game of yours, where you played column %1. Find a better move.</source>
        <translation>这来自你的一局棋，当时你下了第 %1 列。找出更好的一步。</translation>
    </message>
    <message>
        <source>Find the only move that saves you.</source>
        <translation>找出唯一能救你的一步。</translation>
    </message>
    <message>
        <source>One disc makes four in a line. Find it.</source>
        <translation>有一子能连成四个。找出来。</translation>
    </message>
    <message numerus="yes">
        <source>Win with %n disc(s), whatever the defence.</source>
        <translation>
            <numerusform>无论对方如何防守，用 %n 子获胜。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That does not win in %n move(s).</source>
        <translation>
            <numerusform>这样无法在 %n 步内获胜。</numerusform>
        </translation>
    </message>
    <message>
        <source>That lets the win slip away.</source>
        <translation>这样胜势就溜走了。</translation>
    </message>
    <message>
        <source>After that, %1 can force a win.</source>
        <translation>之后%1就能必胜。</translation>
    </message>
    <message>
        <source>With best play from here, %1 wins.</source>
        <translation>此后双方都走最佳着法，%1获胜。</translation>
    </message>
    <message>
        <source>That stops the line that %1 was about to finish.</source>
        <translation>这步堵住了%1即将连成的线。</translation>
    </message>
    <message>
        <source>That keeps the cell that %1 needs out of reach.</source>
        <translation>这样%1就够不到需要的那一格。</translation>
    </message>
    <message numerus="yes">
        <source>The move from your game let %1 win in %n move(s). This one does not.</source>
        <translation>
            <numerusform>你对局中的那步让%1能在 %n 步内获胜，这一步则不会。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After any other move, %1 wins within %n move(s).</source>
        <translation>
            <numerusform>走其他任何一步，%1都能在 %n 步内获胜。</numerusform>
        </translation>
    </message>
    <message>
        <source>Your rating: %1 (%2).</source>
        <translation>你的等级分：%1（%2）。</translation>
    </message>
    <message>
        <source>Solved in a row: %1, at best %2.</source>
        <translation>连续解出 %1 题，最多 %2 题。</translation>
    </message>
    <message>
        <source>This one comes back on %1.</source>
        <translation>这道题将在%1再次出现。</translation>
    </message>
    <message>
        <source>You have learned this one. It will not come back.</source>
        <translation>你已经掌握了这道题，它不会再出现。</translation>
    </message>
    <message numerus="yes">
        <source>Your streak: %n day(s). There is a new puzzle tomorrow.</source>
        <translation>
            <numerusform>已连续 %n 天。明天有新题。</numerusform>
        </translation>
    </message>
    <message>
        <source>That was the last puzzle of this lesson.</source>
        <translation>这是本课的最后一题。</translation>
    </message>
    <message>
        <source>Finish a game of classic Connect Four, and your mistakes come back here as puzzles.</source>
        <translation>下完一局经典四子棋后，你的失误会在这里变成棋题。</translation>
    </message>
    <message>
        <source>The next one comes back on %1.</source>
        <translation>下一道将在%1出现。</translation>
    </message>
    <message>
        <source>Find a better move</source>
        <translation>找出更好的一步</translation>
    </message>
</context>
<context>
    <name>QuestionsRecords</name>
    <message>
        <source>Score</source>
        <translation>比分</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>连胜</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>最长连胜</translation>
    </message>
    <message>
        <source>Play a round of 20 Questions, and the score appears here.</source>
        <translation>玩一局二十问，比分就会显示在这里。</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>所想的东西</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <translation>不是</translation>
    </message>
    <message>
        <source>Remembered replies</source>
        <translation>记住的回答</translation>
    </message>
    <message>
        <source>Forget all…</source>
        <translation>全部清除…</translation>
    </message>
    <message>
        <source>Forget all remembered replies?</source>
        <translation>要清除所有记住的回答吗？</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>My tree</source>
        <translation>我的树</translation>
    </message>
    <message>
        <source>World</source>
        <translation>世界</translation>
    </message>
    <message>
        <source>You guess</source>
        <translation>你来猜</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>玩法</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>胜</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>负</translation>
    </message>
    <message>
        <source>Most like</source>
        <translation>最像</translation>
    </message>
    <message>
        <source>Taught on</source>
        <translation>学会时间</translation>
    </message>
    <message>
        <source>Taught to the World</source>
        <translation>教给“世界”的东西</translation>
    </message>
    <message>
        <source>Think of something that the World does not know, and it learns it.</source>
        <translation>想一样“世界”不认识的东西，它就会学会。</translation>
    </message>
    <message>
        <source>Forget…</source>
        <translation>忘掉…</translation>
    </message>
    <message>
        <source>Forget “%1”?</source>
        <translation>要忘掉“%1”吗？</translation>
    </message>
    <message>
        <source>You can teach it again at any time.</source>
        <translation>你随时可以再教一次。</translation>
    </message>
    <message>
        <source>The computer remembers the replies that it did not expect.</source>
        <translation>电脑会记住出乎它意料的回答。</translation>
    </message>
    <message>
        <source>The question tree and the taught things stay as they are.</source>
        <translation>问题树和教过的东西保持不变。</translation>
    </message>
    <message>
        <source>20 Questions, %1</source>
        <translation>二十问，%1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s)</source>
        <translation>
            <numerusform>%Ln 个问题</numerusform>
        </translation>
    </message>
    <message>
        <source>20 Questions</source>
        <translation>二十问</translation>
    </message>
    <message>
        <source>Think of something that the computer cannot guess.</source>
        <translation>想一个电脑猜不出的东西。</translation>
    </message>
</context>
<context>
    <name>QuestionsWording</name>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>Probably</source>
        <translation>可能是</translation>
    </message>
    <message>
        <source>Don&apos;t know</source>
        <translation>不知道</translation>
    </message>
    <message>
        <source>Probably not</source>
        <translation>可能不是</translation>
    </message>
    <message>
        <source>No</source>
        <translation>不是</translation>
    </message>
    <message>
        <source>Y</source>
        <comment>the key for yes</comment>
        <translation>Y</translation>
    </message>
    <message>
        <source>P</source>
        <comment>the key for probably</comment>
        <translation>P</translation>
    </message>
    <message>
        <source>D</source>
        <comment>the key for don&apos;t know</comment>
        <translation>D</translation>
    </message>
    <message>
        <source>U</source>
        <comment>the key for probably not (unlikely)</comment>
        <translation>U</translation>
    </message>
    <message>
        <source>N</source>
        <comment>the key for no</comment>
        <translation>N</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>en</source>
        <extracomment>The code of this language&apos;s column in the World: en, de, es, fr or zh.</extracomment>
        <translation>zh</translation>
    </message>
    <message>
        <source>Usually</source>
        <translation>通常是</translation>
    </message>
    <message>
        <source>It depends</source>
        <translation>看情况</translation>
    </message>
    <message>
        <source>Seldom</source>
        <translation>很少</translation>
    </message>
    <message>
        <source>Are they %1?</source>
        <translation>是%1吗？</translation>
    </message>
    <message>
        <source>Is it %1?</source>
        <translation>是%1吗？</translation>
    </message>
    <message>
        <source>Is it “%1”?</source>
        <translation>是“%1”吗？</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1 (%2: %3)</source>
        <extracomment>A question, a thing, and its reply: &quot;Can it fly? (owl: Yes)&quot;</extracomment>
        <translation>%1（%2：%3）</translation>
    </message>
</context>
<context>
    <name>RangeText</name>
    <message>
        <source>The two ends of &quot;%1&quot; do not match. Write 22-55, A2s-A5s or T9s-65s.</source>
        <translation>“%1”的两端不匹配。请写成 22-55、A2s-A5s 或 T9s-65s。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a hand or a range. Write parts like AhKh, QQ+, AJs, 22-55 or random, with commas between them.</source>
        <translation>“%1”不是手牌或范围。请写成 AhKh、QQ+、AJs、22-55 或 random，中间用逗号隔开。</translation>
    </message>
    <message>
        <source>There is no hand yet. Give two cards like AhKh, or a range like QQ+,AK.</source>
        <translation>还没有手牌。请给出两张牌（如 AhKh）或一个范围（如 QQ+,AK）。</translation>
    </message>
</context>
<context>
    <name>Rebuild</name>
    <message>
        <source>This branch is too large to rebuild at once. Choose a part of it.</source>
        <translation>此分支太大，无法一次重建。请选择其中一部分。</translation>
    </message>
</context>
<context>
    <name>RecordsFile</name>
    <message>
        <source>Cannot use the records in %1: %2.</source>
        <translation>无法使用 %1 中的记录：%2。</translation>
    </message>
    <message>
        <source>The records in %1 come from a newer version of Parlor, and are left untouched. Today&apos;s results last only until you quit.</source>
        <translation>%1 中的记录来自较新版本的 Parlor，不会被改动。本次的成绩在退出后不会保留。</translation>
    </message>
    <message>
        <source>The records in %1 are damaged, and cannot be set aside: %2.</source>
        <translation>%1 中的记录已损坏，且无法移到别处：%2。</translation>
    </message>
    <message>
        <source>The records were damaged, so Parlor has started new ones. The old file is kept as %1.</source>
        <translation>记录已损坏，Parlor 已新建一份记录。旧文件保留为 %1。</translation>
    </message>
</context>
<context>
    <name>Replacement</name>
    <message>
        <source>“%1” would grow past %2 characters.</source>
        <translation>“%1”将超过 %2 个字符。</translation>
    </message>
    <message>
        <source>The tree would be too large for a file.</source>
        <translation>问题树将大得无法存入文件。</translation>
    </message>
    <message>
        <source>Nothing would be left of “%1”. Type what should replace it.</source>
        <translation>“%1”将变成空白。请输入替换内容。</translation>
    </message>
</context>
<context>
    <name>ReviewTexts</name>
    <message>
        <source>Watch how %1 wins</source>
        <translation>看%1如何获胜</translation>
    </message>
    <message>
        <source>Find a better move</source>
        <translation>找出更好的一步</translation>
    </message>
    <message>
        <source>Not that one</source>
        <translation>不是这一步</translation>
    </message>
    <message>
        <source>That is right</source>
        <translation>没错</translation>
    </message>
    <message>
        <source>The game in short</source>
        <translation>本局小结</translation>
    </message>
    <message>
        <source>← → choose a column, Space plays</source>
        <translation>← → 选列，空格走棋</translation>
    </message>
    <message>
        <source>Enter tries again, M goes on</source>
        <translation>回车重试，M 继续</translation>
    </message>
    <message>
        <source>Enter goes on, O plays on from here</source>
        <translation>回车继续，O 从此处续下</translation>
    </message>
    <message>
        <source>Enter plays again, Esc closes the review</source>
        <translation>回车再来一局，Esc 关闭复盘</translation>
    </message>
    <message>
        <source>W shows it, T tries again, Enter goes on</source>
        <translation>W 演示，T 重试，回车继续</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>总结</translation>
    </message>
    <message>
        <source>Review</source>
        <comment>noun</comment>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Mistake %1 of %2</source>
        <translation>失误 %1 / %2</translation>
    </message>
    <message>
        <source>move %1</source>
        <translation>第 %1 回合</translation>
    </message>
    <message>
        <source>This is the board before the mistake. What should %1 play?</source>
        <translation>这是失误之前的局面。%1该怎么走？</translation>
    </message>
    <message>
        <source>Checking the move…</source>
        <translation>正在检查这一步…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>复盘本局</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>下一处失误</translation>
    </message>
    <message>
        <source>Reviewing the game…</source>
        <translation>正在复盘…</translation>
    </message>
    <message>
        <source>Move %1 decided the game. See why.</source>
        <translation>第 %1 回合决定了胜负。看看原因。</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) to learn from.</source>
        <translation>
            <numerusform>有 %n 步值得回顾。</numerusform>
        </translation>
    </message>
    <message>
        <source>No mistake to go through.</source>
        <translation>没有需要回顾的失误。</translation>
    </message>
    <message>
        <source>This move decided the game.</source>
        <translation>这一步决定了胜负。</translation>
    </message>
    <message>
        <source>This is what the mistake allows, even if %1 defends as long as possible.</source>
        <translation>即使%1尽力防守，这个失误也会带来这样的结果。</translation>
    </message>
    <message>
        <source>This is what the better move brings, even if %1 defends as long as possible.</source>
        <translation>即使%1尽力防守，更好的那步也会带来这样的结果。</translation>
    </message>
    <message>
        <source>That is the move from the game.</source>
        <translation>这就是对局中的那一步。</translation>
    </message>
    <message>
        <source>The review found no mistake.</source>
        <translation>复盘没有发现失误。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Move %1 by %2 decided the game.</source>
        <translation>%2的第 %1 回合决定了胜负。</translation>
    </message>
    <message>
        <source>On this board %1 can force a win from the very start, and never let it go.</source>
        <translation>在这种棋盘上，%1从一开始就有必胜的走法，而且始终没有失手。</translation>
    </message>
    <message>
        <source>You can practise on the Puzzles page.</source>
        <translation>你可以在“棋题”页面练习。</translation>
    </message>
    <message>
        <source>Move %1 let %2 finish it.</source>
        <translation>第 %1 步让%2得以结束对局。</translation>
    </message>
</context>
<context>
    <name>SafeSave</name>
    <message>
        <source>Cannot save %1: %2.</source>
        <translation>无法保存 %1：%2。</translation>
    </message>
    <message>
        <source>Cannot back up %1: %2.</source>
        <translation>无法备份 %1：%2。</translation>
    </message>
</context>
<context>
    <name>SavedConnect4Game</name>
    <message>
        <source>Player %1</source>
        <translation>玩家 %1</translation>
    </message>
</context>
<context>
    <name>ShallowGrower</name>
    <message>
        <source>Is it %1?</source>
        <translation>是%1吗？</translation>
    </message>
</context>
<context>
    <name>SharkWords</name>
    <message>
        <source>Before the draw you folded %1 of the %2 hands that cost something to play.</source>
        <translation>换牌前，在需要花筹码的 %2 手牌中，你弃了 %1 手。</translation>
    </message>
    <message>
        <source>You play almost anything, so your hand is often weak.</source>
        <translation>你几乎什么牌都玩，所以你的牌常常很弱。</translation>
    </message>
    <message>
        <source>When you stay in, I expect a good hand.</source>
        <translation>你留下时，我就料定你有好牌。</translation>
    </message>
    <message>
        <source>Before the draw you raised in %1 of %2 hands.</source>
        <translation>换牌前，你在 %2 手牌中加注了 %1 手。</translation>
    </message>
    <message>
        <source>You seldom raise, so I believe you when you do.</source>
        <translation>你很少加注，所以你一加注我就信。</translation>
    </message>
    <message>
        <source>You raise so often that it tells me little.</source>
        <translation>你加注太频繁，说明不了什么。</translation>
    </message>
    <message>
        <source>After the draw you folded to a bet in %1 of %2 hands.</source>
        <translation>换牌后面对下注，你在 %2 手牌中弃了 %1 手。</translation>
    </message>
    <message>
        <source>You nearly always call, so it does not pay to bluff you.</source>
        <translation>你几乎总是跟注，所以诈唬你不划算。</translation>
    </message>
    <message>
        <source>You give up easily, so bluffs pay.</source>
        <translation>你很容易放弃，所以诈唬很划算。</translation>
    </message>
    <message>
        <source>Of %2 hands that you bet after the draw and then showed, %1 had no pair.</source>
        <translation>你在换牌后下注并亮出的 %2 手牌中，有 %1 手连对子都没有。</translation>
    </message>
    <message>
        <source>You hardly bluff, so I can fold when you bet.</source>
        <translation>你几乎不诈唬，所以你下注时我可以弃牌。</translation>
    </message>
    <message>
        <source>You bluff a lot, so it pays to call you.</source>
        <translation>你经常诈唬，所以跟你的注很划算。</translation>
    </message>
    <message>
        <source>That is too few to tell. Ask me again in a while.</source>
        <translation>还太少，看不出来。过一会儿再问我吧。</translation>
    </message>
    <message>
        <source>What the Shark has noticed</source>
        <translation>鲨鱼的观察</translation>
    </message>
    <message numerus="yes">
        <source>I have watched you for %Ln hand(s).</source>
        <translation>
            <numerusform>我已经观察了你 %Ln 手牌。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>The table is larger than %1.</source>
        <translation>表格大于 %1。</translation>
    </message>
    <message>
        <source>This is a spreadsheet&apos;s own file. Save it as CSV, or copy its cells and paste them.</source>
        <translation>这是电子表格软件自己的文件格式。请另存为 CSV，或复制单元格后粘贴。</translation>
    </message>
    <message>
        <source>a table may have at most %1 rows.</source>
        <translation>表格最多只能有 %1 行。</translation>
    </message>
    <message>
        <source>a table may have at most %1 columns.</source>
        <translation>表格最多只能有 %1 列。</translation>
    </message>
    <message>
        <source>Cell %1 is not text. Save the table as CSV, in UTF-8.</source>
        <translation>单元格 %1 不是文本。请将表格保存为 UTF-8 编码的 CSV。</translation>
    </message>
    <message>
        <source>a table may have at most %1 different texts.</source>
        <translation>表格最多只能有 %1 种不同的文字。</translation>
    </message>
</context>
<context>
    <name>StoryParts</name>
    <message>
        <source>Won</source>
        <translation>胜</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>负</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>最长连胜</translation>
    </message>
    <message>
        <source>Up for a win, down for a loss</source>
        <translation>胜则上升，负则下降</translation>
    </message>
    <message numerus="yes">
        <source>%Ln win(s) in a row</source>
        <translation>
            <numerusform>%Ln 连胜</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TableCoachWords</name>
    <message>
        <source>This hand wins about %1 of the time, and a call needs %2.</source>
        <translation>这手牌的胜率约为 %1，而跟注需要 %2。</translation>
    </message>
    <message>
        <source>The price looks fair, but such a hand wins little and can lose more.</source>
        <translation>价格看似合理，但这样的牌赢得少，还可能输得更多。</translation>
    </message>
    <message>
        <source>This hand wins about %1 of the time, and a call needs only %2.</source>
        <translation>这手牌的胜率约为 %1，而跟注只需 %2。</translation>
    </message>
    <message>
        <source>The hand is behind, but others may fold, and a good draw wins more bets.</source>
        <translation>这手牌暂时落后，但别人可能弃牌，换到好牌还能赢得更多。</translation>
    </message>
    <message>
        <source>This hand beats a bluff, and always folding it would make bluffs pay.</source>
        <translation>这手牌能赢诈唬；总是弃掉它，会让诈唬有利可图。</translation>
    </message>
    <message>
        <source>Staying in is free, and a bet would mostly be called by better hands.</source>
        <translation>留下不用花钱，而下注多半只会被更大的牌跟注。</translation>
    </message>
    <message>
        <source>The hand is probably best, and a check lets the others bet into it.</source>
        <translation>这手牌很可能最大，过牌可以引别人下注。</translation>
    </message>
    <message>
        <source>This hand wins more than its share of pots, so a bigger pot pays.</source>
        <translation>这手牌的胜率高于平均，所以底池越大越划算。</translation>
    </message>
    <message>
        <source>A raise may win the pot now, and the draw can still help.</source>
        <translation>加注也许能立刻赢下底池，而且换牌后还有机会。</translation>
    </message>
    <message>
        <source>This hand will hardly win a showdown, but a bluff may make the others fold.</source>
        <translation>这手牌摊牌时很难赢，但诈唬可能让别人弃牌。</translation>
    </message>
    <message>
        <source>A weaker hand may call, and a slightly better one may fold.</source>
        <translation>更小的牌可能跟注，稍大的牌可能弃牌。</translation>
    </message>
    <message>
        <source>Keep what you have made, and draw as many as you can to better it.</source>
        <translation>留下已成的牌型，其余全换，争取更大。</translation>
    </message>
    <message>
        <source>Keeping a spare card hides what you hold.</source>
        <translation>多留一张牌可以掩饰你的牌型。</translation>
    </message>
    <message>
        <source>One card can complete a straight or a flush.</source>
        <translation>再来一张就可能凑成顺子或同花。</translation>
    </message>
    <message>
        <source>Nothing is made yet, and high cards make the best pairs.</source>
        <translation>还没有成牌，而大牌能凑出最好的对子。</translation>
    </message>
    <message>
        <source>No card here is worth keeping.</source>
        <translation>没有一张牌值得留。</translation>
    </message>
    <message>
        <source>The hand is complete, and a draw could only spoil it.</source>
        <translation>牌型已经完整，换牌只会破坏它。</translation>
    </message>
    <message>
        <source>Standing pat makes the others fear a straight or better.</source>
        <translation>不换牌会让别人担心你有顺子或更大的牌。</translation>
    </message>
    <message numerus="yes">
        <source>“%1” before the draw loses about %Ln chip(s) on average.</source>
        <translation>
            <numerusform>换牌前“%1”平均损失约 %Ln 个筹码。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” loses about %Ln chip(s) on average.</source>
        <translation>
            <numerusform>“%1”平均损失约 %Ln 个筹码。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” after the draw loses about %Ln chip(s) on average.</source>
        <translation>
            <numerusform>换牌后“%1”平均损失约 %Ln 个筹码。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TableInterpreter</name>
    <message>
        <source>Cell %1: %2</source>
        <translation>单元格 %1：%2</translation>
    </message>
    <message>
        <source>The table is empty.</source>
        <translation>表格是空的。</translation>
    </message>
    <message>
        <source>the table has only one column. Part the cells with commas, semicolons or tabs.</source>
        <translation>表格只有一列。请用逗号、分号或制表符分隔单元格。</translation>
    </message>
    <message>
        <source>the table must begin with a row of questions, one for each column.</source>
        <translation>表格必须以一行问题开头，每列一个。</translation>
    </message>
    <message>
        <source>no thing follows the row of questions.</source>
        <translation>问题行下面没有任何事物。</translation>
    </message>
    <message>
        <source>no column holds a different name for each thing. Add one.</source>
        <translation>没有哪一列给每个事物一个不同的名称。请添加一列。</translation>
    </message>
    <message>
        <source>the questions run down the side. Transpose the table, so that each row is a thing.</source>
        <translation>问题是竖着排的。请转置表格，使每行是一个事物。</translation>
    </message>
    <message>
        <source>The names are taken from column %1, though column %2 could hold them too.</source>
        <translation>名称取自 %1 列，不过 %2 列也可能是名称。</translation>
    </message>
    <message>
        <source>the thing has no name.</source>
        <translation>这个事物没有名称。</translation>
    </message>
    <message>
        <source>“%1” is in row %2 too.</source>
        <translation>“%1”也出现在第 %2 行。</translation>
    </message>
    <message>
        <source>things times questions may be at most %1. Leave out columns with many values, like this one.</source>
        <translation>事物数乘以问题数最多为 %1。请排除像这一列这样取值很多的列。</translation>
    </message>
    <message>
        <source>“%1” is taken for a thing, but has no replies.</source>
        <translation>“%1”被当作事物，但没有任何回答。</translation>
    </message>
    <message>
        <source>Column %1 is left out, since it only numbers the rows.</source>
        <translation>%1 列只是行号，已排除。</translation>
    </message>
    <message>
        <source>Column %1 is left out, since it has more than %2 different values.</source>
        <translation>%1 列有超过 %2 种不同的值，已排除。</translation>
    </message>
    <message>
        <source>“%1” has no question above it, in cell %2.</source>
        <translation>“%1”上方的单元格 %2 中没有问题。</translation>
    </message>
    <message>
        <source>column %1 has the same question.</source>
        <translation>%1 列的问题与此相同。</translation>
    </message>
    <message>
        <source>“%1” is neither yes nor no, so the column gives a question for each value.</source>
        <translation>“%1”既不是“是”也不是“否”，因此该列的每个值各成一个问题。</translation>
    </message>
    <message>
        <source>No column tells these apart: %1</source>
        <translation>没有哪一列能区分这些：%1</translation>
    </message>
    <message>
        <source>Row %1 is skipped, since it does not look like a thing.</source>
        <translation>第 %1 行不像是一个事物，已跳过。</translation>
    </message>
</context>
<context>
    <name>TableReader</name>
    <message>
        <source>a quotation mark opens a cell, and none closes it.</source>
        <translation>单元格以引号开始，却没有结束的引号。</translation>
    </message>
    <message>
        <source>the row is larger than %1, or a quotation mark in it is not closed.</source>
        <translation>该行超过 %1，或其中有引号未闭合。</translation>
    </message>
</context>
<context>
    <name>TableStory</name>
    <message numerus="yes">
        <source>%Ln chip(s) in one hand</source>
        <translation>
            <numerusform>一手赢 %Ln 筹码</numerusform>
        </translation>
    </message>
    <message>
        <source>Five-card draw</source>
        <translation>五张换牌扑克</translation>
    </message>
    <message>
        <source>Play a hand, and see how your chips grow.</source>
        <translation>玩一手，看看你的筹码怎样增长。</translation>
    </message>
    <message>
        <source>Chips</source>
        <translation>筹码</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>手数</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>赢的手数</translation>
    </message>
    <message>
        <source>Chips won, hand by hand</source>
        <translation>逐手累计赢得的筹码</translation>
    </message>
    <message>
        <source>Five-card draw, %1, table of %2</source>
        <translation>五张换牌扑克，%1，%2 人桌</translation>
    </message>
    <message>
        <source>Tournaments</source>
        <translation>锦标赛</translation>
    </message>
    <message>
        <source>Up for a win, down for a loss</source>
        <translation>胜则上升，负则下降</translation>
    </message>
</context>
<context>
    <name>TableWords</name>
    <message>
        <source>Expert</source>
        <translation>专家</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>All in</source>
        <translation>全下</translation>
    </message>
    <message>
        <source>%1 · won %2</source>
        <translation>%1 · 赢得 %2</translation>
    </message>
    <message>
        <source>%1 · folded</source>
        <translation>%1 · 已弃牌</translation>
    </message>
    <message>
        <source>%1 · stood pat</source>
        <translation>%1 · 未换牌</translation>
    </message>
    <message numerus="yes">
        <source>%1 · drew %n</source>
        <translation>
            <numerusform>%1 · 换了 %n 张</numerusform>
        </translation>
    </message>
    <message>
        <source>You are out of chips</source>
        <translation>你的筹码用完了</translation>
    </message>
    <message>
        <source>You win %1</source>
        <translation>你赢得 %1</translation>
    </message>
    <message>
        <source>The pot is split</source>
        <translation>平分底池</translation>
    </message>
    <message>
        <source>%1 wins %2</source>
        <translation>%1 赢得 %2</translation>
    </message>
    <message>
        <source>%1 is drawing</source>
        <translation>%1 正在换牌</translation>
    </message>
    <message>
        <source>%1 is thinking</source>
        <translation>%1 正在思考</translation>
    </message>
    <message>
        <source>Choose your discards</source>
        <translation>请选择要换掉的牌</translation>
    </message>
    <message>
        <source>Fold, call or raise</source>
        <translation>弃牌、跟注或加注</translation>
    </message>
    <message>
        <source>Fold or call</source>
        <translation>弃牌或跟注</translation>
    </message>
    <message>
        <source>Check or raise</source>
        <translation>过牌或加注</translation>
    </message>
    <message>
        <source>Check or bet</source>
        <translation>过牌或下注</translation>
    </message>
    <message>
        <source>Everyone else folded.</source>
        <translation>其他人都已弃牌。</translation>
    </message>
    <message>
        <source>%1, all in</source>
        <translation>%1，全下</translation>
    </message>
    <message>
        <source>You are dealt %1</source>
        <translation>你拿到 %1</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>弃牌</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>过牌</translation>
    </message>
    <message>
        <source>Call %1, all in</source>
        <translation>跟注 %1，全下</translation>
    </message>
    <message>
        <source>Call %1</source>
        <translation>跟注 %1</translation>
    </message>
    <message>
        <source>All in to %1</source>
        <translation>全下至 %1</translation>
    </message>
    <message>
        <source>Bet %1</source>
        <translation>下注 %1</translation>
    </message>
    <message>
        <source>Raise to %1</source>
        <translation>加注至 %1</translation>
    </message>
    <message>
        <source>Stand pat</source>
        <translation>不换牌</translation>
    </message>
    <message numerus="yes">
        <source>Draw %n</source>
        <translation>
            <numerusform>换 %n 张</numerusform>
        </translation>
    </message>
    <message>
        <source>Discard %1</source>
        <translation>换掉 %1</translation>
    </message>
    <message>
        <source>You post a blind of %1</source>
        <translation>你下盲注 %1</translation>
    </message>
    <message>
        <source>%1 posts a blind of %2</source>
        <translation>%1 下盲注 %2</translation>
    </message>
    <message>
        <source>You fold</source>
        <translation>你弃牌</translation>
    </message>
    <message>
        <source>%1 folds</source>
        <translation>%1 弃牌</translation>
    </message>
    <message>
        <source>You check</source>
        <translation>你过牌</translation>
    </message>
    <message>
        <source>%1 checks</source>
        <translation>%1 过牌</translation>
    </message>
    <message>
        <source>You call %1</source>
        <translation>你跟注 %1</translation>
    </message>
    <message>
        <source>%1 calls %2</source>
        <translation>%1 跟注 %2</translation>
    </message>
    <message>
        <source>You bet %1</source>
        <translation>你下注 %1</translation>
    </message>
    <message>
        <source>%1 bets %2</source>
        <translation>%1 下注 %2</translation>
    </message>
    <message>
        <source>You raise to %1</source>
        <translation>你加注至 %1</translation>
    </message>
    <message>
        <source>%1 raises to %2</source>
        <translation>%1 加注至 %2</translation>
    </message>
    <message>
        <source>You stand pat</source>
        <translation>你不换牌</translation>
    </message>
    <message>
        <source>%1 stands pat</source>
        <translation>%1 不换牌</translation>
    </message>
    <message numerus="yes">
        <source>You draw %n: %1</source>
        <translation>
            <numerusform>你换 %n 张：%1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 draws %n</source>
        <translation>
            <numerusform>%1 换 %n 张</numerusform>
        </translation>
    </message>
    <message>
        <source>The deck runs out, and the discards are shuffled</source>
        <translation>牌堆用完，换下的牌重新洗入</translation>
    </message>
    <message>
        <source>You take back %1</source>
        <translation>你收回 %1</translation>
    </message>
    <message>
        <source>%1 takes back %2</source>
        <translation>%1 收回 %2</translation>
    </message>
    <message>
        <source>You show %1</source>
        <translation>你亮出 %1</translation>
    </message>
    <message>
        <source>%1 shows %2</source>
        <translation>%1 亮出 %2</translation>
    </message>
    <message>
        <source>You win %1 from the main pot</source>
        <translation>你从主池赢得 %1</translation>
    </message>
    <message>
        <source>%1 wins %2 from the main pot</source>
        <translation>%1 从主池赢得 %2</translation>
    </message>
    <message>
        <source>You win %1 from side pot %2</source>
        <translation>你从边池 %2 赢得 %1</translation>
    </message>
    <message>
        <source>%1 wins %2 from side pot %3</source>
        <translation>%1 从边池 %3 赢得 %2</translation>
    </message>
    <message>
        <source>Equal hands split the pot.</source>
        <translation>手牌一样大，平分底池。</translation>
    </message>
    <message>
        <source>A pair beats %1.</source>
        <translation>一对大于%1。</translation>
    </message>
    <message>
        <source>Two pair beats %1.</source>
        <translation>两对大于%1。</translation>
    </message>
    <message>
        <source>Three of a kind beats %1.</source>
        <translation>三条大于%1。</translation>
    </message>
    <message>
        <source>A straight beats %1.</source>
        <translation>顺子大于%1。</translation>
    </message>
    <message>
        <source>A flush beats %1.</source>
        <translation>同花大于%1。</translation>
    </message>
    <message>
        <source>A full house beats %1.</source>
        <translation>葫芦大于%1。</translation>
    </message>
    <message>
        <source>Four of a kind beats %1.</source>
        <translation>四条大于%1。</translation>
    </message>
    <message>
        <source>A straight flush beats %1.</source>
        <translation>同花顺大于%1。</translation>
    </message>
    <message>
        <source>A royal flush beats %1.</source>
        <translation>皇家同花顺大于%1。</translation>
    </message>
    <message>
        <source>a high card</source>
        <translation>高牌</translation>
    </message>
    <message>
        <source>a pair</source>
        <translation>一对</translation>
    </message>
    <message>
        <source>two pair</source>
        <translation>两对</translation>
    </message>
    <message>
        <source>three of a kind</source>
        <translation>三条</translation>
    </message>
    <message>
        <source>a straight</source>
        <translation>顺子</translation>
    </message>
    <message>
        <source>a flush</source>
        <translation>同花</translation>
    </message>
    <message>
        <source>a full house</source>
        <translation>葫芦</translation>
    </message>
    <message>
        <source>four of a kind</source>
        <translation>四条</translation>
    </message>
    <message>
        <source>a straight flush</source>
        <translation>同花顺</translation>
    </message>
    <message>
        <source>The higher rank wins: %1 beat %2.</source>
        <translation>点数大者获胜：%1 大于 %2。</translation>
    </message>
    <message>
        <source>The second pair decides: %1 beat %2.</source>
        <translation>第二对决定胜负：%1 大于 %2。</translation>
    </message>
    <message>
        <source>The kicker decides: %1 beats %2.</source>
        <translation>踢脚牌决定胜负：%1 大于 %2。</translation>
    </message>
    <message>
        <source>The highest card decides: %1 beats %2.</source>
        <translation>最大的牌决定胜负：%1 大于 %2。</translation>
    </message>
    <message>
        <source>The next highest card decides: %1 beats %2.</source>
        <translation>其余牌中较大者决定胜负：%1 大于 %2。</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>1st place</source>
        <translation>第 1 名</translation>
    </message>
    <message>
        <source>2nd place</source>
        <translation>第 2 名</translation>
    </message>
    <message>
        <source>3rd place</source>
        <translation>第 3 名</translation>
    </message>
    <message>
        <source>4th place</source>
        <translation>第 4 名</translation>
    </message>
    <message>
        <source>5th place</source>
        <translation>第 5 名</translation>
    </message>
    <message>
        <source>6th place</source>
        <translation>第 6 名</translation>
    </message>
    <message>
        <source>%1 · beaten</source>
        <translation>%1 · 落败</translation>
    </message>
    <message>
        <source>You win the tournament!</source>
        <translation>你赢得了锦标赛！</translation>
    </message>
    <message>
        <source>You finish in %1</source>
        <translation>你获得%1</translation>
    </message>
    <message>
        <source>limit %1/%2</source>
        <translation>限注 %1/%2</translation>
    </message>
    <message>
        <source>%1 · %2 · hand %3</source>
        <translation>%1 · %2 · 第 %3 手</translation>
    </message>
    <message numerus="yes">
        <source>%1 · blinds rise in %n hand(s)</source>
        <translation>
            <numerusform>%1 · %n 手后盲注上涨</numerusform>
        </translation>
    </message>
    <message>
        <source>The tournament begins. The last player with chips wins.</source>
        <translation>锦标赛开始。最后还有筹码的人获胜。</translation>
    </message>
    <message>
        <source>The blinds rise to %1 and %2</source>
        <translation>盲注涨到 %1 和 %2</translation>
    </message>
    <message>
        <source>You are out</source>
        <translation>你被淘汰了</translation>
    </message>
    <message>
        <source>%1 is out</source>
        <translation>%1 被淘汰了</translation>
    </message>
    <message>
        <source>You are beaten, and do not show</source>
        <translation>你输了，不亮牌</translation>
    </message>
    <message>
        <source>%1 is beaten, and does not show</source>
        <translation>%1 输了，不亮牌</translation>
    </message>
    <message>
        <source>Nobody could beat the hand that was shown.</source>
        <translation>没有人大过亮出的牌。</translation>
    </message>
</context>
<context>
    <name>Tally</name>
    <message>
        <source>&quot;%1&quot; may be a fraction or thousands. Write a count without a point or a comma.</source>
        <translation>“%1”既可能是小数，也可能是千位分隔。请不要在次数中使用句点或逗号。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation>“%1”不是数字。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is negative, and a count cannot be.</source>
        <translation>“%1”是负数，而次数不能为负。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number, as a count must be.</source>
        <translation>“%1”不是整数，而次数必须是整数。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is more than the limit of %2.</source>
        <translation>“%1”超过了上限 %2。</translation>
    </message>
</context>
<context>
    <name>TallyReader</name>
    <message>
        <source>&quot;%1&quot; is there twice.</source>
        <translation>“%1”出现了两次。</translation>
    </message>
    <message>
        <source>The table holds no counts.</source>
        <translation>表格中没有任何次数。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The table has more than %1 cells.</source>
        <translation>表格的单元格超过了 %1 个。</translation>
    </message>
    <message>
        <source>The table names no kind of hand. Put names such as &quot;pair&quot; and &quot;flush&quot; along its top or its side, and each group&apos;s counts beside them.</source>
        <translation>表格中没有牌型名称。请在顶部或左侧写上“一对”“同花”等名称，并在旁边填上各组的次数。</translation>
    </message>
    <message>
        <source>%1 cannot be dealt from this deck.</source>
        <translation>这副牌发不出%1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a kind of hand. Use names such as &quot;high card&quot;, &quot;two pair&quot; and &quot;full house&quot;.</source>
        <translation>“%1”不是牌型。请使用“高牌”“两对”“葫芦”等名称。</translation>
    </message>
    <message>
        <source>This count has no kind of hand beside it.</source>
        <translation>这个次数旁边没有牌型。</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>第 %1 行，%2 列：%3</translation>
    </message>
</context>
<context>
    <name>TextFile</name>
    <message>
        <source>it is a folder</source>
        <translation>这是一个文件夹</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>Cannot read %1: it is larger than %2.</source>
        <translation>无法读取 %1：文件大于 %2。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>the text is not valid %1. Save the file as UTF-8.</source>
        <translation>文本不是有效的 %1 编码。请将文件保存为 UTF-8。</translation>
    </message>
</context>
<context>
    <name>TidyDialogs</name>
    <message>
        <source>The other places go, each with the question above it. Whoever replies their way to one of those gets another guess.</source>
        <translation>其他位置连同各自上方的问题都会删除。原本会走到那些位置的人将得到别的猜测。</translation>
    </message>
    <message>
        <source>Keep one of each answer</source>
        <translation>每个答案只保留一处</translation>
    </message>
    <message>
        <source>Each answer stays where the fewest questions lead to it.</source>
        <translation>每个答案保留在所需问题最少的位置。</translation>
    </message>
    <message>
        <source>Keep one “%1”</source>
        <translation>只保留一处“%1”</translation>
    </message>
    <message>
        <source>A question that was already answered goes, and with it the side that only the opposite reply leads to. To save an answer from there, move it first.</source>
        <translation>已经回答过的问题会被删除，只有相反回答才能到达的那一侧也一并删除。要保留那里的答案，请先把它移走。</translation>
    </message>
    <message>
        <source>Drop the repeated questions</source>
        <translation>删除重复的问题</translation>
    </message>
    <message>
        <source>Drop “%1”</source>
        <translation>删除“%1”</translation>
    </message>
    <message>
        <source>Delete these</source>
        <translation>删除这些</translation>
    </message>
    <message numerus="yes">
        <source>%Ln answer(s) would go.</source>
        <translation>
            <numerusform>将删除 %Ln 个答案。</numerusform>
        </translation>
    </message>
    <message>
        <source>Each is still in the tree at another place.</source>
        <translation>它们在树中别处都还有。</translation>
    </message>
    <message numerus="yes">
        <source>For %Ln of them, no other place is left.</source>
        <translation>
            <numerusform>其中 %Ln 个在别处不再保留。</numerusform>
        </translation>
    </message>
    <message>
        <source>Rebuild shallower</source>
        <translation>重建得更浅</translation>
    </message>
    <message>
        <source>Rebuild</source>
        <translation>重建</translation>
    </message>
    <message>
        <source>The questions under “%1” are put in a better order, and every answer stays. A question can only move up over answers whose reply to it is known.</source>
        <translation>“%1”之下的问题会排成更好的顺序，所有答案都会保留。只有已知各答案对某个问题的回答，该问题才能移到它们之上。</translation>
    </message>
    <message>
        <source>Fill in the row of a question that halves the answers: click a “?”, or press Y or N.</source>
        <translation>请补全能把答案分成两半的问题所在的行：点击“?”，或按 Y 或 N。</translation>
    </message>
    <message>
        <source>Here the replies come from answers that stand at several places. In a branch of up to %1 answers you can add your own.</source>
        <translation>这里的回答来自出现在多处的答案。在不超过 %1 个答案的分支中，你可以自己补充。</translation>
    </message>
    <message>
        <source>The known replies give no better order. Questions on average: %1.</source>
        <translation>已知的回答得不出更好的顺序。平均问题数：%1。</translation>
    </message>
    <message>
        <source>Questions on average: %1 → %2. At most: %3 → %4.</source>
        <translation>平均问题数：%1 → %2。最多：%3 → %4。</translation>
    </message>
    <message>
        <source>Find and replace</source>
        <translation>查找和替换</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>全部替换</translation>
    </message>
    <message>
        <source>&amp;Match case</source>
        <translation>区分大小写(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Whole words</source>
        <translation>全词匹配(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>查找(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Replace with</source>
        <translation>替换为(&amp;R)</translation>
    </message>
    <message>
        <source>Type what to find. Each change is shown here first.</source>
        <translation>输入要查找的内容。每处改动都会先显示在这里。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln text(s) would change.</source>
        <translation>
            <numerusform>将改动 %Ln 处文字。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TreeFile</name>
    <message>
        <source>Cannot save %1: a tree past 256 MiB or 5 million nodes could not be read again.</source>
        <translation>无法保存 %1：超过 256 MiB 或 500 万个节点的树将无法再读取。</translation>
    </message>
    <message>
        <source>Cannot save %1: another program is saving it.</source>
        <translation>无法保存 %1：另一个程序正在保存它。</translation>
    </message>
    <message>
        <source>%1 was changed by another program, so it was not overwritten.</source>
        <translation>%1 已被另一个程序修改，因此没有覆盖。</translation>
    </message>
    <message>
        <source>The old file is kept as %1.</source>
        <translation>旧文件保留为 %1。</translation>
    </message>
    <message>
        <source>%1 is in another form, so it was not overwritten.</source>
        <translation>%1 是另一种格式，因此未被覆盖。</translation>
    </message>
</context>
<context>
    <name>TreeFormat</name>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>the tree ends early: the question &quot;%1&quot; has nothing on its yes side.</source>
        <translation>树不完整：问题“%1”的“是”分支为空。</translation>
    </message>
    <message>
        <source>the tree ends early: the question &quot;%1&quot; has nothing on its no side.</source>
        <translation>树不完整：问题“%1”的“否”分支为空。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no Q: or A: tag.</source>
        <translation>“%1”没有 Q: 或 A: 标记。</translation>
    </message>
    <message>
        <source>a node follows after the tree is complete.</source>
        <translation>树已完整，后面却还有节点。</translation>
    </message>
    <message>
        <source>the tree has more than 5 million nodes.</source>
        <translation>树的节点超过了 500 万个。</translation>
    </message>
    <message>
        <source>the tag has no text after it.</source>
        <translation>标记后面没有文字。</translation>
    </message>
    <message>
        <source>Reading was cancelled.</source>
        <translation>读取已取消。</translation>
    </message>
    <message>
        <source>the file is empty.</source>
        <translation>文件是空的。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no Q: or A: tag, nor has any other line.</source>
        <translation>“%1”没有 Q: 或 A: 标记，其他各行也都没有。</translation>
    </message>
    <message>
        <source>Line %1 was skipped as a title: &quot;%2&quot;.</source>
        <translation>第 %1 行被视为标题，已跳过：“%2”。</translation>
    </message>
    <message>
        <source>Lines %1 to %2 were skipped as a title: &quot;%3&quot;.</source>
        <translation>第 %1 到 %2 行被视为标题，已跳过：“%3”。</translation>
    </message>
    <message>
        <source>(missing answer)</source>
        <translation>（缺少答案）</translation>
    </message>
    <message>
        <source>&quot;%1&quot; gets &quot;%2&quot; on its empty yes side.</source>
        <translation>“%1”空着的“是”分支补上“%2”。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; gets &quot;%2&quot; on its empty no side.</source>
        <translation>“%1”空着的“否”分支补上“%2”。</translation>
    </message>
    <message>
        <source>the file nests deeper than %1 can be read.</source>
        <translation>文件的嵌套层数超过了 %1 可读取的深度。</translation>
    </message>
    <message>
        <source>this is not valid %1 (%2).</source>
        <translation>这不是有效的 %1（%2）。</translation>
    </message>
    <message>
        <source>(missing question)</source>
        <translation>（缺少问题）</translation>
    </message>
    <message>
        <source>the tag has no text, and gets &quot;%1&quot;.</source>
        <translation>标记后没有文字，补上“%1”。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no Q: or A: tag, and becomes a question.</source>
        <translation>“%1”没有 Q: 或 A: 标记，当作问题。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no Q: or A: tag, and becomes an answer.</source>
        <translation>“%1”没有 Q: 或 A: 标记，当作答案。</translation>
    </message>
    <message>
        <source>the answer &quot;%1&quot; becomes a question.</source>
        <translation>答案“%1”改为问题。</translation>
    </message>
    <message>
        <source>the question &quot;%1&quot; becomes an answer.</source>
        <translation>问题“%1”改为答案。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is put above &quot;%2&quot;, to join it to what follows.</source>
        <translation>在“%2”上方加入“%1”，把它与后面的内容连起来。</translation>
    </message>
    <message>
        <source>a node has no text.</source>
        <translation>有一个节点没有文字。</translation>
    </message>
    <message>
        <source>a node has more than one text: &quot;%1&quot; and &quot;%2&quot;.</source>
        <translation>有一个节点有不止一段文字：“%1”和“%2”。</translation>
    </message>
    <message>
        <source>the question &quot;%1&quot; has more than two sides.</source>
        <translation>问题“%1”的分支多于两个。</translation>
    </message>
    <message>
        <source>the question &quot;%1&quot; has the same side twice.</source>
        <translation>问题“%1”的同一分支出现了两次。</translation>
    </message>
    <message>
        <source>the question &quot;%1&quot; has nothing on its yes side.</source>
        <translation>问题“%1”的“是”分支为空。</translation>
    </message>
    <message>
        <source>the question &quot;%1&quot; has nothing on its no side.</source>
        <translation>问题“%1”的“否”分支为空。</translation>
    </message>
    <message>
        <source>no question has two lines indented below it.</source>
        <translation>没有哪个问题的下方有两行缩进的内容。</translation>
    </message>
    <message>
        <source>a node refers to another (*). Write it out instead.</source>
        <translation>有一个节点引用了另一个节点（*）。请把它完整写出。</translation>
    </message>
    <message>
        <source>a key is not a text.</source>
        <translation>有一个键不是文字。</translation>
    </message>
    <message>
        <source>A tree can be lines tagged Q: and A:, JSON, YAML, XML, an indented outline, or bare lines whose questions end in &quot;?&quot;.</source>
        <translation>问题树可以是带 Q: 和 A: 标记的行、JSON、YAML、XML、缩进的大纲，或问题以“?”结尾的纯文本行。</translation>
    </message>
    <message>
        <source>this is a table. A tree has to be built from it first.</source>
        <translation>这是一个表格，需要先用它生成问题树。</translation>
    </message>
    <message>
        <source>the file is not text. Save it as plain text, in UTF-8.</source>
        <translation>该文件不是文本。请将它保存为 UTF-8 纯文本。</translation>
    </message>
</context>
<context>
    <name>TreeKey</name>
    <message>
        <source>go to %1</source>
        <translation>转到 %1</translation>
    </message>
    <message>
        <source>%1 Yes</source>
        <translation>%1 是</translation>
    </message>
    <message>
        <source>%1 No</source>
        <translation>%1 否</translation>
    </message>
    <message>
        <source>Otherwise</source>
        <translation>否则</translation>
    </message>
</context>
<context>
    <name>TreeMerge</name>
    <message>
        <source>The merged tree would have more than 5 million nodes.</source>
        <translation>合并后的树的节点将超过 500 万个。</translation>
    </message>
</context>
<context>
    <name>VideoPoker</name>
    <message>
        <source>%1 is played without a joker.</source>
        <translation>%1 不使用王牌。</translation>
    </message>
</context>
<context>
    <name>WorldGame</name>
    <message>
        <source>A name can have at most %1 letters.</source>
        <translation>名称最多只能有 %1 个字符。</translation>
    </message>
    <message>
        <source>A name needs a letter or a digit.</source>
        <translation>名称中至少要有一个文字或数字。</translation>
    </message>
</context>
<context>
    <name>parlor::AdvisorCardsModel</name>
    <message>
        <source>No card yet</source>
        <translation>还没有牌</translation>
    </message>
</context>
<context>
    <name>parlor::AdvisorPage</name>
    <message>
        <source>&amp;Practice</source>
        <translation>练习(&amp;P)</translation>
    </message>
    <message>
        <source>Your hand; ticked cards are held</source>
        <translation>你的手牌；勾选的牌会保留</translation>
    </message>
    <message>
        <source>Type a hand</source>
        <translation>输入手牌</translation>
    </message>
    <message>
        <source>&amp;Type a hand</source>
        <translation>输入手牌(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Deal</source>
        <translation>发牌(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Check</source>
        <translation>检查(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Next hand</source>
        <translation>下一手(&amp;N)</translation>
    </message>
    <message>
        <source>Which cards would you hold?</source>
        <translation>你会保留哪些牌？</translation>
    </message>
    <message>
        <source>1–5 hold a card, Enter checks</source>
        <translation>1–5 留牌，回车检查</translation>
    </message>
    <message numerus="yes">
        <source>Pick %n more card(s)</source>
        <translation>
            <numerusform>再选 %n 张牌</numerusform>
        </translation>
    </message>
    <message>
        <source>Click cards in the deck, or type them like AS 10h</source>
        <translation>单击选牌，或直接输入，如 AS 10h</translation>
    </message>
    <message>
        <source>Draw five new cards</source>
        <translation>五张全换</translation>
    </message>
    <message>
        <source>Hold all five</source>
        <translation>五张全留</translation>
    </message>
    <message>
        <source>Hold %1</source>
        <translation>保留 %1</translation>
    </message>
    <message>
        <source>Pays %1 · 1–5 hold, Enter deals</source>
        <translation>期望赔付 %1 · 1–5 留牌，回车发牌</translation>
    </message>
    <message>
        <source>That is the best hold</source>
        <translation>这是最佳留法</translation>
    </message>
    <message>
        <source>There is a better hold</source>
        <translation>还有更好的留法</translation>
    </message>
    <message>
        <source>Enter deals the next hand</source>
        <translation>回车发下一手</translation>
    </message>
    <message>
        <source>Discard %1</source>
        <translation>换掉%1</translation>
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
        <translation>在视频扑克中，你先拿到五张牌，任意保留其中几张，其余的换一次。最终牌型按适用的最高赔付计算。在 Deuces Wild 和 Joker Poker 中，2 或王牌可以代替任何牌。

你可以从整副牌中选五张、直接输入（`AS 10h Qd 4c Joker`），或者发牌。第六张牌会替换带边框的那张。Parlor 会针对 32 种留法，逐一统计所有可能的换牌结果，并说明最佳留法好在哪里。**期望赔付**是下 1 注时，某种留法平均能带来的回报。

单击游戏名称可在七种游戏中切换，单击某项赔付即可修改。同一菜单还能查看**返还率**的构成、钱包可能的盈亏，以及可打印的**策略卡**。

在**练习**中，你做出选择后才会显示建议。可以发任意手牌、难以取舍的牌，或你常错的类型。十手之后或你停止时，可以重试每个失误。“记录”会保存失误造成的损失。

| 按键 | 作用 |
|---|---|
| 1 到 5 | 保留一张牌，或取消保留 |
| 方向键、空格 | 在牌之间移动；保留或选取一张牌 |
| 回车、F5 | 发牌；练习时检查你的留法 |
| Ctrl+T | 输入手牌 |
| Ctrl+R | 打开或关闭练习 |
| Ctrl+I | 返还率与钱包 |
| Ctrl+K | 策略卡 |
| Ctrl+C | 复制各种留法，供电子表格使用 |
</translation>
    </message>
    <message>
        <source>R&amp;eview</source>
        <translation>回顾(&amp;E)</translation>
    </message>
    <message>
        <source>Enter shows the review</source>
        <translation>回车查看回顾</translation>
    </message>
    <message>
        <source>&amp;Done</source>
        <translation>完成(&amp;D)</translation>
    </message>
    <message numerus="yes">
        <source>Best hold in %1 of %n hand(s)</source>
        <translation>
            <numerusform>%n 手中有 %1 手最佳</numerusform>
        </translation>
    </message>
    <message>
        <source>Enter tries a hand again, Ctrl+R begins a new round</source>
        <translation>回车重试一手，Ctrl+R 开始新一轮</translation>
    </message>
    <message>
        <source>Enter begins a new round</source>
        <translation>回车开始新一轮</translation>
    </message>
</context>
<context>
    <name>parlor::BackgroundJob</name>
    <message>
        <source>There is not enough memory for this. Close other programs, and try again.</source>
        <translation>内存不足。请关闭其他程序后重试。</translation>
    </message>
    <message>
        <source>Parlor could not finish this: %1.</source>
        <translation>Parlor 未能完成此操作：%1。</translation>
    </message>
    <message>
        <source>Parlor could not finish this.</source>
        <translation>Parlor 未能完成此操作。</translation>
    </message>
</context>
<context>
    <name>parlor::BalanceModel</name>
    <message>
        <source>The start</source>
        <translation>开局</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>第 %1 步</translation>
    </message>
</context>
<context>
    <name>parlor::BalancePanel</name>
    <message>
        <source>Who is winning after each move; red is up and yellow is down</source>
        <translation>每步之后谁占优；向上为红方，向下为黄方</translation>
    </message>
    <message>
        <source>Who was winning</source>
        <translation>局势回顾</translation>
    </message>
    <message>
        <source>Who is winning</source>
        <translation>谁占优</translation>
    </message>
    <message>
        <source>estimate</source>
        <translation>估计</translation>
    </message>
    <message>
        <source>The graph begins with the first move.</source>
        <translation>走出第一步后开始绘图。</translation>
    </message>
    <message>
        <source>Shown after the game, or now with Analysis.</source>
        <translation>对局结束后显示，打开“分析”可立即查看。</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Red&apos;s lead</source>
        <translation>红方优势</translation>
    </message>
    <message>
        <source>even</source>
        <translation>均势</translation>
    </message>
    <message>
        <source>mistake</source>
        <translation>失误</translation>
    </message>
</context>
<context>
    <name>parlor::BestBanner</name>
    <message>
        <source>A new best!</source>
        <translation>新纪录！</translation>
    </message>
    <message>
        <source>A new best for %1!</source>
        <translation>%1 的新纪录！</translation>
    </message>
</context>
<context>
    <name>parlor::BestsTable</name>
    <message>
        <source>Personal bests</source>
        <translation>个人最佳</translation>
    </message>
</context>
<context>
    <name>parlor::BoardModel</name>
    <message>
        <source>Drop in column %1</source>
        <translation>在第 %1 列落子</translation>
    </message>
    <message>
        <source>Pop column %1</source>
        <translation>从第 %1 列抽子</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>向左转</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>向右转</translation>
    </message>
    <message>
        <source>Claim a draw</source>
        <translation>宣布和棋</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>停一手</translation>
    </message>
    <message>
        <source>Column %1, row %2: empty</source>
        <translation>第 %1 列第 %2 行：空</translation>
    </message>
    <message>
        <source>Column %1, row %2: red, in the winning line</source>
        <translation>第 %1 列第 %2 行：红子，在获胜连线中</translation>
    </message>
    <message>
        <source>Column %1, row %2: yellow, in the winning line</source>
        <translation>第 %1 列第 %2 行：黄子，在获胜连线中</translation>
    </message>
    <message>
        <source>Column %1, row %2: red</source>
        <translation>第 %1 列第 %2 行：红子</translation>
    </message>
    <message>
        <source>Column %1, row %2: yellow</source>
        <translation>第 %1 列第 %2 行：黄子</translation>
    </message>
    <message>
        <source>a good move</source>
        <translation>一步好棋</translation>
    </message>
    <message>
        <source>the mistake</source>
        <translation>失误</translation>
    </message>
    <message>
        <source>red would win here</source>
        <translation>红方下这里就赢</translation>
    </message>
    <message>
        <source>yellow would win here</source>
        <translation>黄方下这里就赢</translation>
    </message>
    <message>
        <source>red plays here next</source>
        <translation>红方下一步下这里</translation>
    </message>
    <message>
        <source>yellow plays here next</source>
        <translation>黄方下一步下这里</translation>
    </message>
    <message>
        <source>worth a look</source>
        <translation>值得留意</translation>
    </message>
</context>
<context>
    <name>parlor::BoardPlayersPanel</name>
    <message>
        <source>%1 W · %2 L · %3 T</source>
        <extracomment>Wins, losses and ties.</extracomment>
        <translation>%1 胜 · %2 负 · %3 和</translation>
    </message>
    <message>
        <source>Streak %1, best %2</source>
        <translation>连胜 %1，最长 %2</translation>
    </message>
    <message>
        <source>Kept discs: %1 of %2</source>
        <translation>已收棋子：%1/%2</translation>
    </message>
    <message>
        <source>Rung %1 · %2</source>
        <translation>第 %1 级 · %2</translation>
    </message>
</context>
<context>
    <name>parlor::BoardView</name>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
</context>
<context>
    <name>parlor::Breadcrumbs</name>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>%1 yes</source>
        <translation>%1 是</translation>
    </message>
    <message>
        <source>%1 no</source>
        <translation>%1 否</translation>
    </message>
    <message numerus="yes">
        <source>Top (%Ln more)</source>
        <translation>
            <numerusform>顶层（另有 %Ln 层）</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlor::CardPainter</name>
    <message>
        <source>Four-&amp;colour cards</source>
        <translation>四色牌(&amp;C)</translation>
    </message>
</context>
<context>
    <name>parlor::ChangePreview</name>
    <message>
        <source>What would change</source>
        <translation>将要改变的内容</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>正在计算…</translation>
    </message>
</context>
<context>
    <name>parlor::ChartMenu</name>
    <message>
        <source>Show &amp;full screen</source>
        <translation>全屏显示(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Copy as picture</source>
        <translation>复制为图片(&amp;C)</translation>
    </message>
    <message>
        <source>The chart is on the clipboard.</source>
        <translation>图表已复制到剪贴板。</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>打印(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Save as picture…</source>
        <translation>保存为图片(&amp;S)…</translation>
    </message>
</context>
<context>
    <name>parlor::ChartPoints</name>
    <message>
        <source>%1: %2</source>
        <extracomment>A column&apos;s title, and a value of it.</extracomment>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>parlor::ChartScreen</name>
    <message>
        <source>The arrow keys show the values · Esc goes back</source>
        <translation>方向键显示数值 · Esc 返回</translation>
    </message>
</context>
<context>
    <name>parlor::ChartView</name>
    <message>
        <source>Show, copy, print or save the chart</source>
        <translation>显示、复制、打印或保存图表</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>The name of a chart&apos;s bar, and its value.</extracomment>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>parlor::CheckUpPanel</name>
    <message>
        <source>Check-up</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>检查结果</translation>
    </message>
    <message>
        <source>Questions that were already asked on the way to them</source>
        <translation>在同一路径上已经问过的问题</translation>
    </message>
    <message>
        <source>Answers that take more than 20 questions to reach</source>
        <translation>需要超过 20 个问题才能到达的答案</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln repeated answer(s)</source>
        <translation>
            <numerusform>%Ln 个重复的答案</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln repeated question(s)</source>
        <translation>
            <numerusform>%Ln 个重复的问题</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln answer(s) too deep</source>
        <translation>
            <numerusform>%Ln 个过深的答案</numerusform>
        </translation>
    </message>
    <message>
        <source>Mend all…</source>
        <translation>全部修正…</translation>
    </message>
    <message>
        <source>Keep this one…</source>
        <translation>保留这个…</translation>
    </message>
    <message>
        <source>Drop this one…</source>
        <translation>删除这个…</translation>
    </message>
    <message>
        <source>Rebuild here…</source>
        <translation>在此重建…</translation>
    </message>
    <message>
        <source>No repeats, nothing too deep.</source>
        <translation>没有重复，也没有过深。</translation>
    </message>
</context>
<context>
    <name>parlor::ClassTab</name>
    <message>
        <source>Open tallies…</source>
        <translation>打开计数表…</translation>
    </message>
    <message>
        <source>Save tallies as CSV…</source>
        <translation>将计数表保存为 CSV…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Rename group…</source>
        <translation>重命名小组…</translation>
    </message>
    <message>
        <source>Remove group…</source>
        <translation>删除小组…</translation>
    </message>
    <message>
        <source>Remove all groups…</source>
        <translation>删除所有小组…</translation>
    </message>
    <message>
        <source>These groups are there already.</source>
        <translation>这些小组已经在表中了。</translation>
    </message>
    <message numerus="yes">
        <source>Added %n group(s).</source>
        <translation>
            <numerusform>已添加 %n 个小组。</numerusform>
        </translation>
    </message>
    <message>
        <source>Type each group&apos;s counts, or paste them</source>
        <translation>输入或粘贴各组的次数</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt);;All files (*)</source>
        <translation>表格 (*.csv *.tsv *.txt);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Our class</source>
        <translation>我们班</translation>
    </message>
    <message>
        <source>Share of hands</source>
        <translation>频率</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>小组</translation>
    </message>
    <message>
        <source>Remove every group&apos;s tally?</source>
        <translation>要删除所有小组的计数吗？</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>删除(&amp;R)</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV 文件 (*.csv)</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>The group&apos;s name</source>
        <translation>小组名称</translation>
    </message>
    <message>
        <source>Remove the tally of %1?</source>
        <translation>要删除 %1 的计数吗？</translation>
    </message>
    <message>
        <source>%1, group by group</source>
        <translation>各组的%1</translation>
    </message>
    <message numerus="yes">
        <source>%1 from %n group(s)</source>
        <translation>
            <numerusform>%n 个小组共 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Shuffle real cards, deal hands, and count each kind. Each group has a column.</source>
        <translation>用真牌洗牌、发牌，并统计每种牌型。每个小组一列。</translation>
    </message>
</context>
<context>
    <name>parlor::ClassTallies</name>
    <message>
        <source>The sheet holds at most %1 groups.</source>
        <translation>表中最多容纳 %1 个小组。</translation>
    </message>
    <message>
        <source>These numbers do not fit from this cell on. Paste them higher up, or copy them with the names of the hands.</source>
        <translation>从这个单元格起放不下这些数字。请粘贴到更靠上的位置，或连同牌型名称一起复制。</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <extracomment>A group&apos;s name, a kind of hand, and what is wrong with its count.</extracomment>
        <translation>%1，%2：%3</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>牌型</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>期望</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>第 %1 组</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>手数</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>too few</source>
        <translation>太少</translation>
    </message>
    <message>
        <source>fair</source>
        <translation>公平</translation>
    </message>
    <message>
        <source>unusual</source>
        <translation>异常</translation>
    </message>
    <message>
        <source>not fair</source>
        <translation>不公平</translation>
    </message>
    <message>
        <source>too even</source>
        <translation>过于均匀</translation>
    </message>
</context>
<context>
    <name>parlor::CompareDialog</name>
    <message>
        <source>Compare two trees</source>
        <translation>比较两棵树</translation>
    </message>
    <message>
        <source>The two trees</source>
        <translation>两棵树</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在比较…</translation>
    </message>
    <message>
        <source>How the file “%1” differs from the open tree, “%2”.</source>
        <translation>文件“%1”与当前问题树“%2”的差异。</translation>
    </message>
    <message>
        <source>&amp;Previous difference</source>
        <translation>上一处差异(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next difference</source>
        <translation>下一处差异(&amp;N)</translation>
    </message>
</context>
<context>
    <name>parlor::ComparisonModel</name>
    <message numerus="yes">
        <source>%Ln answer(s) added</source>
        <translation>
            <numerusform>新增 %Ln 个答案</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln answer(s) removed</source>
        <translation>
            <numerusform>删除 %Ln 个答案</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln text(s) changed</source>
        <translation>
            <numerusform>修改 %Ln 处文字</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>yes and no swapped at %Ln question(s)</source>
        <translation>
            <numerusform>%Ln 个问题的是与否对调</numerusform>
        </translation>
    </message>
    <message>
        <source>The two trees are the same</source>
        <translation>两棵树完全相同</translation>
    </message>
    <message>
        <source>Both trees</source>
        <translation>两棵树</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>在文件中</translation>
    </message>
    <message numerus="yes">
        <source>%Ln answer(s), the same in both</source>
        <translation>
            <numerusform>%Ln 个答案，两边相同</numerusform>
        </translation>
    </message>
    <message>
        <source>yes: %1</source>
        <translation>是：%1</translation>
    </message>
    <message>
        <source>no: %1</source>
        <translation>否：%1</translation>
    </message>
    <message>
        <source>+ added</source>
        <translation>+ 新增</translation>
    </message>
    <message>
        <source>− removed</source>
        <translation>− 删除</translation>
    </message>
    <message>
        <source>was “%1”</source>
        <translation>原为“%1”</translation>
    </message>
    <message>
        <source>yes and no swapped</source>
        <translation>是与否对调</translation>
    </message>
</context>
<context>
    <name>parlor::Connect4Game</name>
    <message>
        <source>It is %1&apos;s turn.</source>
        <translation>现在轮到 %1 走。</translation>
    </message>
    <message>
        <source>A game can have at most %1 moves.</source>
        <translation>一局棋最多只能有 %1 步。</translation>
    </message>
</context>
<context>
    <name>parlor::Connect4Page</name>
    <message>
        <source>&amp;Undo</source>
        <translation>悔棋(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>Ana&amp;lysis</source>
        <translation>分析(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;New game…</source>
        <translation>新对局(&amp;N)…</translation>
    </message>
    <message>
        <source>F&amp;inish</source>
        <translation>结束(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Play again</source>
        <translation>再来一局(&amp;P)</translation>
    </message>
    <message>
        <source>Starting ends the game in progress.</source>
        <translation>开始新对局会结束当前对局。</translation>
    </message>
    <message>
        <source>Leave the game in progress?</source>
        <translation>要离开当前对局吗？</translation>
    </message>
    <message>
        <source>Its moves will be lost.</source>
        <translation>已走的着法将会丢失。</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新对局</translation>
    </message>
    <message>
        <source>&amp;Copy game</source>
        <translation>复制对局(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste game</source>
        <translation>粘贴对局(&amp;P)</translation>
    </message>
    <message>
        <source>Thanks for playing</source>
        <translation>感谢参与</translation>
    </message>
    <message>
        <source>Enter sets up a new game</source>
        <translation>回车设置新对局</translation>
    </message>
    <message>
        <source>Looking for the best move…</source>
        <translation>正在寻找最佳着法…</translation>
    </message>
    <message>
        <source>The moves up to this position were copied.</source>
        <translation>已复制到当前局面为止的棋谱。</translation>
    </message>
    <message>
        <source>The game was not pasted. %1</source>
        <translation>未能粘贴对局。%1</translation>
    </message>
    <message>
        <source>Open the other game</source>
        <translation>打开另一局</translation>
    </message>
    <message>
        <source>Show threats</source>
        <translation>显示威胁</translation>
    </message>
    <message>
        <source>A small disc marks each cell that would finish a line of its colour.</source>
        <translation>小棋子标出能让该颜色连成线的格子。</translation>
    </message>
    <message>
        <source>Copy a link to the solver site</source>
        <translation>复制求解网站链接</translation>
    </message>
    <message>
        <source>Set up a position…</source>
        <translation>摆设局面…</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was taken for a remark. If it holds moves, run them all together.</source>
        <translation>“%1”被当作了备注。如果它是着法，请把所有着法连写。</translation>
    </message>
    <message>
        <source>Does this game count its columns from 0?</source>
        <translation>这局棋的列是从 0 开始数的吗？</translation>
    </message>
    <message>
        <source>It has a 0, and Parlor counts from 1.</source>
        <translation>其中有 0，而 Parlor 从 1 开始数。</translation>
    </message>
    <message>
        <source>Count from 0</source>
        <translation>从 0 开始数</translation>
    </message>
    <message>
        <source>Climb the ladder…</source>
        <translation>挑战天梯…</translation>
    </message>
    <message>
        <source>Next rung</source>
        <translation>下一级</translation>
    </message>
</context>
<context>
    <name>parlor::Connect4SetupDialog</name>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>New game of Connect Four</source>
        <translation>四子棋新对局</translation>
    </message>
    <message>
        <source>S&amp;wap colours</source>
        <translation>交换颜色(&amp;W)</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红方</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黄方</translation>
    </message>
    <message>
        <source>&amp;First move</source>
        <translation>先手(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Columns</source>
        <translation>列数(&amp;C)</translation>
    </message>
    <message>
        <source>R&amp;ows</source>
        <translation>行数(&amp;O)</translation>
    </message>
    <message>
        <source>A person</source>
        <translation>真人</translation>
    </message>
    <message>
        <source>Red&apos;s name</source>
        <translation>红方的名字</translation>
    </message>
    <message>
        <source>Yellow&apos;s name</source>
        <translation>黄方的名字</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>&amp;Red</source>
        <translation>红方(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Yellow</source>
        <translation>黄方(&amp;Y)</translation>
    </message>
    <message>
        <source>Who plays red</source>
        <translation>谁执红</translation>
    </message>
    <message>
        <source>Who plays yellow</source>
        <translation>谁执黄</translation>
    </message>
    <message>
        <source>Computer: %1</source>
        <translation>电脑：%1</translation>
    </message>
    <message>
        <source>Ladder %1: %2</source>
        <translation>天梯 %1：%2</translation>
    </message>
</context>
<context>
    <name>parlor::Connect4Wiring</name>
    <message>
        <source>This game cannot be opened. %1</source>
        <translation>无法打开这局棋。%1</translation>
    </message>
    <message>
        <source>The unfinished game could not be restored. %1</source>
        <translation>无法恢复未下完的对局。%1</translation>
    </message>
    <message>
        <source>Connect Four</source>
        <translation>四子棋</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>棋题</translation>
    </message>
    <message>
        <source>Your progress in the puzzles could not be restored. %1</source>
        <translation>无法恢复你的棋题进度。%1</translation>
    </message>
    <message>
        <source>Your place on the ladder could not be restored. %1</source>
        <translation>无法恢复你的天梯进度。%1</translation>
    </message>
</context>
<context>
    <name>parlor::ConvergenceModel</name>
    <message>
        <source>%1 after %2
95% of fair deals: %3 to %4</source>
        <translation>发出 %2牌后为 %1
95% 的公平发牌：%3 到 %4</translation>
    </message>
    <message>
        <source>%1 after %2</source>
        <translation>发出 %2牌后为 %1</translation>
    </message>
</context>
<context>
    <name>parlor::ConvergencePanel</name>
    <message>
        <source>Hands dealt</source>
        <translation>已发手数</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>频率</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>精确</translation>
    </message>
    <message>
        <source>95% of fair deals</source>
        <translation>95% 的公平发牌</translation>
    </message>
    <message>
        <source>%1 settles on %2</source>
        <translation>%1的频率趋近 %2</translation>
    </message>
</context>
<context>
    <name>parlor::DealControls</name>
    <message>
        <source>Pace</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>10 a second</source>
        <translation>每秒 10 手</translation>
    </message>
    <message>
        <source>1,000 a second</source>
        <translation>每秒 1,000 手</translation>
    </message>
    <message>
        <source>Flat out</source>
        <translation>全速</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>手数</translation>
    </message>
    <message>
        <source>Until stopped</source>
        <translation>直到停止</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新种子</translation>
    </message>
    <message>
        <source>The same seed always deals the same hands.</source>
        <translation>同一个种子总是发出同样的牌。</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>逐步发牌</translation>
    </message>
</context>
<context>
    <name>parlor::DealStudy</name>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
</context>
<context>
    <name>parlor::DealTab</name>
    <message>
        <source>&amp;New deal</source>
        <translation>重新发牌(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Sort by</source>
        <translation>排序方式(&amp;S)</translation>
    </message>
    <message>
        <source>Ne&amp;xt hand</source>
        <translation>下一手(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Deal</source>
        <translation>发牌(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Go on</source>
        <translation>继续(&amp;G)</translation>
    </message>
    <message>
        <source>Poker odds with %1 cards</source>
        <translation>%1 张牌的扑克概率</translation>
    </message>
    <message>
        <source>Guess first</source>
        <translation>先猜一猜</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>%1 · %2 cards</source>
        <translation>%1 · %2 张牌</translation>
    </message>
    <message>
        <source>%1 dealt · seed %2</source>
        <translation>已发 %1 · 种子 %2</translation>
    </message>
    <message>
        <source>%1 of %2 cards in %3</source>
        <translation>%3 中共 %1，每手 %2 张</translation>
    </message>
    <message>
        <source>%1 billion hands a second</source>
        <translation>每秒 %1×10⁹ 手</translation>
    </message>
    <message>
        <source>%1 million hands a second</source>
        <translation>每秒 %1×10⁶ 手</translation>
    </message>
    <message>
        <source>%1 a second</source>
        <translation>每秒 %1</translation>
    </message>
    <message>
        <source>Dealing</source>
        <translation>正在发牌</translation>
    </message>
    <message>
        <source>%1 · Esc stops</source>
        <translation>%1 · Esc 停止</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>正在读取 %1</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>正在保存 %1</translation>
    </message>
    <message>
        <source>%1 · 1 to 4 deal more</source>
        <translation>%1 · 按 1 到 4 继续发牌</translation>
    </message>
    <message>
        <source>%1 · Enter deals</source>
        <translation>%1 · 回车发牌</translation>
    </message>
    <message>
        <source>%1 · Enter goes on</source>
        <translation>%1 · 回车继续</translation>
    </message>
    <message>
        <source>%1 · Enter pauses</source>
        <translation>%1 · 回车暂停</translation>
    </message>
</context>
<context>
    <name>parlor::DeckPicker</name>
    <message>
        <source>%1: %2</source>
        <extracomment>A card, and what has become of it: &quot;ace of spades: gone&quot;.</extracomment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The deck</source>
        <translation>整副牌</translation>
    </message>
</context>
<context>
    <name>parlor::Derivation</name>
    <message>
        <source>Choose a rank</source>
        <translation>选一个点数</translation>
    </message>
    <message>
        <source>Choose two of its four suits</source>
        <translation>从它的四种花色中选两种</translation>
    </message>
    <message>
        <source>Choose three of its four suits</source>
        <translation>从它的四种花色中选三种</translation>
    </message>
    <message>
        <source>Choose another rank</source>
        <translation>再选一个点数</translation>
    </message>
    <message>
        <source>Choose its suit</source>
        <translation>选它的花色</translation>
    </message>
    <message>
        <source>Choose one suit for all five cards</source>
        <translation>为五张牌选同一种花色</translation>
    </message>
    <message>
        <source>Choose five ranks, but none of the 10 straights</source>
        <translation>选五个点数，但排除 10 种顺子</translation>
    </message>
    <message>
        <source>Give each a suit, but not all five the same</source>
        <translation>各选一种花色，但不能五张全同</translation>
    </message>
    <message>
        <source>Give each of them any suit</source>
        <translation>为它们各选任意花色</translation>
    </message>
    <message>
        <source>Choose three other ranks</source>
        <translation>另选三个点数</translation>
    </message>
    <message>
        <source>Choose two ranks</source>
        <translation>选两个点数</translation>
    </message>
    <message>
        <source>Choose two suits for each of them</source>
        <translation>为它们各选两种花色</translation>
    </message>
    <message>
        <source>Choose a third rank</source>
        <translation>选第三个点数</translation>
    </message>
    <message>
        <source>Choose two other ranks</source>
        <translation>另选两个点数</translation>
    </message>
    <message>
        <source>Choose five ranks in a row, from A–5 to 10–A</source>
        <translation>选五个相连的点数，从 A–5 到 10–A</translation>
    </message>
    <message>
        <source>Take all four of its suits</source>
        <translation>取它的全部四种花色</translation>
    </message>
    <message>
        <source>Choose five ranks in a row, from A–5 to 9–K</source>
        <translation>选五个相连的点数，从 A–5 到 9–K</translation>
    </message>
    <message>
        <source>Take the five highest ranks</source>
        <translation>取最大的五个点数</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>算式</translation>
    </message>
    <message>
        <source>Ways</source>
        <translation>组合数</translation>
    </message>
    <message>
        <source>So far</source>
        <translation>累计</translation>
    </message>
</context>
<context>
    <name>parlor::DiagramView</name>
    <message>
        <source>Text of the node</source>
        <translation>节点文字</translation>
    </message>
    <message>
        <source>Diagram of the question tree</source>
        <translation>问题树的树状图</translation>
    </message>
</context>
<context>
    <name>parlor::DiscRow</name>
    <message>
        <source>Red</source>
        <translation>红方</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黄方</translation>
    </message>
</context>
<context>
    <name>parlor::DocumentStateBar</name>
    <message>
        <source>Open my own tree</source>
        <translation>打开我的问题树</translation>
    </message>
    <message>
        <source>Choose what to keep…</source>
        <translation>选择保留哪个…</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>不用了</translation>
    </message>
    <message>
        <source>Your own tree is not open, so lessons and edits are not saved by themselves.</source>
        <translation>你自己的问题树未打开，因此学到的内容和修改不会自动保存。</translation>
    </message>
    <message>
        <source>Another program has changed “%1”, so your edits are not saved.</source>
        <translation>另一个程序修改了“%1”，因此你的修改尚未保存。</translation>
    </message>
    <message>
        <source>That is right</source>
        <translation>没错</translation>
    </message>
    <message>
        <source>Swap every yes and no</source>
        <translation>对调所有的是与否</translation>
    </message>
    <message>
        <source>The file does not say which side is yes. For “%2”, is “%1” answered with yes?</source>
        <translation>文件没有说明哪一边是“是”。对于“%2”，“%1”的回答是“是”吗？</translation>
    </message>
    <message>
        <source>Your own tree has begun anew.</source>
        <translation>你自己的问题树已重新开始。</translation>
    </message>
    <message>
        <source>Your own tree is damaged, and set aside as %1.</source>
        <translation>你自己的问题树已损坏，已另存为 %1。</translation>
    </message>
    <message numerus="yes">
        <source>Its newest whole version (%1) has %Ln answer(s).</source>
        <extracomment>%1 is a day and a time, such as &quot;Today, 14:05:09&quot;.</extracomment>
        <translation>
            <numerusform>最新的完整版本（%1）有 %Ln 个答案。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlor::EntriesPanel</name>
    <message>
        <source>Cards or a range</source>
        <translation>手牌或范围</translation>
    </message>
    <message>
        <source>Dead</source>
        <translation>死牌</translation>
    </message>
    <message>
        <source>Dead cards: those that nobody can get</source>
        <translation>死牌：谁都拿不到的牌</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除%1</translation>
    </message>
</context>
<context>
    <name>parlor::EquityBars</name>
    <message>
        <source>wins %1 · ties %2</source>
        <translation>胜 %1 · 平 %2</translation>
    </message>
</context>
<context>
    <name>parlor::EquityDetails</name>
    <message>
        <source>Details</source>
        <extracomment>Five tabs in a narrow row: keep each to one short word.</extracomment>
        <translation>详情</translation>
    </message>
    <message>
        <source>Outs</source>
        <translation>补牌</translation>
    </message>
    <message>
        <source>Streets</source>
        <translation>走势</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>牌型</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>跟注</translation>
    </message>
    <message>
        <source>Pot, with all bets</source>
        <translation>底池（含所有下注）</translation>
    </message>
    <message>
        <source>Bet to call</source>
        <translation>需跟注</translation>
    </message>
    <message>
        <source>The reasons come here as soon as the hands can be dealt.</source>
        <translation>手牌可以发出后，这里会说明原因。</translation>
    </message>
    <message>
        <source>The equity of %1 after each next card</source>
        <translation>每张下一张牌之后%1 的权益</translation>
    </message>
    <message>
        <source>The equity of %1, street by street</source>
        <translation>%1 在各阶段的权益</translation>
    </message>
    <message>
        <source>How often each hand is made</source>
        <translation>各牌型的概率</translation>
    </message>
    <message>
        <source>The equity of each hand of %1</source>
        <translation>%1 每种手牌的权益</translation>
    </message>
    <message>
        <source>Equity in % after each card</source>
        <translation>每张牌之后的权益（%）</translation>
    </message>
    <message>
        <source>Share of hands</source>
        <translation>频率</translation>
    </message>
</context>
<context>
    <name>parlor::EquityPage</name>
    <message>
        <source>&amp;Add player</source>
        <translation>添加玩家(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Remove player</source>
        <translation>移除玩家(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Stop counting</source>
        <translation>停止计算(&amp;S)</translation>
    </message>
    <message>
        <source>Count e&amp;xactly</source>
        <translation>精确计算(&amp;X)</translation>
    </message>
    <message>
        <source>Share of the pot</source>
        <translation>底池份额</translation>
    </message>
    <message>
        <source>Stop (%1)</source>
        <translation>停止（%1）</translation>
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
        <translation>在德州扑克中，每位玩家有两张牌，大家共用五张**公共牌**：先一次发三张（翻牌），再发转牌和河牌。最好的五张牌获胜。玩家的**权益**是在所有可能的发牌方式下平均分得的底池份额，平局时平分。

点击一栏，然后从牌堆中选牌，或像 `AhKh` 这样输入。**死牌**是谁都拿不到的牌。**范围**是玩家可能持有的所有手牌：可以输入、在网格上涂选，或用滑块选取最好的手牌。

| 写法 | 含义 |
|---|---|
| `QQ`, `AKs`, `AKo`, `AK` | 对子；同花；不同花；两者 |
| `QQ+`, `AJo+` | 该对子及更大的对子；AJo、AQo 和 AKo |
| `22-55`, `A2s-A5s`, `T9s-65s` | 两者之间的全部 |
| `random` | 任意两张牌 |

各部分用逗号连接。标签页解释所选玩家的权益；**补牌**是能让其成为领先者的下一张牌。计算较久时，会先显示标有 ≈ 的模拟数字。

| 按键 | 作用 |
|---|---|
| Enter | 从输入栏转到牌堆或网格 |
| 方向键、空格 | 在其中移动；选择一张牌或一种手牌 |
| Shift+方向键 | 在网格上涂选 |
| Ctrl+N | 清空 |
| Esc、F5 | 停止计算；精确计算 |
| Ctrl+C | 复制数字，供电子表格使用 |
</translation>
    </message>
    <message>
        <source>&amp;Clear</source>
        <translation>清空(&amp;C)</translation>
    </message>
    <message>
        <source>Show the &amp;example</source>
        <translation>显示示例(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Copy table</source>
        <translation>复制表格(&amp;C)</translation>
    </message>
    <message>
        <source>The &amp;bars</source>
        <translation>条形图(&amp;B)</translation>
    </message>
    <message>
        <source>The &amp;tab&apos;s chart</source>
        <translation>当前标签页的图表(&amp;T)</translation>
    </message>
    <message>
        <source>Save table as &amp;CSV…</source>
        <translation>将表格保存为 CSV(&amp;C)…</translation>
    </message>
    <message>
        <source>Stop</source>
        <extracomment>A short button that goes on to the exact figure.</extracomment>
        <translation>停止</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>计算</translation>
    </message>
    <message>
        <source>Who is ahead?</source>
        <translation>谁领先？</translation>
    </message>
    <message>
        <source>Too many deals to count: narrow a range for exact figures</source>
        <translation>发牌方式太多：缩小范围才能精确计算</translation>
    </message>
    <message>
        <source>Click a field, then pick its cards or type a range</source>
        <translation>点击一栏，然后选牌或输入范围</translation>
    </message>
    <message>
        <source>Save table as CSV</source>
        <translation>将表格保存为 CSV</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV 文件 (*.csv)</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
</context>
<context>
    <name>parlor::EquityTables</name>
    <message>
        <source>Equity</source>
        <translation>权益</translation>
    </message>
    <message>
        <source>95% margin</source>
        <translation>95% 误差</translation>
    </message>
    <message>
        <source>%1 gets %2 of the pot on average: wins %3, ties %4.</source>
        <translation>%1 平均分得底池的 %2：胜 %3，平 %4。</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>胜</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>平</translation>
    </message>
    <message>
        <source>%1: cannot come</source>
        <translation>%1：不可能发出</translation>
    </message>
    <message>
        <source>Next card</source>
        <translation>下一张牌</translation>
    </message>
    <message>
        <source>Changes the lead</source>
        <translation>改变领先者</translation>
    </message>
    <message>
        <source>Pre-flop</source>
        <extracomment>The stages of a hand of Hold&apos;em.</extracomment>
        <translation>翻牌前</translation>
    </message>
    <message>
        <source>Flop</source>
        <translation>翻牌</translation>
    </message>
    <message>
        <source>Turn</source>
        <comment>poker</comment>
        <translation>转牌</translation>
    </message>
    <message>
        <source>River</source>
        <translation>河牌</translation>
    </message>
    <message>
        <source>Street</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Final hand</source>
        <translation>最终牌型</translation>
    </message>
    <message>
        <source>%1: not held</source>
        <translation>%1：不在其中</translation>
    </message>
    <message>
        <source>Starting hand</source>
        <translation>起手牌</translation>
    </message>
</context>
<context>
    <name>parlor::EquityWiring</name>
    <message>
        <source>Equity</source>
        <translation>底池权益</translation>
    </message>
</context>
<context>
    <name>parlor::ExampleHandsView</name>
    <message>
        <source>Example hands</source>
        <translation>示例手牌</translation>
    </message>
    <message>
        <source>joker</source>
        <translation>王牌</translation>
    </message>
</context>
<context>
    <name>parlor::FairGame</name>
    <message>
        <source>Right: the deck was fair</source>
        <translation>答对了：这副牌是公平的</translation>
    </message>
    <message>
        <source>No: the deck was fair</source>
        <translation>不对：这副牌是公平的</translation>
    </message>
    <message>
        <source>Right: the deck was rigged</source>
        <translation>答对了：这副牌被做了手脚</translation>
    </message>
    <message>
        <source>No: the deck was rigged</source>
        <translation>不对：这副牌被做了手脚</translation>
    </message>
    <message>
        <source>Taken out: %1.</source>
        <translation>被拿掉的牌：%1。</translation>
    </message>
    <message>
        <source>In the deck twice: %1.</source>
        <translation>重复的牌：%1。</translation>
    </message>
    <message numerus="yes">
        <source>Each hand came from a sorted deck, cut after only %n riffle(s).</source>
        <translation>
            <numerusform>每手牌都来自一副排好序、只洗了 %n 次就切牌的牌。</numerusform>
        </translation>
    </message>
    <message>
        <source>Every difference was chance. One fair deck in 20 looks unusual, however long you deal.</source>
        <translation>所有差异都是偶然的。无论发多久，每 20 副公平的牌中也有一副显得异常。</translation>
    </message>
    <message>
        <source>It takes about %1 to catch this 9 times in 10.</source>
        <translation>大约要发 %1，才能十有八九发现它。</translation>
    </message>
    <message>
        <source>It takes more than %1 to catch this 9 times in 10.</source>
        <translation>要发 %1以上，才能十有八九发现它。</translation>
    </message>
    <message>
        <source>You decided after %1.</source>
        <translation>你在发了 %1后作出判断。</translation>
    </message>
</context>
<context>
    <name>parlor::FairTab</name>
    <message>
        <source>It is fair</source>
        <translation>公平</translation>
    </message>
    <message>
        <source>It is rigged</source>
        <translation>做了手脚</translation>
    </message>
    <message>
        <source>New deck</source>
        <translation>换一副牌</translation>
    </message>
    <message>
        <source>Rig the deck…</source>
        <translation>给牌做手脚…</translation>
    </message>
    <message>
        <source>%1 · 1 to 4 deal more</source>
        <translation>%1 · 按 1 到 4 继续发牌</translation>
    </message>
    <message>
        <source>%1 · F for fair, R for rigged</source>
        <translation>%1 · F 公平，R 做了手脚</translation>
    </message>
    <message>
        <source>Deal 100</source>
        <translation>发 100 手</translation>
    </message>
    <message>
        <source>%1 dealt · seed %2</source>
        <translation>已发 %1 · 种子 %2</translation>
    </message>
    <message>
        <source>Is this deck fair?</source>
        <translation>这副牌公平吗？</translation>
    </message>
    <message>
        <source>It may lack cards, have some twice, or be badly shuffled. Deal until you are sure: the ticks show what a fair deck gives.</source>
        <translation>它可能缺牌、有重复的牌，或没洗匀。发到你有把握为止：短线表示公平的牌应有的结果。</translation>
    </message>
    <message>
        <source>%1 dealt</source>
        <translation>已发 %1</translation>
    </message>
</context>
<context>
    <name>parlor::FeltView</name>
    <message>
        <source>The table</source>
        <translation>牌桌</translation>
    </message>
    <message>
        <source>Has the dealer&apos;s button</source>
        <translation>持有庄家按钮</translation>
    </message>
    <message>
        <source>Has bet %1</source>
        <translation>已下注 %1</translation>
    </message>
    <message>
        <source>Pot %1</source>
        <translation>底池 %1</translation>
    </message>
    <message>
        <source>Marked as a discard</source>
        <translation>已标记为要换掉</translation>
    </message>
    <message>
        <source>D</source>
        <comment>the letter on the dealer&apos;s button</comment>
        <translation>D</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>过牌</translation>
    </message>
    <message>
        <source>Out · %1</source>
        <translation>淘汰 · %1</translation>
    </message>
</context>
<context>
    <name>parlor::FindingsModel</name>
    <message>
        <source>At the top</source>
        <translation>位于顶层</translation>
    </message>
    <message>
        <source>Yes to “%1”</source>
        <translation>“%1”答“是”</translation>
    </message>
    <message>
        <source>No to “%1”</source>
        <translation>“%1”答“否”</translation>
    </message>
    <message numerus="yes">
        <source>%Ln time(s)</source>
        <translation>
            <numerusform>%Ln 次</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln deep</source>
        <translation>
            <numerusform>深度 %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln answer(s)</source>
        <translation>
            <numerusform>%Ln 个答案</numerusform>
        </translation>
    </message>
    <message>
        <source>gone for good</source>
        <translation>彻底删除</translation>
    </message>
    <message>
        <source>stays elsewhere</source>
        <translation>别处仍有</translation>
    </message>
</context>
<context>
    <name>parlor::FirstHandPanel</name>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Stop explaining (E)</source>
        <translation>停止讲解 (E)</translation>
    </message>
    <message>
        <source>Folding</source>
        <translation>弃牌</translation>
    </message>
    <message>
        <source>You are out of this hand and lose only what you put in. Stay to the end of the next one to see the showdown.</source>
        <translation>你退出了这手牌，只损失已投入的筹码。下一手坚持到最后，就能看到摊牌。</translation>
    </message>
    <message>
        <source>The blinds</source>
        <translation>盲注</translation>
    </message>
    <message>
        <source>Two players must put in %1 and %2, the blinds, so that there is a pot to win. On your turn, call to match the bet, raise it, or fold to give up.</source>
        <translation>两位玩家必须先下 %1 和 %2，这叫盲注，这样才有底池可赢。轮到你时，可以跟注、加注，或弃牌退出。</translation>
    </message>
    <message>
        <source>The draw</source>
        <translation>换牌</translation>
    </message>
    <message>
        <source>Once, you may swap any of your cards. Keep those of the same rank, click the others, and draw. To keep all five, stand pat.</source>
        <translation>你可以换一次牌。留下点数相同的牌，点击其余的，然后换牌。想五张全留，就选“不换牌”。</translation>
    </message>
    <message>
        <source>Last bets</source>
        <translation>最后一轮下注</translation>
    </message>
    <message>
        <source>Bets are now twice as large. If nobody has bet, you can check, which is free. K shows how good your hand is.</source>
        <translation>现在下注额翻倍。如果没人下注，你可以免费过牌。按 K 可以看你的牌有多大。</translation>
    </message>
    <message>
        <source>The pot</source>
        <translation>底池</translation>
    </message>
    <message>
        <source>Everyone else folded, so the pot is yours and nobody sees your cards.</source>
        <translation>其他人都已弃牌，底池归你，而且没人能看到你的牌。</translation>
    </message>
    <message>
        <source>Showdown</source>
        <translation>摊牌</translation>
    </message>
    <message>
        <source>The players who are left show their cards, and the best hand takes the pot. A beaten hand need not be shown. That is the whole game!</source>
        <translation>留下的玩家亮牌，最大的牌赢得底池。已经输了的牌可以不亮。整个游戏就是这样！</translation>
    </message>
</context>
<context>
    <name>parlor::GameReview</name>
    <message>
        <source>Press T to try the move again, or O to play on from here.</source>
        <translation>按 T 重走这一步，或按 O 从此处续下。</translation>
    </message>
</context>
<context>
    <name>parlor::GapPanel</name>
    <message>
        <source>&amp;Yes</source>
        <translation>是(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>否(&amp;N)</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>上一个</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一个</translation>
    </message>
    <message>
        <source>With no question, the new answers are left out</source>
        <translation>不填问题，新答案就不会加入</translation>
    </message>
    <message>
        <source>&amp;Question</source>
        <translation>问题(&amp;Q)</translation>
    </message>
    <message>
        <source>For the new answer</source>
        <translation>新答案对应的回答</translation>
    </message>
    <message>
        <source>A question is missing</source>
        <translation>缺少一个问题</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>%1 has “%2” where the tree has “%3”. Which question tells them apart?</source>
        <translation>%1 里是“%2”，而树中同一位置是“%3”。什么问题能区分它们？</translation>
    </message>
</context>
<context>
    <name>parlor::GroupSharesModel</name>
    <message>
        <source>Total</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>%1: %2, or %3 of %4</source>
        <extracomment>A group&apos;s name, its share, its count, and all its hands.</extracomment>
        <translation>%1：%2，即 %4牌中有 %3 手</translation>
    </message>
</context>
<context>
    <name>parlor::GuessControls</name>
    <message>
        <source>Your turn</source>
        <translation>轮到你了</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再来一局</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>猜</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>猜对了</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <translation>不是</translation>
    </message>
    <message>
        <source>Was it another? Type it</source>
        <translation>是别的数？请输入</translation>
    </message>
    <message>
        <source>Your guess</source>
        <translation>你猜的数</translation>
    </message>
    <message>
        <source>C</source>
        <comment>the key for correct</comment>
        <translation>C</translation>
    </message>
    <message>
        <source>Y</source>
        <comment>the key for yes</comment>
        <translation>Y</translation>
    </message>
    <message>
        <source>N</source>
        <comment>the key for no</comment>
        <translation>N</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>更小</translation>
    </message>
    <message>
        <source>Higher</source>
        <translation>更大</translation>
    </message>
</context>
<context>
    <name>parlor::GuessCountsModel</name>
    <message>
        <source>Secrets found at guess %1: %2</source>
        <translation>第 %1 次猜中的数：%2 个</translation>
    </message>
    <message>
        <source>Guesses</source>
        <translation>猜测次数</translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation>谜底个数</translation>
    </message>
</context>
<context>
    <name>parlor::GuessGame</name>
    <message>
        <source>You already know that it is higher than %1. That guess does not count.</source>
        <translation>你已经知道它比 %1 大了，这次不算。</translation>
    </message>
    <message>
        <source>You already know that it is lower than %1. That guess does not count.</source>
        <translation>你已经知道它比 %1 小了，这次不算。</translation>
    </message>
</context>
<context>
    <name>parlor::GuessPage</name>
    <message>
        <source>&amp;New game</source>
        <translation>新游戏(&amp;N)</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>猜测过程</translation>
    </message>
    <message numerus="yes">
        <source>%n question(s)</source>
        <translation>
            <numerusform>已问 %n 次</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n guess(es)</source>
        <translation>
            <numerusform>已猜 %n 次</numerusform>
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
        <translation>## 猜数字

一方心里想一个整数，另一方来猜。每次的回答是更大、更小或猜对了。点击数字板上的数，或直接输入。被排除的数会掉下去，再猜这些数不算次数。超过 100 个数的范围用数轴显示。

最佳策略是猜中间的数，每次都能排除一半：1 到 100 最多猜 7 次，一百万个数最多猜 20 次。不超过这个次数得三颗星，多出不到一半得两颗星。**为什么猜中间**会把你这一局和最佳猜法并排回放。

### 说谎者游戏

电脑只问你想的数是否大于某个数。按照约定，你可以说谎一次、两次或三次。电脑照样能找出这个数，然后指出你在哪里说了谎。数轴上某一段的颜色越浅，要让它成立所需的说谎次数就越多。

### 范围

点击一个范围，输入范围的两端，如 `1 1000`，或打开写有这两个数的文本文件。

### 按键

| 按键 | 作用 |
|---|---|
| 回车 | 提交猜测，或再来一局 |
| 方向键、空格 | 在数字板上移动、猜数 |
| ↑ 或 →、↓ 或 ←、C | 更大、更小、猜对了 |
| Y、N | 是、不是 |
| 退格 | 撤回上一个回答 |
</translation>
    </message>
    <message>
        <source>&amp;You guess</source>
        <translation>你来猜(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Computer guesses</source>
        <translation>电脑来猜(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Liar&apos;s game</source>
        <translation>说谎者游戏(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Why halving wins</source>
        <translation>为什么猜中间(&amp;W)</translation>
    </message>
    <message>
        <source>‹ Back</source>
        <translation>‹ 返回</translation>
    </message>
    <message>
        <source>Click a number, or type it and press Enter</source>
        <translation>点击一个数，或输入后按回车</translation>
    </message>
</context>
<context>
    <name>parlor::GuessWiring</name>
    <message>
        <source>Guess the number</source>
        <translation>猜数字</translation>
    </message>
</context>
<context>
    <name>parlor::GuessingPresenter</name>
    <message>
        <source>Think of an object</source>
        <translation>请想一样东西</translation>
    </message>
    <message>
        <source>You win: teach me</source>
        <translation>你赢了：教教我吧</translation>
    </message>
    <message>
        <source>You win</source>
        <translation>你赢了</translation>
    </message>
    <message>
        <source>The computer wins</source>
        <translation>电脑赢了</translation>
    </message>
    <message>
        <source>Enter plays again</source>
        <translation>回车再来一局</translation>
    </message>
    <message>
        <source>I win</source>
        <translation>我赢了</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>第 %1 问</translation>
    </message>
    <message>
        <source>My guess</source>
        <translation>我来猜</translation>
    </message>
    <message>
        <source>Question %1 of %2 · you have won already</source>
        <translation>第 %1 问，共 %2 问 · 你已经赢了</translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>第 %1 问，共 %2 问</translation>
    </message>
    <message>
        <source>Type, then press Enter</source>
        <translation>输入后按回车</translation>
    </message>
    <message>
        <source>%1 yes · %2 no · Backspace goes back</source>
        <translation>%1 是 · %2 不是 · 退格返回</translation>
    </message>
    <message>
        <source>%1 yes · %2 probably · %3 don&apos;t know · %4 probably not · %5 no</source>
        <translation>%1 是 · %2 可能是 · %3 不知道 · %4 可能不是 · %5 不是</translation>
    </message>
    <message>
        <source>Great, I got it right!</source>
        <translation>太好了，我猜对了！</translation>
    </message>
    <message numerus="yes">
        <source>I found “%1” in %Ln turn(s).</source>
        <translation>
            <numerusform>我问了 %Ln 次就猜到了“%1”。</numerusform>
        </translation>
    </message>
    <message>
        <source>You got me! What is the name of your object?</source>
        <translation>你难倒我了！你想的东西叫什么？</translation>
    </message>
    <message>
        <source>Your object</source>
        <translation>你想的东西</translation>
    </message>
    <message>
        <source>I know “%1” already.</source>
        <translation>我已经知道“%1”了。</translation>
    </message>
    <message>
        <source>We agreed on everything; I ran out of turns.</source>
        <translation>我们的回答完全一致，只是我的提问次数用完了。</translation>
    </message>
    <message>
        <source>Thank you! Now I know “%1”.</source>
        <translation>谢谢！现在我知道“%1”了。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln answer(s) left</source>
        <translation>
            <numerusform>还剩 %Ln 个答案</numerusform>
        </translation>
    </message>
    <message>
        <source>I am %1 sure</source>
        <translation>我有 %1 的把握</translation>
    </message>
    <message numerus="yes">
        <source>%Ln likely answer(s) left</source>
        <translation>
            <numerusform>还剩 %Ln 个较可能的答案</numerusform>
        </translation>
    </message>
    <message>
        <source>Here we disagreed:</source>
        <translation>我们在这些地方不一致：</translation>
    </message>
    <message>
        <source>I guessed “%1”, and you said no.</source>
        <translation>我猜过“%1”，你说不是。</translation>
    </message>
    <message>
        <source>“%1” You said: %2. I have: %3.</source>
        <translation>“%1”你的回答：%2。我记的是：%3。</translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more.</source>
        <translation>
            <numerusform>另有 %Ln 处。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlor::HalvingDialog</name>
    <message>
        <source>Why halving wins</source>
        <translation>为什么猜中间</translation>
    </message>
    <message numerus="yes">
        <source>Guess the middle, and half of the numbers fall away, whatever the answer is. That way, %n guess(es) will always do.</source>
        <translation>
            <numerusform>猜中间的数，不管回答是什么，都能排除一半。这样最多 %n 次就一定能猜中。</numerusform>
        </translation>
    </message>
    <message>
        <source>Show again</source>
        <translation>再看一遍</translation>
    </message>
    <message>
        <source>The round, guess by guess</source>
        <translation>这一局的每一次猜测</translation>
    </message>
    <message>
        <source>How many guesses each secret takes</source>
        <translation>每个数要猜几次</translation>
    </message>
    <message>
        <source>Guesses</source>
        <translation>猜测次数</translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation>谜底个数</translation>
    </message>
    <message>
        <source>mean %1</source>
        <translation>平均 %1</translation>
    </message>
</context>
<context>
    <name>parlor::HandFileJob</name>
    <message>
        <source>Another file is still being read or saved. Wait for it, or press Stop.</source>
        <translation>另一个文件仍在读取或保存。请稍候，或按“停止”。</translation>
    </message>
</context>
<context>
    <name>parlor::HeldCardsView</name>
    <message>
        <source>Hold</source>
        <translation>保留</translation>
    </message>
</context>
<context>
    <name>parlor::HoldsModel</name>
    <message>
        <source>Draw five</source>
        <translation>五张全换</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>留法</translation>
    </message>
    <message>
        <source>Expected payout</source>
        <translation>期望赔付</translation>
    </message>
    <message>
        <source>No hold pays more.</source>
        <translation>没有赔付更高的留法。</translation>
    </message>
    <message>
        <source>%1 less than the best hold.</source>
        <translation>比最佳留法低 %1。</translation>
    </message>
</context>
<context>
    <name>parlor::HoldsPanel</name>
    <message>
        <source>All 32 holds, best first</source>
        <translation>全部 32 种留法，从优到劣</translation>
    </message>
    <message>
        <source>Mark the cards that you would keep, then press Enter to see all 32 holds.</source>
        <translation>标记你要保留的牌，然后按回车查看全部 32 种留法。</translation>
    </message>
    <message>
        <source>Pick, type or deal five cards to see all 32 holds.</source>
        <translation>选取、输入或发出五张牌，即可查看全部 32 种留法。</translation>
    </message>
</context>
<context>
    <name>parlor::LadderDialog</name>
    <message>
        <source>Opponents</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>The ladder</source>
        <translation>天梯</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Win without help to move up.</source>
        <translation>不借助帮助获胜即可晋级。</translation>
    </message>
    <message>
        <source>Rung</source>
        <translation>级</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>How it plays</source>
        <translation>棋风</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Climbed</source>
        <translation>已通过</translation>
    </message>
    <message>
        <source>Up next</source>
        <translation>下一位</translation>
    </message>
</context>
<context>
    <name>parlor::LastHandView</name>
    <message>
        <source>Hand %1</source>
        <translation>第 %1 手</translation>
    </message>
    <message>
        <source>The next hand will lie here.</source>
        <translation>下一手牌会显示在这里。</translation>
    </message>
</context>
<context>
    <name>parlor::LessonDialog</name>
    <message>
        <source>&amp;Yes</source>
        <translation>是(&amp;Y)</translation>
    </message>
    <message>
        <source>Insert a question</source>
        <translation>插入问题</translation>
    </message>
    <message>
        <source>Split an answer</source>
        <translation>拆分答案</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>否(&amp;N)</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>The new question tells a new answer from everything under “%1”.</source>
        <translation>新问题用来区分新答案和“%1”之下的所有答案。</translation>
    </message>
    <message>
        <source>The new question tells a new answer from “%1”.</source>
        <translation>新问题用来区分新答案和“%1”。</translation>
    </message>
    <message>
        <source>New &amp;answer</source>
        <translation>新答案(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Question</source>
        <translation>问题(&amp;Q)</translation>
    </message>
    <message>
        <source>For the new answer</source>
        <translation>新答案对应的回答</translation>
    </message>
    <message>
        <source>Ideas from the &amp;World</source>
        <translation>来自“世界”的建议(&amp;W)</translation>
    </message>
</context>
<context>
    <name>parlor::MainMenus</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Rules and keys</source>
        <translation>规则与按键(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;About Parlor</source>
        <translation>关于 Parlor(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Animations</source>
        <translation>动画(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>全屏(&amp;F)</translation>
    </message>
    <message>
        <source>La&amp;nguage</source>
        <extracomment>Keep the English word in brackets, for someone who has chosen a language that they cannot read.</extracomment>
        <translation>语言 (La&amp;nguage)</translation>
    </message>
</context>
<context>
    <name>parlor::MainWindow</name>
    <message>
        <source>Play</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>研究</translation>
    </message>
    <message>
        <source>%1: rules and keys</source>
        <translation>%1：规则与按键</translation>
    </message>
    <message>
        <source>About Parlor</source>
        <translation>关于 Parlor</translation>
    </message>
    <message>
        <source>## Parlor %1

Four classic games that know the exact answer, and show it.

Ctrl+1, Ctrl+2 and so on open a page. F1 gives the rules and keys of the page that is open.

Your records, settings and question tree are kept in `%2`.

The translations are model-translated. The starter question tree is model-written, and is in English only.

Built with Qt %3 (under the GNU LGPL, version 3), SQLite and Highway.</source>
        <translation>## Parlor %1

四款经典游戏，既知道精确答案，也会展示给你看。

按 Ctrl+1、Ctrl+2 等可打开各个页面。按 F1 可查看当前页面的规则与按键。

你的记录、设置和问题树保存在 `%2`。

各语言的译文由模型翻译。自带的问题树由模型编写，只有英文版。

使用 Qt %3（遵循 GNU LGPL 第 3 版）、SQLite 和 Highway 构建。</translation>
    </message>
    <message>
        <source>Your latest games are not stored yet.</source>
        <translation>你最近的游戏尚未保存。</translation>
    </message>
    <message>
        <source>&amp;Try again</source>
        <translation>重试(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Quit and lose them</source>
        <translation>退出并放弃(&amp;Q)</translation>
    </message>
    <message>
        <source>### On every page

| Key | Does |
|---|---|
| F4 | Chooses who is playing. Each player&apos;s games wait for them. |
| F8 | Turns the sound off or on. The volume is in the View menu. |
| Ctrl+1 to Ctrl+9, Ctrl+0 | Open the pages, in the order of the list. |
</source>
        <translation>### 所有页面

| 按键 | 作用 |
|---|---|
| F4 | 选择玩家。每位玩家的游戏都会为其保留。 |
| F8 | 关闭或打开声音。音量在“视图”菜单中。 |
| Ctrl+1 至 Ctrl+9、Ctrl+0 | 按列表顺序打开各页面。 |
</translation>
    </message>
</context>
<context>
    <name>parlor::ManyRuns</name>
    <message>
        <source>The number of runs must be a whole number from 1 to %1, not &quot;%2&quot;.</source>
        <translation>轮数必须是 1 到 %1 的整数，而不是“%2”。</translation>
    </message>
</context>
<context>
    <name>parlor::MergeDialog</name>
    <message>
        <source>Merge files</source>
        <translation>合并文件</translation>
    </message>
    <message>
        <source>&amp;Merge</source>
        <translation>合并(&amp;M)</translation>
    </message>
    <message numerus="yes">
        <source>Reading %Ln file(s)…</source>
        <translation>
            <numerusform>正在读取 %Ln 个文件…</numerusform>
        </translation>
    </message>
    <message>
        <source>The open tree keeps its words and its answers. The files stay as they are.</source>
        <translation>当前问题树的文字和答案都会保留，各文件保持不变。</translation>
    </message>
    <message>
        <source>What each file adds</source>
        <translation>每个文件新增的内容</translation>
    </message>
    <message numerus="yes">
        <source>%Ln new answer(s)</source>
        <translation>
            <numerusform>%Ln 个新答案</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln waiting for a question</source>
        <translation>
            <numerusform>%Ln 个还缺问题</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) not merged</source>
        <translation>
            <numerusform>%Ln 个文件未合并</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlor::MergeModel</name>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>New answers</source>
        <translation>新答案</translation>
    </message>
    <message>
        <source>Which</source>
        <translation>具体牌</translation>
    </message>
    <message>
        <source>Not merged. %1</source>
        <translation>未合并。%1</translation>
    </message>
    <message>
        <source>Left out, for want of a question: %1</source>
        <translation>因缺少问题而未加入：%1</translation>
    </message>
    <message>
        <source>Nothing new</source>
        <translation>没有新内容</translation>
    </message>
</context>
<context>
    <name>parlor::MissedKindsModel</name>
    <message>
        <source>%1 (%2)</source>
        <extracomment>A kind of hold, and how many wild cards were dealt.</extracomment>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>The best hold was</source>
        <translation>最佳留法</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>错过次数</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>损失</translation>
    </message>
</context>
<context>
    <name>parlor::MistakesModel</name>
    <message>
        <source>Solved</source>
        <translation>已解决</translation>
    </message>
    <message>
        <source>Still open</source>
        <translation>未解决</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>手牌</translation>
    </message>
    <message>
        <source>You kept</source>
        <translation>你保留了</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Second try</source>
        <translation>再试一次</translation>
    </message>
</context>
<context>
    <name>parlor::MoveBar</name>
    <message>
        <source>Fill the boar&amp;d for me</source>
        <translation>帮我填满棋盘(&amp;D)</translation>
    </message>
</context>
<context>
    <name>parlor::MoveButtons</name>
    <message>
        <source>&amp;Fold</source>
        <translation>弃牌(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Check or call</source>
        <translation>过牌或跟注(&amp;C)</translation>
    </message>
    <message>
        <source>Bet or &amp;raise</source>
        <translation>下注或加注(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Stand pat</source>
        <translation>不换牌(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Draw</source>
        <translation>换牌(&amp;D)</translation>
    </message>
    <message>
        <source>Skip to the &amp;end</source>
        <translation>跳到结尾(&amp;E)</translation>
    </message>
    <message>
        <source>Next &amp;hand</source>
        <translation>下一手(&amp;H)</translation>
    </message>
    <message>
        <source>Buy in for %1</source>
        <translation>买入 %1 筹码</translation>
    </message>
    <message>
        <source>Next hand</source>
        <translation>下一手</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>换牌</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>跟注</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>加注</translation>
    </message>
    <message>
        <source>Check or fo&amp;ld when my turn comes</source>
        <translation>轮到我时过牌或弃牌(&amp;L)</translation>
    </message>
    <message>
        <source>Check or c&amp;all when my turn comes</source>
        <translation>轮到我时过牌或跟注(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Back to the endless table</source>
        <translation>回到常规牌桌(&amp;B)</translation>
    </message>
    <message>
        <source>Endless table</source>
        <translation>常规牌桌</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再来一局</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>弃牌</translation>
    </message>
    <message>
        <source>Check or fold</source>
        <translation>过牌或弃牌</translation>
    </message>
    <message>
        <source>Call %1</source>
        <translation>跟注 %1</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>过牌</translation>
    </message>
    <message>
        <source>When your turn comes</source>
        <translation>轮到你时执行</translation>
    </message>
</context>
<context>
    <name>parlor::MoveDialog</name>
    <message>
        <source>Move here</source>
        <translation>移到此处</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>是(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>否(&amp;N)</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>E&amp;xchange the two instead</source>
        <translation>改为交换两者(&amp;X)</translation>
    </message>
    <message>
        <source>everything under “%1”</source>
        <translation>“%1”之下的全部内容</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>A new question must tell these apart:
• %1 (moves)
• %2

At the old place, the question “%3” goes.</source>
        <translation>需要一个新问题来区分：
• %1（要移动的）
• %2

原位置的问题“%3”将被删除。</translation>
    </message>
    <message>
        <source>&amp;Question</source>
        <translation>问题(&amp;Q)</translation>
    </message>
    <message>
        <source>For what moves</source>
        <translation>对于要移动的</translation>
    </message>
</context>
<context>
    <name>parlor::MovesPanel</name>
    <message>
        <source>Moves</source>
        <translation>棋谱</translation>
    </message>
    <message>
        <source>Go to the st&amp;art</source>
        <translation>回到开头(&amp;A)</translation>
    </message>
    <message>
        <source>One move &amp;back</source>
        <translation>后退一步(&amp;B)</translation>
    </message>
    <message>
        <source>One move &amp;forward</source>
        <translation>前进一步(&amp;F)</translation>
    </message>
    <message>
        <source>Go to the &amp;end</source>
        <translation>跳到结尾(&amp;E)</translation>
    </message>
    <message>
        <source>Play &amp;on from here</source>
        <translation>从此处续下(&amp;O)</translation>
    </message>
    <message>
        <source>No moves yet.</source>
        <translation>还没有走棋。</translation>
    </message>
</context>
<context>
    <name>parlor::NewTableDialog</name>
    <message>
        <source>New table</source>
        <translation>新牌桌</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>发牌</translation>
    </message>
    <message>
        <source>&amp;Computers</source>
        <translation>电脑玩家数(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>难度(&amp;L)</translation>
    </message>
    <message>
        <source>Everyone starts again with %1 chips. If a hand is in play, you check or fold to its end, and it goes into the records.</source>
        <translation>每人重新以 %1 个筹码开始。如果有一手牌正在进行，你会过牌或弃牌直到结束，并计入记录。</translation>
    </message>
    <message>
        <source>Endless table</source>
        <translation>常规牌桌</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>锦标赛</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>Everyone starts with %1 chips, the blinds rise, and the last player with chips wins. It takes about a quarter of an hour. The endless table waits for you.</source>
        <translation>每人以 %1 个筹码开始，盲注不断上涨，最后还有筹码的人获胜。大约需要一刻钟。常规牌桌会为你保留。</translation>
    </message>
    <message>
        <source>You leave the tournament that is under way, in the lowest place still open.</source>
        <translation>你将退出正在进行的锦标赛，名次为尚未确定的最后一名。</translation>
    </message>
</context>
<context>
    <name>parlor::NewTreeDialog</name>
    <message>
        <source>New tree</source>
        <translation>新问题树</translation>
    </message>
    <message>
        <source>What should the new tree start from?</source>
        <translation>新问题树从什么开始？</translation>
    </message>
    <message>
        <source>The everyday things are in English. Your own tree stays as it is, under “Open my own tree” in the File menu.</source>
        <translation>“日常事物”是英文的。你自己的问题树保持不变，可通过“文件”菜单中的“打开我的问题树”打开。</translation>
    </message>
</context>
<context>
    <name>parlor::NodeActions</name>
    <message>
        <source>&amp;Edit text</source>
        <translation>编辑文字(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Split answer…</source>
        <translation>拆分答案(&amp;S)…</translation>
    </message>
    <message>
        <source>Split…</source>
        <translation>拆分…</translation>
    </message>
    <message>
        <source>&amp;Insert question above…</source>
        <translation>在上方插入问题(&amp;I)…</translation>
    </message>
    <message>
        <source>Insert…</source>
        <translation>插入…</translation>
    </message>
    <message>
        <source>S&amp;wap yes and no</source>
        <translation>对调是与否(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Deletes this with its question; the other side takes the question&apos;s place</source>
        <translation>删除此节点及其上一级问题；另一分支将取代该问题</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste over</source>
        <translation>粘贴并替换(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Graft a file here…</source>
        <translation>在此嫁接文件(&amp;G)…</translation>
    </message>
    <message>
        <source>Show &amp;only this branch</source>
        <translation>只显示此分支(&amp;O)</translation>
    </message>
    <message>
        <source>Show &amp;higher levels</source>
        <translation>显示上层(&amp;H)</translation>
    </message>
    <message>
        <source>↑ Higher</source>
        <translation>↑ 上层</translation>
    </message>
    <message>
        <source>&amp;Expand all below</source>
        <translation>展开所有下级(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Collapse all below</source>
        <translation>折叠所有下级(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Go to the top</source>
        <translation>回到顶层(&amp;G)</translation>
    </message>
    <message>
        <source>Mark to e&amp;xchange</source>
        <translation>标记以便交换(&amp;X)</translation>
    </message>
    <message>
        <source>E&amp;xchange with the marked node</source>
        <translation>与标记的节点交换(&amp;X)</translation>
    </message>
    <message>
        <source>Graft a tree</source>
        <translation>嫁接问题树</translation>
    </message>
    <message>
        <source>Swap e&amp;very yes and no</source>
        <translation>对调所有的是与否(&amp;V)</translation>
    </message>
    <message>
        <source>Mark to &amp;move</source>
        <translation>标记以便移动(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Move the marked node here…</source>
        <translation>把标记的节点移到此处(&amp;M)…</translation>
    </message>
    <message>
        <source>This text is too long to edit.</source>
        <translation>这段文字太长，无法编辑。</translation>
    </message>
    <message>
        <source>It has %1 characters, and the limit is %2. Undo brings back what is cut off.</source>
        <translation>它有 %1 个字符，上限是 %2。撤销可以找回被截掉的部分。</translation>
    </message>
    <message>
        <source>Cut off the rest</source>
        <translation>截掉多余部分</translation>
    </message>
    <message>
        <source>**Building.** Ctrl+K types a branch without the mouse: a line that ends in “?” is a question, and its yes side comes next. To move a branch, drag it, or press Ctrl+J on it and on its new place; you are asked for the question that joins it there. Edit &gt; Swap every yes and no mends a file that lists the no side first. A text can have up to 10,000 characters.

**Tidying.** The buttons below the check-up mend one finding, or all of its kind, after listing every answer that would go. Ctrl+B puts a branch&apos;s questions in a better order, as far as its answers&apos; replies are known. Ctrl+H finds and replaces. Each is one step to undo.</source>
        <translation>**构建。** 按 Ctrl+K 可以不用鼠标输入分支：以“？”结尾的一行是问题，接着输入它的“是”一侧。要移动分支，可以拖动它，或在它和新位置上各按一次 Ctrl+J；程序会请你给出在那里连接它的问题。“编辑 &gt; 对调所有的是与否”可以修正先写“否”一侧的文件。文字最多可有 10,000 个字符。

**整理。** 检查结果下方的按钮可以修正一项或同类的全部结果，并会先列出将被删除的每个答案。Ctrl+B 根据已知的回答，把分支中的问题排成更好的顺序。Ctrl+H 用于查找和替换。每项操作都可以一步撤销。</translation>
    </message>
    <message>
        <source>T&amp;ype a branch…</source>
        <translation>输入分支(&amp;Y)…</translation>
    </message>
    <message>
        <source>Re&amp;build shallower…</source>
        <translation>重建得更浅(&amp;B)…</translation>
    </message>
    <message>
        <source>Find and rep&amp;lace…</source>
        <translation>查找和替换(&amp;L)…</translation>
    </message>
    <message>
        <source>Re&amp;arrange</source>
        <translation>重排(&amp;A)</translation>
    </message>
</context>
<context>
    <name>parlor::NodePanel</name>
    <message>
        <source>Text of the node</source>
        <translation>节点文字</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message numerus="yes">
        <source>%Ln deep</source>
        <translation>
            <numerusform>深度 %Ln</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlor::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>parlor::NumberBoard</name>
    <message>
        <source>Board of numbers</source>
        <translation>数字板</translation>
    </message>
</context>
<context>
    <name>parlor::NumberBoardModel</name>
    <message>
        <source>%1, my guess</source>
        <translation>%1，我猜的数</translation>
    </message>
    <message>
        <source>%1, ruled out</source>
        <translation>%1，已排除</translation>
    </message>
</context>
<context>
    <name>parlor::NumberLine</name>
    <message>
        <source>Number line</source>
        <translation>数轴</translation>
    </message>
    <message>
        <source>%1 to %2: %3</source>
        <translation>%1 到 %2：%3</translation>
    </message>
    <message>
        <source>No number is left</source>
        <translation>没有剩下的数了</translation>
    </message>
    <message>
        <source>no lie</source>
        <translation>没说谎</translation>
    </message>
    <message numerus="yes">
        <source>%n lie(s)</source>
        <translation>
            <numerusform>说谎 %n 次</numerusform>
        </translation>
    </message>
    <message>
        <source>one number left</source>
        <translation>只剩一个数</translation>
    </message>
    <message>
        <source>%1 numbers left</source>
        <translation>还剩 %1 个数</translation>
    </message>
</context>
<context>
    <name>parlor::OddsFiles</name>
    <message>
        <source>&amp;Open hands…</source>
        <translation>打开手牌文件(&amp;O)…</translation>
    </message>
    <message>
        <source>Save table as &amp;CSV…</source>
        <translation>将表格保存为 CSV(&amp;C)…</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV 文件 (*.csv)</translation>
    </message>
    <message>
        <source>Save table as &amp;JSON…</source>
        <translation>将表格保存为 JSON(&amp;J)…</translation>
    </message>
    <message>
        <source>JSON files (*.json)</source>
        <translation>JSON 文件 (*.json)</translation>
    </message>
    <message>
        <source>Save hand &amp;log…</source>
        <translation>保存手牌日志(&amp;L)…</translation>
    </message>
    <message>
        <source>Open a file of hands</source>
        <translation>打开手牌文件</translation>
    </message>
    <message>
        <source>Files of hands (*.txt *.csv *.log);;All files (*)</source>
        <translation>手牌文件 (*.txt *.csv *.log);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
</context>
<context>
    <name>parlor::OddsPage</name>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Poker odds</source>
        <translation>扑克概率</translation>
    </message>
    <message>
        <source>Guess first</source>
        <translation>先猜一猜</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>揭晓</translation>
    </message>
    <message>
        <source>&amp;Logarithmic scale</source>
        <translation>对数刻度(&amp;L)</translation>
    </message>
    <message>
        <source>Parts of the lesson</source>
        <translation>课程的各部分</translation>
    </message>
    <message>
        <source>Deal</source>
        <comment>the name of a tab</comment>
        <translation>发牌</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>为什么</translation>
    </message>
    <message>
        <source>Many runs</source>
        <translation>多轮实验</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>假如</translation>
    </message>
    <message>
        <source>Is it fair?</source>
        <translation>公平吗？</translation>
    </message>
    <message>
        <source>Our class</source>
        <translation>我们班</translation>
    </message>
    <message>
        <source>This tab would give the exact values away. Reveal them when everyone has guessed.</source>
        <translation>这个标签页会泄露精确值。请等大家都猜完再揭晓。</translation>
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
        <translation>### 发牌

每手牌都发自一副重新洗过的牌。发七张时，取其中最好的五张。发的手数越多，各牌型的频率就越接近精确概率；精确概率由 Parlor 逐一统计所有可能的手牌得出。

- **逐步发牌**这一速度提供再发 1 到 1,000 手的按钮。**先猜一猜**会隐藏精确值，直到你揭晓。
- **条形**表示实测频率，短线表示精确概率。在对数刻度上，每条刻度线都是前一条的十倍。
- **折线**跟踪所选的牌型。在任意一点，约 95% 的公平发牌都落在色带内。
- **95% 置信区间**是仅凭已发的牌推断出的真实概率所在范围（威尔逊区间）。
- 表格上方的**结论**来自卡方检验。即使发牌公平，每 20 次中也约有一次会显得略有异常。
- **种子**决定发出的牌：输入同一个种子，无论用什么速度、哪台电脑，都会发出同样的牌。</translation>
    </message>
    <message>
        <source>### The other tabs

- **Why** builds the count of a kind of hand, one choice at a time.
- **Many runs** repeats a deal. Make the runs longer, and their shares crowd together.
- **What if** changes the deck, or fixes cards that are in the hand or gone.
- **Is it fair?** deals from a deck that may be rigged, by Parlor or by you. Decide, and see the answer.
- **Our class** takes tallies from real cards: type them, paste them, or open a file.

A right click on a chart, or the Menu key, shows it full screen, or copies, prints or saves it.</source>
        <translation>### 其他标签页

- **为什么**一步一步地算出某种牌型的组合数。
- **多轮实验**重复发牌。每轮发得越多，各轮的频率就越集中。
- **假如**可以换一副牌，或指定在手中和已出局的牌。
- **公平吗？**用一副可能被 Parlor 或你做了手脚的牌发牌。先作判断，再看答案。
- **我们班**收集用真牌得到的计数：可以输入、粘贴或打开文件。

右击图表或按菜单键，可以全屏显示、复制、打印或保存图表。</translation>
    </message>
    <message>
        <source>&amp;Print report…</source>
        <translation>打印报告(&amp;P)…</translation>
    </message>
    <message>
        <source>Save report as PDF…</source>
        <translation>将报告保存为 PDF…</translation>
    </message>
    <message>
        <source>&amp;Copy table</source>
        <translation>复制表格(&amp;C)</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>PDF 文件 (*.pdf)</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>Next tab</source>
        <translation>下一个标签页</translation>
    </message>
    <message>
        <source>Previous tab</source>
        <translation>上一个标签页</translation>
    </message>
    <message>
        <source>Ctrl+G reveals the exact values</source>
        <translation>Ctrl+G 揭晓精确值</translation>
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
        <translation>| 按键 | 作用 |
|---|---|
| 回车 | 执行主按钮的操作 |
| Esc | 停止 |
| F5 | 重新发牌 |
| 1 到 4 | 继续发牌 |
| Ctrl+G | 先猜一猜，或揭晓 |
| Ctrl+Tab | 转到下一个标签页 |
| ↑、↓ | 选择牌型 |
| Ctrl+L | 切换对数刻度或线性刻度 |
| Ctrl+C | 复制表格，供电子表格使用 |
| Ctrl+P | 打印此标签页的报告 |
| Ctrl+O、Ctrl+S | 打开和保存手牌或计数表 |
| F、R | 判定这副牌公平，或做了手脚 |
</translation>
    </message>
</context>
<context>
    <name>parlor::OddsTablePanel</name>
    <message>
        <source>Dealt and exact shares</source>
        <translation>实测频率与精确概率</translation>
    </message>
    <message>
        <source>What do you expect?</source>
        <translation>你预计会怎样？</translation>
    </message>
</context>
<context>
    <name>parlor::PaceBar</name>
    <message>
        <source>&amp;Step</source>
        <translation>走一步(&amp;S)</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Pa&amp;use</source>
        <translation>暂停(&amp;U)</translation>
    </message>
    <message>
        <source>Res&amp;ume</source>
        <translation>继续(&amp;U)</translation>
    </message>
</context>
<context>
    <name>parlor::Page</name>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
</context>
<context>
    <name>parlor::PastHandsTab</name>
    <message>
        <source>Past hands</source>
        <translation>历史牌局</translation>
    </message>
    <message>
        <source>Play a hand of five-card draw, and your chips are charted here.</source>
        <translation>玩一手五张换牌扑克，你的筹码变化就会绘制在这里。</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>查看</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Export the past hands</source>
        <translation>导出历史牌局</translation>
    </message>
    <message>
        <source>Text files (*.txt)</source>
        <translation>文本文件 (*.txt)</translation>
    </message>
    <message>
        <source>%1, with Coach</source>
        <translation>%1，有教练</translation>
    </message>
    <message>
        <source>Folded</source>
        <translation>弃牌</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>序号</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>结束时间</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>手牌</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>赢得</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>累计</translation>
    </message>
    <message>
        <source>Chips won, hand by hand</source>
        <translation>逐手累计赢得的筹码</translation>
    </message>
    <message numerus="yes">
        <source>%1 in %Ln hand(s)</source>
        <translation>
            <numerusform>%Ln 手共计 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Hand %1</source>
        <translation>第 %1 手</translation>
    </message>
    <message>
        <source>The hands are saved in %1.</source>
        <translation>牌局已保存到 %1。</translation>
    </message>
    <message>
        <source>Chips won</source>
        <translation>赢得的筹码</translation>
    </message>
</context>
<context>
    <name>parlor::PayTableDialog</name>
    <message>
        <source>&amp;Print…</source>
        <translation>打印(&amp;P)…</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>返还率</translation>
    </message>
    <message>
        <source>Purse</source>
        <translation>钱包</translation>
    </message>
    <message>
        <source>Strategy card</source>
        <translation>策略卡</translation>
    </message>
    <message>
        <source>Each hand&apos;s chance and share of the return</source>
        <translation>各牌型的概率及其对返还率的贡献</translation>
    </message>
    <message>
        <source>Where a purse is likely to be</source>
        <translation>钱包可能的盈亏</translation>
    </message>
    <message>
        <source>the middle player</source>
        <translation>居中的玩家</translation>
    </message>
    <message>
        <source>nine players in ten</source>
        <translation>九成玩家</translation>
    </message>
    <message>
        <source>even</source>
        <translation>不输不赢</translation>
    </message>
    <message>
        <source>The purse in figures</source>
        <translation>钱包盈亏数据</translation>
    </message>
    <message>
        <source>Kinds of hold, best first</source>
        <translation>各类留法，从优到劣</translation>
    </message>
    <message>
        <source>Trying every hold of every hand…</source>
        <translation>正在尝试每手牌的每种留法…</translation>
    </message>
    <message>
        <source>Perfect play returns %1 of what is staked. The variance is %2, so one hand&apos;s standard deviation is %3 stakes.</source>
        <translation>最佳策略返还下注额的 %1。方差为 %2，即每手的标准差为 %3 注。</translation>
    </message>
    <message>
        <source>Hands played</source>
        <translation>已玩手数</translation>
    </message>
    <message>
        <source>Stakes won or lost</source>
        <translation>输赢注数</translation>
    </message>
</context>
<context>
    <name>parlor::PayTableModel</name>
    <message>
        <source>The chance of each final hand, with the cards that are marked as held.</source>
        <translation>保留所标记的牌时，各种最终牌型的概率。</translation>
    </message>
    <message>
        <source>Final hand</source>
        <translation>最终牌型</translation>
    </message>
    <message>
        <source>Pays</source>
        <translation>赔付</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>概率</translation>
    </message>
</context>
<context>
    <name>parlor::PayTablePanel</name>
    <message>
        <source>Pay table and chances</source>
        <translation>赔付表与概率</translation>
    </message>
    <message>
        <source>Perfect play returns %1</source>
        <translation>最佳策略返还率 %1</translation>
    </message>
    <message>
        <source>Returns %1</source>
        <translation>返还率 %1</translation>
    </message>
    <message>
        <source>%1 pays %2</source>
        <translation>%1赔 %2</translation>
    </message>
    <message>
        <source>&amp;Return and purse…</source>
        <translation>返还率与钱包(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Strategy card…</source>
        <translation>策略卡(&amp;S)…</translation>
    </message>
    <message>
        <source>Choose a game and a pay table</source>
        <translation>选择游戏和赔付表</translation>
    </message>
    <message>
        <source>&amp;Video poker game</source>
        <translation>视频扑克游戏(&amp;V)</translation>
    </message>
</context>
<context>
    <name>parlor::PickPanel</name>
    <message>
        <source>The deck; tick five cards</source>
        <translation>整副牌；请勾选五张</translation>
    </message>
    <message>
        <source>Joker</source>
        <translation>王牌</translation>
    </message>
</context>
<context>
    <name>parlor::PickerPanel</name>
    <message>
        <source>Pick cards or a range</source>
        <translation>选择牌或范围</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>牌</translation>
    </message>
    <message>
        <source>Range</source>
        <comment>poker</comment>
        <translation>范围</translation>
    </message>
    <message>
        <source>Take the best hands, in percent</source>
        <translation>按百分比选取最好的手牌</translation>
    </message>
    <message>
        <source>The range of %1</source>
        <translation>%1 的范围</translation>
    </message>
    <message>
        <source>for: %1</source>
        <translation>选给：%1</translation>
    </message>
    <message>
        <source>best %1</source>
        <translation>前 %1</translation>
    </message>
    <message>
        <source>%1 of all</source>
        <translation>占 %1</translation>
    </message>
</context>
<context>
    <name>parlor::PlacesPanel</name>
    <message>
        <source>Final places</source>
        <translation>最终名次</translation>
    </message>
</context>
<context>
    <name>parlor::PlayerDialog</name>
    <message>
        <source>Hide the pages with &amp;betting</source>
        <translation>隐藏涉及下注的页面(&amp;B)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>Animal</source>
        <translation>动物</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
</context>
<context>
    <name>parlor::PlayerMenu</name>
    <message>
        <source>&amp;Player</source>
        <translation>玩家(&amp;P)</translation>
    </message>
    <message>
        <source>Hide the pages with &amp;betting</source>
        <translation>隐藏涉及下注的页面(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;New player…</source>
        <translation>新建玩家(&amp;N)…</translation>
    </message>
    <message>
        <source>Name and badge</source>
        <translation>名字和徽章</translation>
    </message>
    <message>
        <source>&amp;Give your name…</source>
        <translation>输入你的名字(&amp;G)…</translation>
    </message>
    <message>
        <source>Name and b&amp;adge…</source>
        <translation>名字和徽章(&amp;A)…</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>新建玩家</translation>
    </message>
</context>
<context>
    <name>parlor::PlayerPicker</name>
    <message>
        <source>Opens the list of players</source>
        <translation>打开玩家列表</translation>
    </message>
    <message>
        <source>Playing now: %1</source>
        <translation>当前玩家：%1</translation>
    </message>
</context>
<context>
    <name>parlor::PlayersPanel</name>
    <message>
        <source>&amp;Play as this player</source>
        <translation>切换为此玩家(&amp;P)</translation>
    </message>
    <message>
        <source>Re&amp;set…</source>
        <translation>重置(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>删除(&amp;D)…</translation>
    </message>
    <message>
        <source>computer</source>
        <translation>电脑</translation>
    </message>
    <message>
        <source>playing now</source>
        <translation>当前玩家</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Reset the player “%1”?</source>
        <translation>要重置玩家“%1”吗？</translation>
    </message>
    <message>
        <source>Their results in every game are forgotten for good.</source>
        <translation>该玩家在所有游戏中的成绩都将永久清除。</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Delete the player “%1”?</source>
        <translation>要删除玩家“%1”吗？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Name and b&amp;adge…</source>
        <translation>名字和徽章(&amp;A)…</translation>
    </message>
    <message>
        <source>Their name, their results and their unfinished games are forgotten for good.</source>
        <translation>其名字、成绩和未完成的游戏将被永久删除。</translation>
    </message>
</context>
<context>
    <name>parlor::PokerStudyWiring</name>
    <message>
        <source>Poker odds</source>
        <translation>扑克概率</translation>
    </message>
    <message>
        <source>Draw advisor</source>
        <translation>换牌顾问</translation>
    </message>
    <message>
        <source>Draw practice</source>
        <translation>换牌练习</translation>
    </message>
    <message>
        <source>The hand log is still being saved.</source>
        <translation>手牌日志仍在保存。</translation>
    </message>
    <message>
        <source>&amp;Stop saving</source>
        <translation>停止保存(&amp;S)</translation>
    </message>
    <message>
        <source>The class&apos;s tallies could not be read. A copy of them is kept in the records.</source>
        <translation>无法读取班级的计数。记录中保留了一份副本。</translation>
    </message>
</context>
<context>
    <name>parlor::PokerTablePage</name>
    <message>
        <source>&amp;Slow</source>
        <translation>慢(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Normal</source>
        <translation>正常(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Fast</source>
        <translation>快(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Instant</source>
        <translation>即时(&amp;I)</translation>
    </message>
    <message>
        <source>C&amp;oach</source>
        <translation>教练(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;New table…</source>
        <translation>新牌桌(&amp;N)…</translation>
    </message>
    <message>
        <source>New table</source>
        <translation>新牌桌</translation>
    </message>
    <message>
        <source>&amp;Mark a discard</source>
        <translation>标记要换掉的牌(&amp;M)</translation>
    </message>
    <message>
        <source>Card &amp;%1</source>
        <translation>第 &amp;%1 张牌</translation>
    </message>
    <message>
        <source>&amp;Speed</source>
        <translation>速度(&amp;S)</translation>
    </message>
    <message>
        <source>Enter buys in again</source>
        <translation>回车重新买入</translation>
    </message>
    <message>
        <source>Enter deals the next hand</source>
        <translation>回车发下一手</translation>
    </message>
    <message>
        <source>1–5 mark a card, Enter draws, S stands pat</source>
        <translation>1–5 标记牌，回车换牌，S 不换牌</translation>
    </message>
    <message>
        <source>Enter skips to the end</source>
        <translation>回车跳到结尾</translation>
    </message>
    <message>
        <source>F folds, C calls, R raises</source>
        <translation>F 弃牌，C 跟注，R 加注</translation>
    </message>
    <message>
        <source>C checks, B bets</source>
        <translation>C 过牌，B 下注</translation>
    </message>
    <message>
        <source>C checks, R raises</source>
        <translation>C 过牌，R 加注</translation>
    </message>
    <message>
        <source>Discard %1</source>
        <translation>换掉%1</translation>
    </message>
    <message>
        <source>Keep %1</source>
        <translation>保留%1</translation>
    </message>
    <message>
        <source>## Five-card draw

Everyone gets five cards and bets, may swap any of them once, and bets again. The best hand wins the pot, unless all but one have folded. The chips are only for play.

The two players left of the dealer&apos;s button **D** post blinds of 5 and 10; with two players, the button posts the 5. A bet or raise is 10 before the draw and 20 after it, and a round has at most four. A player who is all in can win from each of the others only as much as they put in; the rest forms a side pot.

### The hands, best first

Straight flush, four of a kind, full house, flush, straight, three of a kind, two pair, pair, high card. Between hands of one kind the higher cards win. Suits never break a tie.

</source>
        <translation>## 五张换牌扑克

每人拿到五张牌后下注，接着可以换一次牌，张数不限，然后再下注。手牌最大的人赢得底池；如果其他人都已弃牌，则由剩下的人赢得。筹码仅供娱乐。

庄家按钮 **D** 左侧的两位玩家分别下 5 和 10 的盲注；只有两位玩家时，由庄家下 5。每次下注或加注的数额在换牌前为 10，换牌后为 20，每轮最多四次。全下的玩家从其他每位玩家那里最多只能赢得与自己投入相同的筹码，其余的组成边池。

### 牌型（从大到小）

同花顺、四条、葫芦、同花、顺子、三条、两对、一对、高牌。牌型相同时，点数大者获胜。花色不分大小。

</translation>
    </message>
    <message>
        <source>At the showdown a hand that is already beaten is not shown, unless a player is all in. The Game menu can show yours all the same, and can explain a hand step by step.

</source>
        <translation>摊牌时，已经落败的牌不必亮出，除非有人全下。在“游戏”菜单中，你可以选择照样亮牌，也可以让程序逐步讲解一手牌。

</translation>
    </message>
    <message>
        <source>### The Coach

It shows exactly what your marked discards lead to, how often a call must win to pay, and what Expert would do in your seat, and why. Your chance is an estimate: how often you hold the best hand if nobody else folds, judged by the others&apos; bets and draws. After a hand it names the decision that cost most on average, however the cards fell. It knows only the cards that you can see.

</source>
        <translation>### 教练

教练会精确显示换掉所标记的牌会有哪些结果、跟注需要多高的胜率才划算，以及“专家”在你的位置会怎么做、为什么。你的胜率是估计值：根据其他人的下注和换牌，推算在没人再弃牌时你的牌最大的概率。一手牌结束后，它会指出平均损失最大的那个决定，不论实际发到了什么牌。它只知道你能看到的牌。

</translation>
    </message>
    <message>
        <source>### The Shark

It starts as Expert, watches how each player bets, draws and shows, and plays against their habits. It never sees a hidden card. It remembers your last hands against Sharks, and will tell you what it has noticed.

</source>
        <translation>### 鲨鱼

它一开始和“专家”一样，随后观察每位玩家如何下注、换牌和亮牌，并针对他们的习惯出牌。它从不看暗牌。它记得你最近与鲨鱼打过的牌，还会告诉你它观察到了什么。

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
        <translation>### 按键

| 按键 | 作用 |
|---|---|
| F | 弃牌；轮到你之前，预选过牌或弃牌 |
| C | 过牌或跟注；轮到你之前可预选，价格上涨则取消 |
| R 或 B | 下注或加注 |
| 1 到 5 | 标记要换掉的牌，或取消标记 |
| S | 不换牌：五张全留 |
| 回车 | 换牌、跳到本手结尾，或发下一手 |
| H | 显示或隐藏教练 |
| K | 显示或隐藏牌型大小 |
| E | 讲解这手牌，或跳过讲解 |
| N | 问鲨鱼观察到了什么 |
| T | 锦标赛结束后回到常规牌桌 |
</translation>
    </message>
    <message>
        <source>Sho&amp;w my beaten hands</source>
        <translation>亮出我输掉的牌(&amp;W)</translation>
    </message>
    <message>
        <source>Chosen for your turn; F takes it back</source>
        <translation>已预选；按 F 取消</translation>
    </message>
    <message>
        <source>Chosen for your turn; C takes it back</source>
        <translation>已预选；按 C 取消</translation>
    </message>
    <message>
        <source>F or C chooses ahead of your turn</source>
        <translation>按 F 或 C 可提前选择</translation>
    </message>
    <message>
        <source>K shows the rankings</source>
        <translation>K 显示牌型大小</translation>
    </message>
    <message>
        <source>Enter starts another tournament, T goes back to the endless table</source>
        <translation>回车再来一场锦标赛，T 回到常规牌桌</translation>
    </message>
    <message>
        <source>### Tournaments

**New table** also starts a tournament. Everyone has 500 chips, the blinds and bets rise every ten hands, and whoever has no chips is out. The last player left wins. You can stop at any time and go on another day; your chips at the endless table wait for you.

</source>
        <translation>### 锦标赛

**新牌桌** 也可以开始一场锦标赛。每人有 500 个筹码，盲注和下注额每十手上涨一次，输光筹码的人被淘汰，最后留下的人获胜。你可以随时停下，改天继续；常规牌桌上的筹码会为你保留。

</translation>
    </message>
</context>
<context>
    <name>parlor::PokerTableWiring</name>
    <message>
        <source>The saved table could not be read, so this is a new one. Your records are unchanged.</source>
        <translation>无法读取保存的牌桌，已新开一桌。你的记录不受影响。</translation>
    </message>
    <message>
        <source>Five-card draw</source>
        <translation>五张换牌扑克</translation>
    </message>
    <message>
        <source>Poker</source>
        <translation>扑克</translation>
    </message>
    <message>
        <source>Tournaments</source>
        <translation>锦标赛</translation>
    </message>
</context>
<context>
    <name>parlor::PositionDialog</name>
    <message>
        <source>Set up a position</source>
        <translation>摆设局面</translation>
    </message>
    <message>
        <source>Next disc</source>
        <translation>下一枚棋子</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>从此处开始</translation>
    </message>
    <message>
        <source>Click an empty cell to drop a disc, and a disc to change its colour. A right click takes the top disc out.</source>
        <translation>点击空格落子，点击棋子改变其颜色。右键点击取出最上面的棋子。</translation>
    </message>
    <message>
        <source>← → choose, Space drops, ↑ changes the next disc, ↓ takes one out</source>
        <translation>← → 选列，空格落子，↑ 更换下一枚棋子，↓ 取出一枚</translation>
    </message>
</context>
<context>
    <name>parlor::PositionEditor</name>
    <message>
        <source>This disc is there from the start.</source>
        <translation>这枚棋子开局时就在这里。</translation>
    </message>
    <message>
        <source>A game can end like this.</source>
        <translation>对局可以这样结束。</translation>
    </message>
    <message>
        <source>A game can reach this position. %1 is to move.</source>
        <translation>这个局面可以出现。轮到%1。</translation>
    </message>
    <message>
        <source>A game can reach this position, but only if %1 is to move.</source>
        <translation>这个局面可以出现，但只能轮到%1。</translation>
    </message>
    <message>
        <source>column %1, row %2</source>
        <translation>第 %1 列第 %2 行</translation>
    </message>
    <message>
        <source>The players take turns, so the one who began has as many discs as the other, or one more. %1 has %2, and %3 has %4.</source>
        <translation>双方轮流落子，所以先手的棋子与对方一样多或多一枚。%1有 %2 枚，%3有 %4 枚。</translation>
    </message>
    <message>
        <source>Both sides have a line, through %1 and through %2. The game would have ended with the first.</source>
        <translation>双方都已连成一线，分别经过%1和%2。对局在第一条线连成时就该结束了。</translation>
    </message>
    <message>
        <source>The line through %1 would have ended the game before the last disc fell.</source>
        <translation>经过%1的那条线会在最后一枚棋子落下之前就结束对局。</translation>
    </message>
    <message>
        <source>These discs cannot be dropped in turn. At best, %1 has no disc for move %2, because those that could come next are the other side&apos;s, as in %3.</source>
        <translation>这些棋子无法轮流落下。即使按最好的顺序，%1在第 %2 步也无子可下，因为接下来能落的都是对方的棋子，例如%3。</translation>
    </message>
    <message>
        <source>No order of moves was found, but there are too many to try them all.</source>
        <translation>没有找到落子顺序，但可能的顺序太多，无法全部尝试。</translation>
    </message>
</context>
<context>
    <name>parlor::PracticePanel</name>
    <message>
        <source>Which hands practice deals</source>
        <translation>练习时发哪些牌</translation>
    </message>
    <message>
        <source>No mistakes yet, so here is a close decision.</source>
        <translation>还没有失误，先来一手难以取舍的牌。</translation>
    </message>
    <message>
        <source>Keep the cards that pay most on average.</source>
        <translation>请保留平均赔付最高的牌。</translation>
    </message>
    <message>
        <source>Right: it pays %1 on average.</source>
        <translation>正确：平均赔付 %1。</translation>
    </message>
    <message>
        <source>Drawing five pays %1 more on average.</source>
        <translation>五张全换的平均赔付要高出 %1。</translation>
    </message>
    <message>
        <source>Holding %1 pays %2 more on average.</source>
        <translation>保留 %1 的平均赔付要高出 %2。</translation>
    </message>
    <message>
        <source>Your results will be kept in Records.</source>
        <translation>你的成绩会保存在“记录”中。</translation>
    </message>
    <message numerus="yes">
        <source>Best hold in %1 of %n hand(s). Mistakes have cost %2 stakes in all.</source>
        <translation>
            <numerusform>共 %n 手，其中 %1 手选出了最佳留法。失误共损失 %2 注。</numerusform>
        </translation>
    </message>
    <message>
        <source>Any hand</source>
        <translation>任意手牌</translation>
    </message>
    <message>
        <source>Close decisions</source>
        <translation>难以取舍的牌</translation>
    </message>
    <message>
        <source>Like my mistakes</source>
        <translation>我常错的类型</translation>
    </message>
    <message>
        <source>Second try</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Hand %1 of %2</source>
        <translation>第 %1 手，共 %2 手</translation>
    </message>
</context>
<context>
    <name>parlor::PrintPreview</name>
    <message>
        <source>&amp;Print…</source>
        <translation>打印(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Save as PDF or PNG…</source>
        <translation>保存为 PDF 或 PNG(&amp;S)…</translation>
    </message>
    <message>
        <source>Print preview</source>
        <translation>打印预览</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>纵向</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>横向</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>纸张</translation>
    </message>
    <message>
        <source>Orientation</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Page shown</source>
        <translation>显示的页面</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s)</source>
        <translation>
            <numerusform>%Ln 页</numerusform>
        </translation>
    </message>
    <message>
        <source>The printer did not take the pages. Check it, or save them as a PDF.</source>
        <translation>打印机未接收这些页面。请检查打印机，或保存为 PDF。</translation>
    </message>
    <message>
        <source>Save as PDF or PNG</source>
        <translation>保存为 PDF 或 PNG</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>PDF 文档 (*.pdf)</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG 图片 (*.png)</translation>
    </message>
    <message>
        <source>The PDF could not be made.</source>
        <translation>无法生成 PDF。</translation>
    </message>
    <message>
        <source>One picture holds at most %1 pages. Save these as a PDF.</source>
        <translation>一张图片最多容纳 %1 页。请保存为 PDF。</translation>
    </message>
    <message>
        <source>Page %L1 of %L2…</source>
        <translation>第 %L1 页，共 %L2 页…</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>No printer is set up. Add one, or save the pages as a PDF.</source>
        <translation>尚未设置打印机。请添加打印机，或将页面保存为 PDF。</translation>
    </message>
</context>
<context>
    <name>parlor::PurseModel</name>
    <message>
        <source>After %1 hands, nine purses in ten are between %2 and %4 stakes. The middle one is at %3, and %5 are ahead.</source>
        <translation>玩 %1 手后，九成钱包的盈亏在 %2 到 %4 注之间。居中的为 %3，有 %5 处于盈利。</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>手数</translation>
    </message>
    <message>
        <source>Unlucky</source>
        <translation>运气差</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>居中</translation>
    </message>
    <message>
        <source>Lucky</source>
        <translation>运气好</translation>
    </message>
    <message>
        <source>Ahead</source>
        <translation>盈利概率</translation>
    </message>
    <message>
        <source>Hands played</source>
        <translation>已玩手数</translation>
    </message>
    <message>
        <source>One player in twenty ends lower.</source>
        <translation>二十名玩家中有一名低于此数。</translation>
    </message>
    <message>
        <source>Half of all players end lower.</source>
        <translation>一半玩家低于此数。</translation>
    </message>
    <message>
        <source>One player in twenty ends higher.</source>
        <translation>二十名玩家中有一名高于此数。</translation>
    </message>
    <message>
        <source>The chance of having won more than was staked.</source>
        <translation>赢得的多于下注额的概率。</translation>
    </message>
</context>
<context>
    <name>parlor::PuzzleSourcesPanel</name>
    <message>
        <source>Puzzles and lessons</source>
        <translation>棋题和课程</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message numerus="yes">
        <source>%n due</source>
        <translation>
            <numerusform>%n 道待做</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n 天</numerusform>
        </translation>
    </message>
    <message>
        <source>new</source>
        <translation>新</translation>
    </message>
</context>
<context>
    <name>parlor::PuzzlesPage</name>
    <message>
        <source>&amp;Hint</source>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>下一题</translation>
    </message>
</context>
<context>
    <name>parlor::QuestionTreeModel</name>
    <message numerus="yes">
        <source>%Ln answer(s)</source>
        <translation>
            <numerusform>%Ln 个答案</numerusform>
        </translation>
    </message>
    <message>
        <source>Question: %1, %2</source>
        <translation>问题：%1，%2</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>答案：%1</translation>
    </message>
    <message>
        <source>Yes. %1</source>
        <translation>是。%1</translation>
    </message>
    <message>
        <source>No. %1</source>
        <translation>否。%1</translation>
    </message>
</context>
<context>
    <name>parlor::QuestionTreeView</name>
    <message>
        <source>Question tree</source>
        <translation>问题树</translation>
    </message>
</context>
<context>
    <name>parlor::QuestionsPage</name>
    <message>
        <source>The tree has changed, so a new round has begun.</source>
        <translation>问题树已改变，因此开始了新的一局。</translation>
    </message>
    <message>
        <source>You %1 · Computer %2</source>
        <translation>你 %1 · 电脑 %2</translation>
    </message>
    <message>
        <source>&amp;New round</source>
        <translation>新的一局(&amp;N)</translation>
    </message>
    <message>
        <source>Show in the &amp;tree</source>
        <translation>在树中显示(&amp;T)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln answer(s)</source>
        <translation>
            <numerusform>%Ln 个答案</numerusform>
        </translation>
    </message>
    <message>
        <source>%1</source>
        <extracomment>%1 is the size of the starter tree, which is not translated. Add that it is in English.</extracomment>
        <translation>%1（英文）</translation>
    </message>
    <message>
        <source>&amp;World</source>
        <translation>世界(&amp;W)</translation>
    </message>
    <message>
        <source>The computer guesses, from all that it knows</source>
        <translation>电脑用它知道的一切来猜</translation>
    </message>
    <message>
        <source>&amp;My tree</source>
        <translation>我的树(&amp;M)</translation>
    </message>
    <message>
        <source>The computer guesses, from the open question tree</source>
        <translation>电脑用当前的问题树来猜</translation>
    </message>
    <message>
        <source>&amp;You guess</source>
        <translation>你来猜(&amp;Y)</translation>
    </message>
    <message>
        <source>The computer thinks of a thing</source>
        <translation>电脑想一样东西</translation>
    </message>
    <message numerus="yes">
        <source>%Ln thing(s)</source>
        <translation>
            <numerusform>%Ln 样东西</numerusform>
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
        <translation>## 世界

随便想一样东西。电脑认识几千样东西，它有 20 次提问和猜测的机会来找出你想的那个。答错一次也不会让它输掉。如果它没猜中，你就赢了：说出这样东西，再回答最多五个问题，从此它就认识了。“记录”页面会列出它学到的东西，也可以让它忘掉。

## 我的树

电脑只认识当前问题树里的东西。要教它，你需要给出一个能把你的东西和它最接近的答案区分开的问题。**宽容**模式有五种回答，答错一次也不要紧，还会记住你的回答。**经典**模式只用“是”和“不是”沿着问题树一路往下问，最后只猜一次。

每教一次，你自己的问题树都会自动保存。你打开的文件只有在你保存时才会改变。Parlor 自带的问题树是英文的；通过“文件 &gt; 新建问题树”，你可以用任何语言新建一棵。

## 你来猜

电脑想一样东西，你有 20 次提问和猜测的机会。输入几个字，比如“飞”，再从出现的问题中选一个；要猜就输入东西的名字。“简单”只会用每个孩子都认识的东西。提示会给出最有用的问题。

## 按键

| 按键 | 作用 |
|---|---|
| Y 或 1 | 是 |
| P 或 2 | 可能是 |
| D、? 或 3 | 不知道 |
| U 或 4 | 可能不是 |
| N 或 5 | 不是 |
| 退格 | 撤回上一个回答 |
| ↑ ↓ | 选择一条建议 |
| 回车 | 继续，或再来一局 |
| F5 | 新的一局 |
| Ctrl+Z | 撤销问题树上一次学到的内容 |
| Ctrl+T | 在树中显示当前位置 |
</translation>
    </message>
</context>
<context>
    <name>parlor::QuestionsWiring</name>
    <message>
        <source>20 Questions</source>
        <translation>二十问</translation>
    </message>
    <message>
        <source>Question tree</source>
        <translation>问题树</translation>
    </message>
</context>
<context>
    <name>parlor::QuickEntryDialog</name>
    <message>
        <source>Type a branch</source>
        <translation>输入分支</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>上一步(&amp;B)</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>At the top</source>
        <translation>位于顶层</translation>
    </message>
    <message>
        <source>Yes to “%1”</source>
        <translation>“%1”答“是”</translation>
    </message>
    <message>
        <source>No to “%1”</source>
        <translation>“%1”答“否”</translation>
    </message>
    <message>
        <source>Type a question that ends in “?”. The branch that is here goes to its no side.</source>
        <translation>输入一个以“？”结尾的问题。这里原有的分支将移到它的“否”一侧。</translation>
    </message>
    <message>
        <source>Type an answer, or a question that ends in “?”, and press Enter.</source>
        <translation>输入一个答案，或以“？”结尾的问题，然后按回车。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln place(s) to fill</source>
        <translation>
            <numerusform>还有 %Ln 处待填</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlor::RangeGridModel</name>
    <message>
        <source>%1: %2 of %3 hands</source>
        <translation>%1：%3 手中的 %2 手</translation>
    </message>
    <message>
        <source>two %1</source>
        <translation>一对 %1</translation>
    </message>
    <message>
        <source>%1 and %2 of one suit</source>
        <translation>同花的 %1 和 %2</translation>
    </message>
    <message>
        <source>%1 and %2 of different suits</source>
        <translation>不同花的 %1 和 %2</translation>
    </message>
</context>
<context>
    <name>parlor::RangePanel</name>
    <message>
        <source>Range</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>&amp;Open a range…</source>
        <translation>打开范围(&amp;O)…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Read the range from a text file</source>
        <translation>从文本文件读取范围</translation>
    </message>
    <message>
        <source>Open a range</source>
        <translation>打开范围</translation>
    </message>
    <message>
        <source>Text files (*.txt *.csv);;All files (*)</source>
        <translation>文本文件 (*.txt *.csv);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Type the two ends, then press Enter</source>
        <translation>输入范围的两端，然后按回车</translation>
    </message>
    <message>
        <source>Lies allowed</source>
        <translation>允许说谎的次数</translation>
    </message>
    <message numerus="yes">
        <source>Up to %n lie(s)</source>
        <translation>
            <numerusform>最多说谎 %n 次</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 到 %2</translation>
    </message>
</context>
<context>
    <name>parlor::RankingsPanel</name>
    <message>
        <source>Best first</source>
        <translation>从大到小</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>The hands, best first</source>
        <translation>牌型（从大到小）</translation>
    </message>
    <message>
        <source>%1, your hand: %2</source>
        <translation>%1，你的牌：%2</translation>
    </message>
    <message>
        <source>%1, such as %2</source>
        <translation>%1，例如 %2</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>你的牌</translation>
    </message>
</context>
<context>
    <name>parlor::Records</name>
    <message>
        <source>A computer player keeps its name.</source>
        <translation>电脑玩家不能改名。</translation>
    </message>
    <message>
        <source>A name cannot be blank.</source>
        <translation>名字不能为空。</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>名字最多只能有 %1 个字符。</translation>
    </message>
    <message>
        <source>Another player is already called %1.</source>
        <translation>已有玩家叫“%1”。</translation>
    </message>
    <message>
        <source>What was stored is damaged.</source>
        <translation>保存的内容已损坏。</translation>
    </message>
</context>
<context>
    <name>parlor::RecordsDatabase</name>
    <message>
        <source>%1 Parlor keeps what is not stored yet, and will try again.</source>
        <translation>%1 Parlor 会保留尚未保存的内容并重试。</translation>
    </message>
</context>
<context>
    <name>parlor::RecordsPage</name>
    <message>
        <source>Records</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Win twice in a row, or guess a number, and your first best appears here.</source>
        <translation>连赢两局或猜中一个数字，你的第一项纪录就会显示在这里。</translation>
    </message>
    <message>
        <source>Personal bests</source>
        <translation>个人最佳</translation>
    </message>
    <message>
        <source>Bests</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>家人</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Everyone&apos;s records</source>
        <translation>所有人的记录</translation>
    </message>
    <message>
        <source>Your records</source>
        <translation>你的记录</translation>
    </message>
    <message>
        <source>%1&apos;s records</source>
        <translation>%1 的记录</translation>
    </message>
    <message>
        <source>A column&apos;s title sorts by it</source>
        <translation>单击列标题排序</translation>
    </message>
    <message>
        <source>← → show more · F4 changes the player</source>
        <translation>← → 查看更多 · F4 切换玩家</translation>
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
        <translation>## 记录

本页讲述当前玩家的故事。玩家可在侧边列表顶部选择。

- **游戏**：每个游戏一张卡片，附有最近 50 局的图表。
- **最佳**：列出你的个人最佳。连胜是连续获胜的局数，输棋或和棋即中断。借助提示或教练取得的成绩不算纪录。
- **家人**：把你和另一位玩家放在一起比较。
- **表格**：所有人的成绩，可保存为电子表格。在“玩家”中可以重置某位玩家的成绩或删除该玩家，其对手的成绩不受影响。

### 按键

| 按键 | 作用 |
|---|---|
| ← → | 选择要查看的内容 |
| Tab | 转到下一个图表或表格 |
| 回车 | 打开所选对局进行复盘 |
| F2 | 更改所选玩家的名字和徽章 |
| 空格 | 按焦点所在的列排序表格 |
</translation>
    </message>
</context>
<context>
    <name>parlor::RecordsPanel</name>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>The table is saved in %1.</source>
        <translation>表格已保存到 %1。</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>存为 CSV…</translation>
    </message>
    <message>
        <source>Save the table</source>
        <translation>保存表格</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV 文件 (*.csv)</translation>
    </message>
</context>
<context>
    <name>parlor::RecordsWiring</name>
    <message>
        <source>Records</source>
        <translation>记录</translation>
    </message>
</context>
<context>
    <name>parlor::RepairDialog</name>
    <message>
        <source>Repair the tree</source>
        <translation>修复问题树</translation>
    </message>
    <message>
        <source>“%1” is broken. Open it repaired?</source>
        <translation>“%1”已损坏。要修复后打开吗？</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>改动</translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s)</source>
        <translation>
            <numerusform>%Ln 处改动</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The tree then has %Ln answer(s).</source>
        <translation>
            <numerusform>修复后共有 %Ln 个答案。</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Repair</source>
        <translation>修复(&amp;R)</translation>
    </message>
    <message>
        <source>Every text is kept, and the broken file is not lost when you save.</source>
        <translation>所有文字都会保留，保存时也不会丢失损坏的原文件。</translation>
    </message>
</context>
<context>
    <name>parlor::ReplayModel</name>
    <message>
        <source>no guess</source>
        <translation>没有猜</translation>
    </message>
    <message>
        <source>%1: %2, %3 left</source>
        <extracomment>A guess, &quot;higher&quot; or &quot;lower&quot;, and how many numbers are still possible.</extracomment>
        <translation>%1：%2，还剩 %3 个</translation>
    </message>
    <message>
        <source>Your guesses</source>
        <translation>你的猜法</translation>
    </message>
    <message>
        <source>Always the middle, if it were %1</source>
        <translation>每次猜中间（假设是 %1）</translation>
    </message>
    <message>
        <source>Always the middle</source>
        <translation>每次猜中间</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>parlor::ReplyGrid</name>
    <message>
        <source>Replies of the answers to the questions</source>
        <translation>各答案对各问题的回答</translation>
    </message>
    <message>
        <source>Y</source>
        <extracomment>The key for yes</extracomment>
        <translation>Y</translation>
    </message>
</context>
<context>
    <name>parlor::ReplyGridModel</name>
    <message>
        <source>not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
</context>
<context>
    <name>parlor::ReturnModel</name>
    <message>
        <source>Final hand</source>
        <translation>最终牌型</translation>
    </message>
    <message>
        <source>Pays</source>
        <translation>赔付</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>How often</source>
        <translation>频率</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>返还率</translation>
    </message>
    <message>
        <source>Variance</source>
        <translation>方差</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无赔付</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>合计</translation>
    </message>
</context>
<context>
    <name>parlor::ReviewPanel</name>
    <message>
        <source>Next &amp;mistake</source>
        <translation>下一处失误(&amp;M)</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>&amp;Try that move again</source>
        <translation>重走这一步(&amp;T)</translation>
    </message>
    <message>
        <source>Close the review</source>
        <translation>关闭复盘</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
</context>
<context>
    <name>parlor::RigDialog</name>
    <message>
        <source>Rig the deck</source>
        <translation>给牌做手脚</translation>
    </message>
    <message>
        <source>Take cards out</source>
        <translation>拿掉牌</translation>
    </message>
    <message>
        <source>Put cards in twice</source>
        <translation>加入重复的牌</translation>
    </message>
    <message>
        <source>The shuffle</source>
        <translation>洗牌方式</translation>
    </message>
    <message>
        <source>A thorough shuffle</source>
        <translation>彻底洗匀</translation>
    </message>
    <message numerus="yes">
        <source>A lazy shuffle: %n riffle(s)</source>
        <translation>
            <numerusform>只洗 %n 次</numerusform>
        </translation>
    </message>
    <message>
        <source>Use this deck</source>
        <translation>就用这副牌</translation>
    </message>
    <message>
        <source>Do not let the class see this. You may also leave the deck as it is.</source>
        <translation>别让学生看到这里。你也可以不改动这副牌。</translation>
    </message>
    <message>
        <source>Taken out</source>
        <translation>已拿掉</translation>
    </message>
    <message>
        <source>In twice</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>The deck has %1 cards.</source>
        <translation>这副牌有 %1 张。</translation>
    </message>
</context>
<context>
    <name>parlor::RivalryPanel</name>
    <message>
        <source>Head to head</source>
        <translation>正面交锋</translation>
    </message>
    <message>
        <source>Your personal bests will stand here side by side.</source>
        <translation>你们的个人最佳将并排显示在这里。</translation>
    </message>
    <message>
        <source>Add a second player, at the top of the side list, and see who is ahead.</source>
        <translation>在侧边列表顶部再添加一位玩家，看看谁领先。</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>比较对象</translation>
    </message>
    <message>
        <source>Play each other at Connect Four!</source>
        <translation>来一局四子棋对决吧！</translation>
    </message>
    <message>
        <source>Wins at Connect Four</source>
        <translation>四子棋胜局</translation>
    </message>
    <message numerus="yes">
        <source>Wins at Connect Four, and %Ln tie(s)</source>
        <translation>
            <numerusform>四子棋胜局，另有 %Ln 局和棋</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlor::RoundDialog</name>
    <message>
        <source>Turns used</source>
        <translation>已用次数</translation>
    </message>
    <message>
        <source>Key %1 or %2</source>
        <translation>按 %1 或 %2 键</translation>
    </message>
    <message>
        <source>That&apos;s it</source>
        <translation>就是它</translation>
    </message>
    <message>
        <source>Keep guessing</source>
        <translation>继续猜</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再来一局</translation>
    </message>
    <message>
        <source>Add it a second time</source>
        <translation>再添加一次</translation>
    </message>
    <message>
        <source>‹ Back</source>
        <translation>‹ 返回</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>提问</translation>
    </message>
    <message>
        <source>Mine is something else</source>
        <translation>我想的是别的</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>认输</translation>
    </message>
</context>
<context>
    <name>parlor::RoundReviewView</name>
    <message>
        <source>Mistakes by cost</source>
        <translation>失误（按损失）</translation>
    </message>
    <message>
        <source>Every hold was the best. For harder hands, let practice deal close decisions.</source>
        <translation>每手都是最佳留法。想要更难的牌，可让练习只发难以取舍的牌。</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Mistakes by kind</source>
        <translation>失误（按类型）</translation>
    </message>
    <message>
        <source>%1 stakes in all</source>
        <translation>共 %1 注</translation>
    </message>
</context>
<context>
    <name>parlor::RoundSidebar</name>
    <message>
        <source>we disagree</source>
        <translation>我们不一致</translation>
    </message>
    <message>
        <source>My hunch</source>
        <translation>我的猜想</translation>
    </message>
    <message>
        <source>Turns so far</source>
        <translation>已进行的问答</translation>
    </message>
    <message>
        <source>So far</source>
        <translation>问答记录</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>The questions and their replies will be listed here.</source>
        <translation>问题和回答会列在这里。</translation>
    </message>
</context>
<context>
    <name>parlor::RunHistogramModel</name>
    <message>
        <source>From</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>期望</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>%1 of %2
Runs: %3, expected %4</source>
        <translation>%2牌中有 %1 手
轮数：%3，期望 %4</translation>
    </message>
</context>
<context>
    <name>parlor::RunRangesModel</name>
    <message>
        <source>Run %1: %2
Its range, %3 to %4, holds the exact share</source>
        <translation>第 %1 轮：%2
其区间 %3 到 %4 包含精确概率</translation>
    </message>
    <message>
        <source>Run %1: %2
Its range, %3 to %4, misses the exact share</source>
        <translation>第 %1 轮：%2
其区间 %3 到 %4 不包含精确概率</translation>
    </message>
</context>
<context>
    <name>parlor::RunsTab</name>
    <message>
        <source>Run again</source>
        <translation>再来一次</translation>
    </message>
    <message>
        <source>Many runs</source>
        <translation>多轮实验</translation>
    </message>
    <message>
        <source>%1 · %2 cards</source>
        <translation>%1 · %2 张牌</translation>
    </message>
    <message>
        <source>Kind of hand</source>
        <translation>牌型</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>手数</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>dealt</source>
        <translation>实测</translation>
    </message>
    <message>
        <source>exact binomial curve</source>
        <translation>精确的二项分布曲线</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>精确</translation>
    </message>
    <message>
        <source>holds it</source>
        <translation>包含</translation>
    </message>
    <message>
        <source>misses it</source>
        <translation>不包含</translation>
    </message>
    <message>
        <source>Count in a run</source>
        <translation>一轮中的次数</translation>
    </message>
    <message>
        <source>Share of a run</source>
        <translation>一轮中的频率</translation>
    </message>
    <message>
        <source>show shares</source>
        <translation>显示频率</translation>
    </message>
    <message>
        <source>zoom in on the counts</source>
        <translation>放大查看次数</translation>
    </message>
    <message>
        <source>%1 in runs of %2</source>
        <translation>每轮 %2中的%1</translation>
    </message>
    <message>
        <source>%1 expected</source>
        <translation>期望 %1</translation>
    </message>
    <message>
        <source>Runs 1 to %1</source>
        <translation>第 1 到 %1 轮</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>频率</translation>
    </message>
    <message>
        <source>The 95% range held the truth in %1 of %2 runs</source>
        <translation>%2 轮中有 %1 轮的 95% 置信区间包含真值</translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s) of %1 · seed %2</source>
        <translation>
            <numerusform>%Ln 轮，每轮 %1 · 种子 %2</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlor::Settings</name>
    <message>
        <source>%1 Your preferences last only until you quit.</source>
        <translation>%1 你的偏好设置只能保留到退出为止。</translation>
    </message>
</context>
<context>
    <name>parlor::SharesPanel</name>
    <message>
        <source>How often each hand comes</source>
        <translation>各牌型出现的频率</translation>
    </message>
    <message>
        <source>Share of hands</source>
        <translation>频率</translation>
    </message>
    <message>
        <source>Switch between a logarithmic and a linear scale</source>
        <translation>在对数刻度和线性刻度之间切换</translation>
    </message>
    <message>
        <source>dealt</source>
        <translation>实测</translation>
    </message>
    <message>
        <source>standard deck</source>
        <translation>标准牌</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>精确</translation>
    </message>
    <message>
        <source>linear scale</source>
        <translation>线性刻度</translation>
    </message>
    <message>
        <source>Shares</source>
        <translation>频率</translation>
    </message>
    <message>
        <source>log scale</source>
        <translation>对数刻度</translation>
    </message>
</context>
<context>
    <name>parlor::SheetModel</name>
    <message>
        <source>The table is empty.</source>
        <translation>表格是空的。</translation>
    </message>
    <message>
        <source>names</source>
        <translation>名称</translation>
    </message>
    <message numerus="yes">
        <source>%Ln value(s)</source>
        <translation>
            <numerusform>%Ln 种值</numerusform>
        </translation>
    </message>
    <message>
        <source>yes or no</source>
        <translation>是或否</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
</context>
<context>
    <name>parlor::SheetView</name>
    <message>
        <source>The table</source>
        <translation>牌桌</translation>
    </message>
</context>
<context>
    <name>parlor::SideList</name>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
</context>
<context>
    <name>parlor::SoundMenu</name>
    <message>
        <source>S&amp;ound</source>
        <translation>声音(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>静音(&amp;M)</translation>
    </message>
    <message>
        <source>Volume %1%</source>
        <translation>音量 %1%</translation>
    </message>
</context>
<context>
    <name>parlor::StatisticsModel</name>
    <message>
        <source>Hand</source>
        <translation>牌型</translation>
    </message>
    <message>
        <source>Dealt</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>频率</translation>
    </message>
    <message>
        <source>95% range</source>
        <translation>95% 置信区间</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>精确概率</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>几率</translation>
    </message>
    <message>
        <source>95% range, low</source>
        <translation>95% 置信下限</translation>
    </message>
    <message>
        <source>95% range, high</source>
        <translation>95% 置信上限</translation>
    </message>
    <message>
        <source>One in</source>
        <translation>平均几手一次</translation>
    </message>
    <message>
        <source>Where the dealt hands alone put the true share. It holds the exact value 19 times in 20.</source>
        <translation>仅凭已发的牌推断出的真实概率所在范围。每 20 次中约有 19 次包含精确值。</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <extracomment>For a screen reader: a kind of hand, a column&apos;s title, and the value.</extracomment>
        <translation>%1，%2：%3</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>期望</translation>
    </message>
    <message>
        <source>This or better</source>
        <translation>此牌型或更好</translation>
    </message>
    <message>
        <source>Dealt: %1, or %2 of %3</source>
        <translation>实测：%1，即 %3牌中有 %2 手</translation>
    </message>
    <message>
        <source>Exact: %1, or %2 of all %3 (%4)</source>
        <translation>精确：%1，即全部 %3牌中有 %2 手（%4）</translation>
    </message>
    <message>
        <source>This or better: %1 dealt, %2 exact</source>
        <translation>此牌型或更好：实测 %1，精确 %2</translation>
    </message>
</context>
<context>
    <name>parlor::StoryCardView</name>
    <message>
        <source>Value</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a button that opens a game</comment>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Game no.</source>
        <translation>局次</translation>
    </message>
</context>
<context>
    <name>parlor::StrategyModel</name>
    <message>
        <source>Dealt</source>
        <translation>发到的牌</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Which</source>
        <translation>具体牌</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Following this card returns %1, which is %2 points below perfect play.</source>
        <translation>按此卡操作的返还率为 %1，比最佳策略低 %2 个百分点。</translation>
    </message>
</context>
<context>
    <name>parlor::SuggestingField</name>
    <message>
        <source>Suggestions</source>
        <translation>建议</translation>
    </message>
</context>
<context>
    <name>parlor::TableCoachPanel</name>
    <message>
        <source>Expert would</source>
        <translation>专家的打法</translation>
    </message>
    <message>
        <source>If you stand pat</source>
        <translation>如果不换牌</translation>
    </message>
    <message numerus="yes">
        <source>If you draw %n</source>
        <translation>
            <numerusform>如果换 %n 张</numerusform>
        </translation>
    </message>
    <message>
        <source>Pot odds</source>
        <translation>底池赔率</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>教练</translation>
    </message>
    <message>
        <source>The odds appear here on your turn.</source>
        <translation>轮到你时，这里会显示概率。</translation>
    </message>
    <message>
        <source>A call costs</source>
        <translation>跟注需要</translation>
    </message>
    <message>
        <source>It can win</source>
        <translation>可以赢得</translation>
    </message>
    <message>
        <source>Chance needed</source>
        <translation>所需胜率</translation>
    </message>
    <message>
        <source>What cost most</source>
        <translation>损失最大的决定</translation>
    </message>
    <message>
        <source>The Coach finds no costly decision in this hand.</source>
        <translation>教练没有在这手牌中发现代价大的决定。</translation>
    </message>
    <message>
        <source>Expert would: %1. %2</source>
        <translation>专家的打法：%1。%2</translation>
    </message>
    <message>
        <source>Staying in costs</source>
        <translation>留下需要</translation>
    </message>
    <message>
        <source>Chance to win</source>
        <translation>获胜概率</translation>
    </message>
</context>
<context>
    <name>parlor::TableDialog</name>
    <message>
        <source>A tree from a table</source>
        <translation>由表格生成问题树</translation>
    </message>
    <message>
        <source>The table is saved as %1.</source>
        <translation>表格已保存为 %1。</translation>
    </message>
    <message>
        <source>&amp;Names</source>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Questions</source>
        <translation>问题(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Leave out</source>
        <translation>排除(&amp;L)</translation>
    </message>
    <message>
        <source>What to look at</source>
        <translation>需要留意的地方</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a table</source>
        <translation>打开表格</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt);;All files (*)</source>
        <translation>表格 (*.csv *.tsv *.txt);;所有文件 (*)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Save the table…</source>
        <translation>保存表格(&amp;S)…</translation>
    </message>
    <message>
        <source>Save the table</source>
        <translation>保存表格</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>表格 (*.csv)</translation>
    </message>
    <message>
        <source>&amp;Build the tree</source>
        <translation>生成问题树(&amp;B)</translation>
    </message>
    <message>
        <source>Copy the table&apos;s cells in a spreadsheet first.</source>
        <translation>请先在电子表格中复制单元格。</translation>
    </message>
    <message>
        <source>Discard what you typed into this table?</source>
        <translation>要放弃在此表格中输入的内容吗？</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>不保存(&amp;D)</translation>
    </message>
    <message>
        <source>Reading the table…</source>
        <translation>正在读取表格…</translation>
    </message>
    <message>
        <source>Building the tree…</source>
        <translation>正在生成问题树…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln thing(s)</source>
        <translation>
            <numerusform>%Ln 样东西</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s)</source>
        <translation>
            <numerusform>%Ln 个问题</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 asked on average</source>
        <translation>平均问 %1 个</translation>
    </message>
    <message>
        <source>Open, paste or type a table</source>
        <translation>打开、粘贴或输入一个表格</translation>
    </message>
    <message>
        <source>This table gives no tree yet</source>
        <translation>这个表格还不能生成问题树</translation>
    </message>
    <message>
        <source>A row is a thing, a column a question, and a cell yes, no, ? or a value. Type into a cell to correct it.</source>
        <translation>一行是一个事物，一列是一个问题，单元格填是、否、? 或一个值。直接在单元格中输入即可修改。</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>%1 列</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>Use row %1 again</source>
        <translation>重新使用第 %1 行</translation>
    </message>
    <message>
        <source>Leave out row %1</source>
        <translation>排除第 %1 行</translation>
    </message>
    <message>
        <source>Use column %1 again</source>
        <translation>重新使用 %1 列</translation>
    </message>
    <message>
        <source>Leave out column %1</source>
        <translation>排除 %1 列</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more remark(s)</source>
        <translation>
            <numerusform>另有 %Ln 条提示</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlor::TableSide</name>
    <message>
        <source>Hand ran&amp;kings</source>
        <translation>牌型大小(&amp;K)</translation>
    </message>
    <message>
        <source>E&amp;xplain the hand</source>
        <translation>讲解这手牌(&amp;X)</translation>
    </message>
    <message>
        <source>What the Shark has no&amp;ticed</source>
        <translation>鲨鱼的观察(&amp;T)</translation>
    </message>
    <message>
        <source>Rankings</source>
        <translation>牌型</translation>
    </message>
    <message>
        <source>The rankings are open. You hold: %1</source>
        <translation>已打开牌型大小。你的牌：%1</translation>
    </message>
    <message>
        <source>Ask the Shark</source>
        <translation>问问鲨鱼</translation>
    </message>
    <message>
        <source>This hand</source>
        <translation>本手牌局</translation>
    </message>
</context>
<context>
    <name>parlor::TallyTable</name>
    <message>
        <source>The groups&apos; tallies</source>
        <translation>各小组的计数</translation>
    </message>
</context>
<context>
    <name>parlor::TreeDocument</name>
    <message>
        <source>New tree</source>
        <translation>新问题树</translation>
    </message>
    <message>
        <source>Graft %1</source>
        <translation>嫁接 %1</translation>
    </message>
    <message>
        <source>Paste “%1”</source>
        <translation>粘贴“%1”</translation>
    </message>
    <message>
        <source>The clipboard does not hold a tree. %1</source>
        <translation>剪贴板中没有问题树。%1</translation>
    </message>
    <message>
        <source>Unsaved edits of “%1” have been recovered.</source>
        <translation>已恢复“%1”未保存的修改。</translation>
    </message>
    <message>
        <source>%1 The tree is still unsaved; try Save As.</source>
        <translation>%1问题树仍未保存，请试试“另存为”。</translation>
    </message>
    <message>
        <source>A crash would lose your edits, so save soon. %1</source>
        <translation>程序一旦崩溃，你的修改就会丢失，请尽快保存。%1</translation>
    </message>
    <message>
        <source>Restore an earlier version</source>
        <translation>恢复早期版本</translation>
    </message>
    <message>
        <source>The edits that were left unsaved are damaged, and have been set aside as %1. %2</source>
        <translation>未保存的修改已损坏，已另存为 %1。%2</translation>
    </message>
    <message>
        <source>What came in does not say which side is yes, so check its sides.</source>
        <translation>加入的内容没有说明哪一边是“是”，请检查它的分支。</translation>
    </message>
</context>
<context>
    <name>parlor::TreeDocumentPage</name>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>&amp;Forgiving</source>
        <translation>宽容(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Classic</source>
        <translation>经典(&amp;C)</translation>
    </message>
    <message>
        <source>Five replies, and a wrong one does not lose the game</source>
        <translation>有五种回答，答错一次也不要紧</translation>
    </message>
    <message>
        <source>Yes or no, straight down the tree</source>
        <translation>只答是或不是，沿问题树一路往下</translation>
    </message>
    <message>
        <source>Reading the tree</source>
        <translation>正在读取问题树</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Reading the tree…</source>
        <translation>正在读取问题树…</translation>
    </message>
    <message>
        <source>File &gt; Earlier versions… shows your own tree as it was minutes, days or months ago, and brings any of those versions back.</source>
        <translation>“文件 &gt; 早期版本…”会显示你的问题树在几分钟、几天或几个月前的样子，并可恢复其中任一版本。</translation>
    </message>
    <message>
        <source>File &gt; Open… also reads trees in JSON, YAML or XML, indented outlines, and plain lists whose questions end in “?”. If one comes out backwards, choose Edit &gt; Swap every yes and no. For a broken file, Parlor offers a repair and shows each change first.</source>
        <translation>“文件 &gt; 打开…”还能读取 JSON、YAML 或 XML 格式的问题树、缩进的大纲，以及问题以“?”结尾的纯文本列表。如果是与否反了，请选择“编辑 &gt; 对调所有的是与否”。文件损坏时，Parlor 会提议修复，并先列出每一处改动。</translation>
    </message>
</context>
<context>
    <name>parlor::TreeEditor</name>
    <message>
        <source>Edit “%1”</source>
        <translation>编辑“%1”</translation>
    </message>
    <message>
        <source>Insert “%1”</source>
        <translation>插入“%1”</translation>
    </message>
    <message>
        <source>Split “%1”</source>
        <translation>拆分“%1”</translation>
    </message>
    <message>
        <source>Learn “%1”</source>
        <translation>学习“%1”</translation>
    </message>
    <message>
        <source>Delete “%1”</source>
        <translation>删除“%1”</translation>
    </message>
    <message>
        <source>Swap yes and no of “%1”</source>
        <translation>对调“%1”的是与否</translation>
    </message>
    <message>
        <source>Exchange “%1” and “%2”</source>
        <translation>交换“%1”和“%2”</translation>
    </message>
    <message>
        <source>The node is no longer in the tree.</source>
        <translation>该节点已不在树中。</translation>
    </message>
    <message>
        <source>The tree would have more than 5 million nodes.</source>
        <translation>树的节点将超过 500 万个。</translation>
    </message>
    <message>
        <source>Swap every yes and no</source>
        <translation>对调所有的是与否</translation>
    </message>
    <message>
        <source>Move “%1”</source>
        <translation>移动“%1”</translation>
    </message>
</context>
<context>
    <name>parlor::TreeFileActions</name>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;New tree…</source>
        <translation>新建问题树(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a tree</source>
        <translation>打开问题树</translation>
    </message>
    <message>
        <source>Open &amp;my own tree</source>
        <translation>打开我的问题树(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Graphviz files (*.dot *.gv)</source>
        <translation>Graphviz 文件 (*.dot *.gv)</translation>
    </message>
    <message>
        <source>Text files (*.txt)</source>
        <translation>文本文件 (*.txt)</translation>
    </message>
    <message>
        <source>Question trees (*.txt);;All files (*)</source>
        <translation>问题树 (*.txt);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>要保存对“%1”的修改吗？</translation>
    </message>
    <message>
        <source>If you do not, they will be lost.</source>
        <translation>如果不保存，修改将会丢失。</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>不保存(&amp;D)</translation>
    </message>
    <message>
        <source>If you overwrite it, the other version is kept as a backup.</source>
        <translation>如果覆盖，另一个版本会保留为备份。</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>覆盖(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Discard my changes</source>
        <translation>放弃我的修改(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Everyday things</source>
        <translation>日常事物(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Only “computer”</source>
        <translation>只有“computer”(&amp;O)</translation>
    </message>
    <message>
        <source>Save the tree</source>
        <translation>保存问题树</translation>
    </message>
    <message>
        <source>Export the tree</source>
        <translation>导出问题树</translation>
    </message>
    <message>
        <source>The tree is exported to %1.</source>
        <translation>问题树已导出到 %1。</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>Graphviz DOT…</source>
        <translation>Graphviz DOT…</translation>
    </message>
    <message>
        <source>Outline…</source>
        <translation>大纲…</translation>
    </message>
    <message>
        <source>Trees and tables (*.txt *.json *.yaml *.yml *.xml *.csv *.tsv);;All files (*)</source>
        <translation>问题树和表格 (*.txt *.json *.yaml *.yml *.xml *.csv *.tsv);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Earlier versions…</source>
        <translation>早期版本…</translation>
    </message>
    <message>
        <source>Another program has changed “%1”.</source>
        <translation>另一个程序修改了“%1”。</translation>
    </message>
    <message>
        <source>Your own tree has no earlier versions yet. Each lesson and each edit makes one.</source>
        <translation>你的问题树还没有早期版本。每次学习和每次修改都会生成一个。</translation>
    </message>
    <message>
        <source>JSON…</source>
        <translation>JSON…</translation>
    </message>
    <message>
        <source>JSON files (*.json)</source>
        <translation>JSON 文件 (*.json)</translation>
    </message>
    <message>
        <source>An export does not replace the tree&apos;s file, so choose another name.</source>
        <translation>导出不会替换问题树的文件，请另选一个名称。</translation>
    </message>
    <message>
        <source>From the &amp;World…</source>
        <translation>取自“世界”(&amp;W)…</translation>
    </message>
    <message>
        <source>From a &amp;table…</source>
        <translation>取自表格(&amp;T)…</translation>
    </message>
    <message>
        <source>Trees (*.txt *.json *.yaml *.yml *.xml);;All files (*)</source>
        <translation>问题树 (*.txt *.json *.yaml *.yml *.xml);;所有文件 (*)</translation>
    </message>
</context>
<context>
    <name>parlor::TreePage</name>
    <message>
        <source>The tree has changed, so the round has ended.</source>
        <translation>问题树已改变，因此本局已结束。</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>查找(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>开始玩(&amp;P)</translation>
    </message>
    <message>
        <source>Play from &amp;here</source>
        <translation>从此处玩(&amp;H)</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Search the tree</source>
        <translation>搜索问题树</translation>
    </message>
    <message>
        <source>One answer so far · split it (Ctrl+D), or play a round to teach more</source>
        <translation>目前只有一个答案 · 拆分它（Ctrl+D），或玩一局来教它更多</translation>
    </message>
    <message numerus="yes">
        <source>at most %Ln question(s) deep</source>
        <translation>
            <numerusform>最深 %Ln 层问题</numerusform>
        </translation>
    </message>
    <message>
        <source>On another node, Ctrl+J moves it there and Ctrl+E exchanges the two · Esc cancels</source>
        <translation>在另一个节点上按 Ctrl+J 移过去，按 Ctrl+E 交换 · Esc 取消</translation>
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
        <translation>问题树就是电脑在二十问中的全部知识。每个问题都有“是”和“否”两个分支；每个答案都是它能猜的一样东西。所有修改都可以撤销。

| 按键 | 作用 |
|---|---|
| 方向键 | 移动、展开和折叠 |
| Shift+→、Shift+← | 展开或折叠所有下级 |
| Alt+→、Alt+←、Alt+Home | 只显示此分支、显示上层、回到顶层 |
| 回车、F2 或双击 | 编辑文字 |
| Ctrl+D | 把一个答案拆分为带两个答案的问题 |
| Ctrl+I | 在上方插入问题 |
| Ctrl+T | 对调是与否 |
| 在两个节点上各按 Ctrl+E | 交换这两个节点 |
| Delete | 删除节点；另一分支将取代其上一级问题 |
| Ctrl+X、Ctrl+C、Ctrl+V | 以文本形式剪切或复制分支，或粘贴分支来替换节点 |
| Ctrl+G | 嫁接一个文件来替换节点 |
| Ctrl+F | 搜索；用 ↑ 和 ↓ 浏览结果 |
| F5、Shift+F5 | 开始玩，或从该节点开始玩 |

每次修改后，你自己的问题树都会自动保存。你打开的文件只有在你保存时才会改变；保存之前，文件名后会带一个圆点。</translation>
    </message>
</context>
<context>
    <name>parlor::TreePresenter</name>
    <message>
        <source>Thinking…</source>
        <translation>正在思考…</translation>
    </message>
    <message>
        <source>To put “%1” in the right place, I need to know:</source>
        <translation>为了把“%1”放对位置，我需要知道：</translation>
    </message>
    <message>
        <source>Type, then press Enter</source>
        <translation>输入后按回车</translation>
    </message>
    <message>
        <source>Which yes/no question tells “%1” from “%2”?</source>
        <translation>哪个是非问题能区分“%1”和“%2”？</translation>
    </message>
    <message>
        <source>Your question</source>
        <translation>你的问题</translation>
    </message>
    <message>
        <source>And what is the answer for “%1”?</source>
        <translation>那么对“%1”来说，该怎么回答？</translation>
    </message>
    <message>
        <source>Enter plays again · Ctrl+T shows it in the tree</source>
        <translation>回车再来一局 · Ctrl+T 在树中显示</translation>
    </message>
</context>
<context>
    <name>parlor::TreePrintActions</name>
    <message>
        <source>&amp;Print…</source>
        <translation>打印(&amp;P)…</translation>
    </message>
    <message>
        <source>Print this branch…</source>
        <translation>打印此分支…</translation>
    </message>
    <message>
        <source>Copy the diagram as a picture</source>
        <translation>将树状图复制为图片</translation>
    </message>
    <message>
        <source>What is open in the diagram is on the clipboard, as a picture.</source>
        <translation>树状图中已展开的部分已作为图片复制到剪贴板。</translation>
    </message>
    <message>
        <source>Text files (*.txt)</source>
        <translation>文本文件 (*.txt)</translation>
    </message>
    <message>
        <source>Poster or key as PDF or PNG…</source>
        <translation>海报或检索表（PDF 或 PNG）…</translation>
    </message>
    <message>
        <source>Picture of the diagram…</source>
        <translation>树状图的图片…</translation>
    </message>
    <message>
        <source>Numbered key as text…</source>
        <translation>检索表（文本）…</translation>
    </message>
    <message>
        <source>Question tree</source>
        <translation>问题树</translation>
    </message>
</context>
<context>
    <name>parlor::TreePrintPreview</name>
    <message>
        <source>Print as</source>
        <translation>打印为</translation>
    </message>
    <message>
        <source>Diagram on one page</source>
        <translation>单页树状图</translation>
    </message>
    <message>
        <source>Poster, up to %1 pages</source>
        <translation>海报，最多 %1 页</translation>
    </message>
    <message>
        <source>Numbered key</source>
        <translation>检索表</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>The whole tree</source>
        <translation>整棵树</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>排列</translation>
    </message>
    <message>
        <source>Whichever fits best</source>
        <translation>自动选择</translation>
    </message>
    <message>
        <source>Left to right</source>
        <translation>从左到右</translation>
    </message>
    <message>
        <source>Top down</source>
        <translation>从上到下</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>What is unfolded</source>
        <translation>已展开的部分</translation>
    </message>
    <message>
        <source>The current branch</source>
        <translation>当前分支</translation>
    </message>
</context>
<context>
    <name>parlor::TreeRowDelegate</name>
    <message>
        <source>Text of the node</source>
        <translation>节点文字</translation>
    </message>
    <message>
        <source>YES</source>
        <translation>是</translation>
    </message>
    <message>
        <source>NO</source>
        <translation>否</translation>
    </message>
</context>
<context>
    <name>parlor::TreeSearchPanel</name>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>搜索结果</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>No question or answer holds these letters.</source>
        <translation>没有包含这些文字的问题或答案。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln result(s)</source>
        <translation>
            <numerusform>%Ln 个结果</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlor::TreeVersionsModel</name>
    <message>
        <source>Today, %1</source>
        <translation>今天 %1</translation>
    </message>
    <message>
        <source>Yesterday, %1</source>
        <translation>昨天 %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln answer(s)</source>
        <translation>
            <numerusform>%Ln 个答案</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, before many were removed</source>
        <translation>%1，大量删除之前</translation>
    </message>
    <message numerus="yes">
        <source>It has %Ln answer(s) that the open tree lacks: %1</source>
        <translation>
            <numerusform>它有 %Ln 个当前问题树没有的答案：%1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It lacks %Ln answer(s) of the open tree: %1</source>
        <translation>
            <numerusform>它缺少当前问题树的 %Ln 个答案：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>It is the same as the open tree.</source>
        <translation>它与当前问题树相同。</translation>
    </message>
    <message>
        <source>It has the same answers as the open tree, but not the same questions.</source>
        <translation>它与当前问题树的答案相同，但问题不同。</translation>
    </message>
</context>
<context>
    <name>parlor::TreeViews</name>
    <message>
        <source>How many questions come before a guess, on average over all answers, and in the most even tree with as many answers</source>
        <translation>猜测之前要问多少个问题：所有答案的平均值，以及答案数相同时最均衡的树的平均值</translation>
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
        <translation>**树状图**用方框显示同一棵树，所有编辑操作都可在其中进行。游戏时会点亮经过的路径。

| 按键 | 作用 |
|---|---|
| Ctrl+Shift+D | 显示树状图或大纲 |
| 方向键 | 移到该方向的方框 |
| 空格，或点击圆圈 | 折叠或展开问题 |
| Ctrl 加 +、− 或滚轮；Ctrl+Shift+F | 缩放；显示整张图 |
| Ctrl 加方向键，或拖动背景 | 移动树状图 |
| Ctrl+R | 从上到下，或从左到右 |
| Ctrl+Shift+C | 将已展开的部分复制为图片 |
| Ctrl+P | 打印树状图、海报或检索表，或保存为 PDF 或 PNG |</translation>
    </message>
    <message>
        <source>Diagram from the top down</source>
        <translation>树状图从上到下</translation>
    </message>
    <message>
        <source>Top down</source>
        <translation>从上到下</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Fit the diagram</source>
        <translation>显示整张图</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>适应</translation>
    </message>
    <message>
        <source>How the tree is shown</source>
        <translation>树的显示方式</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>大纲</translation>
    </message>
    <message>
        <source>Diagram</source>
        <translation>树状图</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>两者</translation>
    </message>
    <message>
        <source>Show the outline</source>
        <translation>显示大纲</translation>
    </message>
    <message>
        <source>Show the diagram</source>
        <translation>显示树状图</translation>
    </message>
    <message>
        <source>Average depth %1 · least possible %2</source>
        <translation>平均深度 %1 · 最小可能 %2</translation>
    </message>
    <message>
        <source>Branches</source>
        <translation>分支</translation>
    </message>
</context>
<context>
    <name>parlor::TurnsModel</name>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>不是</translation>
    </message>
    <message>
        <source>%1, a lie</source>
        <translation>%1（说谎）</translation>
    </message>
    <message>
        <source>correct</source>
        <translation>猜对了</translation>
    </message>
    <message>
        <source>higher</source>
        <translation>更大</translation>
    </message>
    <message>
        <source>lower</source>
        <translation>更小</translation>
    </message>
</context>
<context>
    <name>parlor::VariantList</name>
    <message>
        <source>Variant</source>
        <translation>玩法</translation>
    </message>
</context>
<context>
    <name>parlor::VersionsDialog</name>
    <message>
        <source>Earlier versions of your own tree</source>
        <translation>你的问题树的早期版本</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>恢复(&amp;R)</translation>
    </message>
    <message>
        <source>Restoring can be undone, and your tree as it is now stays in this list.</source>
        <translation>恢复可以撤销，你现在的问题树也会留在此列表中。</translation>
    </message>
    <message>
        <source>The chosen version</source>
        <translation>所选版本</translation>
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
这副牌：精确 %2，实测 %3
标准牌：精确 %4，实测 %5
%6</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>牌型</translation>
    </message>
    <message>
        <source>Ways</source>
        <translation>组合数</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>精确概率</translation>
    </message>
    <message>
        <source>Dealt</source>
        <translation>实测</translation>
    </message>
    <message>
        <source>Standard deck</source>
        <translation>标准牌</translation>
    </message>
    <message>
        <source>Standard, dealt</source>
        <translation>标准牌实测</translation>
    </message>
    <message>
        <source>Order of rarity</source>
        <translation>稀有程度的顺序</translation>
    </message>
    <message>
        <source>impossible</source>
        <translation>不可能</translation>
    </message>
    <message>
        <source>only with wild cards</source>
        <translation>仅限有百搭牌时</translation>
    </message>
    <message>
        <source>▲ commoner than %1</source>
        <extracomment>%1 is a kind of hand, such as &quot;Full house&quot;.</extracomment>
        <translation>▲ 比%1更常见</translation>
    </message>
    <message>
        <source>▼ rarer than %1</source>
        <translation>▼ 比%1更少见</translation>
    </message>
</context>
<context>
    <name>parlor::WhatIfTab</name>
    <message>
        <source>In the hand</source>
        <translation>在手中</translation>
    </message>
    <message>
        <source>Gone</source>
        <translation>已出局</translation>
    </message>
    <message>
        <source>Put all cards back</source>
        <translation>放回所有牌</translation>
    </message>
    <message>
        <source>%1 · F5 puts all cards back</source>
        <translation>%1 · F5 放回所有牌</translation>
    </message>
    <message>
        <source>Deal again</source>
        <translation>再发一次</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>假如</translation>
    </message>
    <message>
        <source>%1 · %2 cards</source>
        <translation>%1 · %2 张牌</translation>
    </message>
    <message>
        <source>The deck</source>
        <translation>整副牌</translation>
    </message>
    <message>
        <source>Where the cards go that you pick from the deck</source>
        <translation>从牌中选出的牌放到哪里</translation>
    </message>
    <message>
        <source>Not in this deck</source>
        <translation>不在这副牌中</translation>
    </message>
    <message>
        <source>%1 dealt · seed %2</source>
        <translation>已发 %1 · 种子 %2</translation>
    </message>
</context>
<context>
    <name>parlor::WhyTab</name>
    <message>
        <source>Kinds of hand</source>
        <translation>各种牌型</translation>
    </message>
    <message>
        <source>The count, step by step</source>
        <translation>逐步计数</translation>
    </message>
    <message>
        <source>Up and Down choose a kind of hand</source>
        <translation>↑、↓ 选择牌型</translation>
    </message>
    <message>
        <source>Other examples</source>
        <translation>换些例子</translation>
    </message>
    <message>
        <source>%1 · %2 cards</source>
        <translation>%1 · %2 张牌</translation>
    </message>
    <message>
        <source>%1: how many ways?</source>
        <translation>%1：有多少种组合？</translation>
    </message>
    <message>
        <source>%1 = %2, of C(52,5) = %3 in all</source>
        <translation>%1 = %2，总共有 C(52,5) = %3 手</translation>
    </message>
    <message>
        <source>%1, of %2 in all</source>
        <translation>%1，总共有 %2 手</translation>
    </message>
    <message>
        <source>C(n,k) is the number of ways to choose k things out of n.</source>
        <translation>C(n,k) 是从 n 个中选出 k 个的组合数。</translation>
    </message>
    <message>
        <source>No short formula fits here, so Parlor counts the hands for every set of ranks.</source>
        <translation>这里没有简短的公式，所以 Parlor 按每一种点数组合来统计手牌。</translation>
    </message>
    <message>
        <source>This hand cannot be dealt.</source>
        <translation>这种牌型发不出来。</translation>
    </message>
    <message>
        <source>The chance is %1/%2, or %3, or %4.</source>
        <translation>概率是 %1/%2，即 %3，也就是 %4。</translation>
    </message>
</context>
<context>
    <name>parlor::WorkshopActions</name>
    <message>
        <source>Merge files…</source>
        <translation>合并文件…</translation>
    </message>
    <message>
        <source>Compare with a file…</source>
        <translation>与文件比较…</translation>
    </message>
    <message>
        <source>Compare two trees</source>
        <translation>比较两棵树</translation>
    </message>
    <message>
        <source>File &gt; New tree… can build a tree from the World, such as 30 animals in German, or from a table in which a row is a thing and a column a question. You can also open or drop a table&apos;s file, or paste cells from a spreadsheet.

File &gt; Merge files… gathers what others have taught their copies of a tree, as one step that can be undone. File &gt; Compare with a file… marks what another tree adds, removes or words differently.</source>
        <translation>“文件 &gt; 新建问题树…”可以从“世界”生成问题树（例如德语的 30 种动物），也可以由表格生成：一行是一个事物，一列是一个问题。你也可以打开或拖入表格文件，或粘贴电子表格中的单元格。

“文件 &gt; 合并文件…”把其他人教给各自副本的内容汇总起来，只算一步，可以撤销。“文件 &gt; 与文件比较…”会标出另一棵树新增、删除或措辞不同的地方。</translation>
    </message>
    <message>
        <source>Merge files</source>
        <translation>合并文件</translation>
    </message>
    <message numerus="yes">
        <source>Merge %Ln file(s)</source>
        <translation>
            <numerusform>合并 %Ln 个文件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The tree has %Ln new answer(s).</source>
        <translation>
            <numerusform>问题树新增了 %Ln 个答案。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlor::WorldPresenter</name>
    <message>
        <source>I am checking your reply to “%1”</source>
        <translation>我在核对你对“%1”的回答</translation>
    </message>
    <message>
        <source>To tell “%1” from “%2”, I need to know:</source>
        <translation>为了区分“%1”和“%2”，我需要知道：</translation>
    </message>
    <message>
        <source>Do you mean “%1”?</source>
        <translation>你是说“%1”吗？</translation>
    </message>
    <message>
        <source>If not, I will learn “%1” as a new thing.</source>
        <translation>如果不是，我会把“%1”当作新东西来学。</translation>
    </message>
    <message>
        <source>%1 yes · %2 no · Backspace goes back</source>
        <translation>%1 是 · %2 不是 · 退格返回</translation>
    </message>
</context>
<context>
    <name>parlor::WorldTreeDialog</name>
    <message>
        <source>A tree from the World</source>
        <translation>从“世界”生成问题树</translation>
    </message>
    <message>
        <source>&amp;Build the tree</source>
        <translation>生成问题树(&amp;B)</translation>
    </message>
    <message>
        <source>Which things should the tree know?</source>
        <translation>问题树应该认识哪些事物？</translation>
    </message>
    <message>
        <source>Parlor takes the best known ones, and finds questions that tell them apart.</source>
        <translation>Parlor 会挑选最常见的事物，并找出能区分它们的问题。</translation>
    </message>
    <message>
        <source>&amp;Kind</source>
        <translation>种类(&amp;K)</translation>
    </message>
    <message>
        <source>How &amp;many</source>
        <translation>数量(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>Anything</source>
        <translation>任何东西</translation>
    </message>
    <message>
        <source>of %L1</source>
        <translation>/ %L1</translation>
    </message>
</context>
<context>
    <name>parlor::YouGuessChoices</name>
    <message>
        <source>Kind</source>
        <translation>种类</translation>
    </message>
    <message>
        <source>Anything</source>
        <translation>任何东西</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
</context>
<context>
    <name>parlor::YouGuessPresenter</name>
    <message>
        <source>I know no question or thing with these words.</source>
        <translation>我不知道含有这些字的问题或东西。</translation>
    </message>
    <message>
        <source>%1 %2.</source>
        <extracomment>A question, then its reply: &quot;Can it fly? Seldom.&quot;</extracomment>
        <translation>%1%2。</translation>
    </message>
    <message>
        <source>This question tells you most: “%1”</source>
        <translation>这个问题最有用：“%1”</translation>
    </message>
    <message>
        <source>It is time to guess. Its name begins with “%1”.</source>
        <translation>该猜了。它的名字以“%1”开头。</translation>
    </message>
    <message>
        <source>Guess my thing</source>
        <translation>猜猜我想的东西</translation>
    </message>
    <message>
        <source>Type a few words · ↑ ↓ choose · Enter asks</source>
        <translation>输入几个字 · ↑ ↓ 选择 · 回车提问</translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>第 %1 问，共 %2 问</translation>
    </message>
    <message>
        <source>I have thought of something.</source>
        <translation>我想好了一样东西。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln thing(s) still fit</source>
        <translation>
            <numerusform>还有 %Ln 样东西符合</numerusform>
        </translation>
    </message>
    <message>
        <source>Your question, or your guess</source>
        <translation>你的问题或猜测</translation>
    </message>
    <message>
        <source>You win</source>
        <translation>你赢了</translation>
    </message>
    <message>
        <source>The computer wins</source>
        <translation>电脑赢了</translation>
    </message>
    <message>
        <source>Enter plays again</source>
        <translation>回车再来一局</translation>
    </message>
    <message numerus="yes">
        <source>You found it in %Ln turn(s)</source>
        <translation>
            <numerusform>你用 %Ln 次猜中了</numerusform>
        </translation>
    </message>
    <message>
        <source>I win</source>
        <translation>我赢了</translation>
    </message>
    <message>
        <source>Yes, “%1”!</source>
        <translation>对，就是“%1”！</translation>
    </message>
    <message>
        <source>I was thinking of “%1”.</source>
        <translation>我想的是“%1”。</translation>
    </message>
    <message numerus="yes">
        <source>Best play, which always asks what tells most, takes %Ln turn(s):</source>
        <translation>
            <numerusform>每次都问最有用的问题，需要 %Ln 次：</numerusform>
        </translation>
    </message>
</context>
</TS>
