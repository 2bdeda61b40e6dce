<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>Badge</name>
    <message>
        <source>Fox</source>
        <translation>Renard</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Hibou</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Ours</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Lapin</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Grenouille</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>Lion</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Souris</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>Cochon</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Manchot</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Chien</translation>
    </message>
    <message>
        <source>Wolf</source>
        <translation>Loup</translation>
    </message>
    <message>
        <source>Shark</source>
        <translation>Requin</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Violet</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Turquoise</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rose</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Jaune</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
    </message>
</context>
<context>
    <name>BoardNotation</name>
    <message>
        <source>A size is columns by rows, such as 7x6, not &quot;%1&quot;.</source>
        <translation>Une taille s’écrit en colonnes par rangées, comme 7x6, et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>This version of Parlor does not know the variant &quot;%1&quot;.</source>
        <translation>Cette version de Parlor ne connaît pas la variante «&#xa0;%1&#xa0;».</translation>
    </message>
</context>
<context>
    <name>BoardRules</name>
    <message>
        <source>%1 is played on %2 only.</source>
        <translation>La variante «&#xa0;%1&#xa0;» se joue uniquement en %2.</translation>
    </message>
    <message>
        <source>%1 is played on boards from %2 to %3.</source>
        <translation>La variante «&#xa0;%1&#xa0;» se joue sur des grilles de %2 à %3.</translation>
    </message>
    <message>
        <source>The game is already over.</source>
        <translation>La partie est déjà terminée.</translation>
    </message>
    <message>
        <source>%1 has no such move.</source>
        <translation>Ce coup n’existe pas dans la variante «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The board has no column %1.</source>
        <translation>La grille n’a pas de colonne %1.</translation>
    </message>
    <message>
        <source>You have no disc at the bottom of column %1.</source>
        <translation>Vous n’avez pas de pion en bas de la colonne %1.</translation>
    </message>
    <message>
        <source>Column %1 is full.</source>
        <translation>La colonne %1 est pleine.</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>&quot;%1&quot; is not one card.</source>
        <translation>«&#xa0;%1&#xa0;» ne désigne pas une seule carte.</translation>
    </message>
</context>
<context>
    <name>CardCollection</name>
    <message>
        <source>There is no room for %1: a hand holds five cards.</source>
        <translation>Plus de place pour %1&#xa0;: une main compte cinq cartes.</translation>
    </message>
    <message>
        <source>%1 is not among the cards.</source>
        <translation>%1 ne fait pas partie des cartes.</translation>
    </message>
</context>
<context>
    <name>CardText</name>
    <message>
        <source>&quot;%1&quot; is not a card. Write cards like AS, 10h or Queen of Clubs.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une carte. Utilisez les abréviations anglaises&#xa0;: AS (as de pique), 10h (dix de cœur) ou QC (dame de trèfle).</translation>
    </message>
    <message>
        <source>A hand has 5 to 7 cards, not %1.</source>
        <translation>Une main compte de 5 à 7 cartes, et non %1.</translation>
    </message>
    <message>
        <source>%1 is there twice, and a deck has only one.</source>
        <translation>La carte %1 figure deux fois, or un paquet n’en contient qu’une.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a card. Bare numbers are not read, since their codes for the suits differ from file to file. Write cards like AS or 10h.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une carte. Les nombres seuls ne sont pas lus, car chaque fichier code les couleurs à sa façon. Écrivez les cartes comme AS ou 10h.</translation>
    </message>
    <message>
        <source>This line has groups of %1 and %2 cards. Give one or two hands of 5 to 7 cards, or one or two holdings and their board.</source>
        <translation>Cette ligne a des groupes de %1 et %2 cartes. Donnez une ou deux mains de 5 à 7 cartes, ou les cartes d’un ou deux joueurs et les cartes communes.</translation>
    </message>
</context>
<context>
    <name>ClassicRules</name>
    <message>
        <source>Classic</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>Take turns to drop a disc. Four in a line, in any direction, wins.</source>
        <translation>Lâchez un pion à tour de rôle. Alignez-en quatre, dans n’importe quel sens, pour gagner.</translation>
    </message>
    <message>
        <source>The players take turns to drop a disc into a column that is not full. Four or more in a line, across, upright or diagonal, wins. A full board with no line is a tie.</source>
        <translation>À tour de rôle, les joueurs lâchent un pion dans une colonne qui n’est pas pleine. Le premier qui en aligne quatre ou plus, à l’horizontale, à la verticale ou en diagonale, gagne. Si la grille est pleine sans alignement, la partie est nulle.</translation>
    </message>
</context>
<context>
    <name>CoachWords</name>
    <message>
        <source>Red</source>
        <comment>a player, as the subject of a sentence</comment>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Yellow</source>
        <comment>a player, as the subject of a sentence</comment>
        <translation>Jaune</translation>
    </message>
    <message>
        <source>A missed win</source>
        <translation>Une victoire manquée</translation>
    </message>
    <message>
        <source>A missed block</source>
        <translation>Un blocage manqué</translation>
    </message>
    <message>
        <source>Played under a threat</source>
        <translation>Joué sous une menace</translation>
    </message>
    <message>
        <source>Walked into a trap</source>
        <translation>Tombé dans un piège</translation>
    </message>
    <message>
        <source>A missed trap</source>
        <translation>Un piège manqué</translation>
    </message>
    <message>
        <source>A win slipped away</source>
        <translation>Une victoire envolée</translation>
    </message>
    <message>
        <source>A losing move</source>
        <translation>Un coup perdant</translation>
    </message>
    <message>
        <source>Gave way too soon</source>
        <translation>Cédé trop tôt</translation>
    </message>
    <message>
        <source>A doubtful move</source>
        <translation>Un coup douteux</translation>
    </message>
    <message>
        <source>The move: %1.</source>
        <translation>Le coup&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 could have won at once: a disc in column %2 finishes the marked line.</source>
        <translation>%1 pouvait gagner tout de suite&#xa0;: un pion en colonne %2 termine l’alignement marqué.</translation>
    </message>
    <message>
        <source>%1 could have won at once.</source>
        <translation>%1 pouvait gagner tout de suite.</translation>
    </message>
    <message>
        <source>%1 needs just one more disc, in column %2, and %3 did not block it.</source>
        <translation>Il ne manque à %1 qu’un pion, en colonne %2, et %3 n’a pas bloqué.</translation>
    </message>
    <message>
        <source>%1 was about to win, and %2 did not stop it.</source>
        <translation>%1 allait gagner, et %2 ne l’a pas empêché.</translation>
    </message>
    <message>
        <source>%1 played right under the cell that %2 needs. Now %2 can drop a disc on top and win.</source>
        <translation>%1 a joué juste sous la case dont %2 a besoin. %2 peut maintenant jouer dessus et gagner.</translation>
    </message>
    <message>
        <source>This lets %1 win at once.</source>
        <translation>Cela laisse %1 gagner tout de suite.</translation>
    </message>
    <message>
        <source>Now %1 can set a trap with a disc in column %2.</source>
        <translation>%1 peut maintenant tendre un piège avec un pion en colonne %2.</translation>
    </message>
    <message>
        <source>Now %1 can set a trap.</source>
        <translation>%1 peut maintenant tendre un piège.</translation>
    </message>
    <message>
        <source>%1 could have set a trap with a disc in column %2.</source>
        <translation>%1 pouvait tendre un piège avec un pion en colonne %2.</translation>
    </message>
    <message>
        <source>%1 could have set a trap.</source>
        <translation>%1 pouvait tendre un piège.</translation>
    </message>
    <message>
        <source>Better: %1. That wins.</source>
        <translation>Mieux&#xa0;: %1. Cela gagne.</translation>
    </message>
    <message>
        <source>Better, by an estimate: %1.</source>
        <translation>Mieux, par estimation&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Better: %1. That holds a draw.</source>
        <translation>Mieux&#xa0;: %1. Cela tient le nul.</translation>
    </message>
    <message>
        <source>Better: %1. That holds out longer.</source>
        <translation>Mieux&#xa0;: %1. Cela résiste plus longtemps.</translation>
    </message>
    <message>
        <source>The plan: %1 makes one threat after another, until the two marked ones come at once.</source>
        <translation>Le plan&#xa0;: %1 enchaîne les menaces, jusqu’à ce que les deux marquées arrivent ensemble.</translation>
    </message>
    <message>
        <source>The plan: %1 builds the marked line and waits. In the end, %2 has to play right under its last cell.</source>
        <translation>Le plan&#xa0;: %1 construit l’alignement marqué et attend. À la fin, %2 doit jouer juste sous sa dernière case.</translation>
    </message>
    <message>
        <source>The plan: %1 builds up two threats like the marked ones, and %2 can stop only one.</source>
        <translation>Le plan&#xa0;: %1 prépare deux menaces comme celles marquées, et %2 ne peut en parer qu’une.</translation>
    </message>
    <message>
        <source>The disc went right under a cell that %1 needs, so %2 can block it now.</source>
        <translation>Le pion est juste sous une case dont %1 a besoin&#xa0;: %2 peut maintenant la bloquer.</translation>
    </message>
    <message>
        <source>The ring marks the cell that mattered: %1 took it, and won with the line through it.</source>
        <translation>Le cercle marque la case clé&#xa0;: %1 l’a prise et a gagné avec l’alignement qui y passe.</translation>
    </message>
    <message>
        <source>That win is too far off to see at a glance, but you can watch it.</source>
        <translation>Ce gain est trop lointain pour se voir d’un coup d’œil, mais vous pouvez le regarder.</translation>
    </message>
    <message>
        <source>That stops the line that %1 was about to finish.</source>
        <translation>Cela arrête l’alignement que %1 allait terminer.</translation>
    </message>
    <message>
        <source>That keeps the cell that %1 needs out of reach.</source>
        <translation>La case dont %1 a besoin reste ainsi hors d’atteinte.</translation>
    </message>
    <message>
        <source>That leaves %1 no trap to set next.</source>
        <translation>Ainsi, %1 ne peut pas tendre de piège au prochain coup.</translation>
    </message>
    <message numerus="yes">
        <source>With perfect play %1 still wins, but needs %n move(s).</source>
        <translation>
            <numerusform>En jouant parfaitement, %1 gagne quand même, mais en %n coup.</numerusform>
            <numerusform>En jouant parfaitement, %1 gagne quand même, mais en %n coups.</numerusform>
        </translation>
    </message>
    <message>
        <source>Now %1 can hold a draw.</source>
        <translation>%1 peut maintenant tenir le nul.</translation>
    </message>
    <message>
        <source>The game is still open.</source>
        <translation>La partie reste ouverte.</translation>
    </message>
    <message>
        <source>That wins the game.</source>
        <translation>Cela gagne la partie.</translation>
    </message>
    <message numerus="yes">
        <source>Now %1 can force a win in %n move(s).</source>
        <translation>
            <numerusform>%1 peut maintenant forcer le gain en %n coup.</numerusform>
            <numerusform>%1 peut maintenant forcer le gain en %n coups.</numerusform>
        </translation>
    </message>
    <message>
        <source>Another hint says where.</source>
        <translation>Un autre indice dit où.</translation>
    </message>
    <message>
        <source>Look at columns %1 to %2. One more hint gives the move.</source>
        <translation>Regardez les colonnes %1 à %2. Un indice de plus donne le coup.</translation>
    </message>
    <message>
        <source>Look at the buttons below the board. One more hint gives the move.</source>
        <translation>Regardez les boutons sous la grille. Un indice de plus donne le coup.</translation>
    </message>
    <message>
        <source>Hint: %1 (%2)</source>
        <translation>Indice&#xa0;: %1 (%2)</translation>
    </message>
    <message>
        <source>Hint, by an estimate: %1 (%2)</source>
        <translation>Indice, par estimation&#xa0;: %1 (%2)</translation>
    </message>
    <message>
        <source>Before each move, look whether you can win at once.</source>
        <translation>Avant chaque coup, regardez si vous pouvez gagner tout de suite.</translation>
    </message>
    <message>
        <source>Before each move, look whether the other side is about to win.</source>
        <translation>Avant chaque coup, regardez si l’adversaire va gagner.</translation>
    </message>
    <message>
        <source>Before you drop a disc, look at the cell above it.</source>
        <translation>Avant de jouer un pion, regardez la case au-dessus.</translation>
    </message>
    <message>
        <source>Watch for cells where one disc makes two threats.</source>
        <translation>Guettez les cases où un pion crée deux menaces.</translation>
    </message>
    <message>
        <source>Play near the centre, where most lines cross, and count both sides&apos; threats.</source>
        <translation>Jouez près du centre, où se croisent le plus d’alignements, et comptez les menaces des deux camps.</translation>
    </message>
    <message>
        <source>This looks like a mistake, but the search could not prove it.</source>
        <translation>Cela ressemble à une erreur, mais la recherche n’a pas pu le prouver.</translation>
    </message>
    <message numerus="yes">
        <source>%1 was in trouble, but could have held out for %n move(s).</source>
        <translation>
            <numerusform>%1 était en difficulté, mais pouvait tenir %n coup.</numerusform>
            <numerusform>%1 était en difficulté, mais pouvait tenir %n coups.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 could still have held a draw.</source>
        <translation>%1 pouvait encore tenir le nul.</translation>
    </message>
    <message numerus="yes">
        <source>%1 could have forced a win in %n move(s).</source>
        <translation>
            <numerusform>%1 pouvait forcer le gain en %n coup.</numerusform>
            <numerusform>%1 pouvait forcer le gain en %n coups.</numerusform>
        </translation>
    </message>
    <message>
        <source>You can win right now. Look for a line that is nearly finished.</source>
        <translation>Vous pouvez gagner tout de suite. Cherchez un alignement presque fini.</translation>
    </message>
    <message>
        <source>%1 is about to win. Look for the line that you must stop.</source>
        <translation>%1 va gagner. Cherchez l’alignement à arrêter.</translation>
    </message>
    <message>
        <source>You can set a trap. Look for a move that leaves %1 no good reply.</source>
        <translation>Vous pouvez tendre un piège. Cherchez un coup qui laisse %1 sans bonne réponse.</translation>
    </message>
    <message>
        <source>%1 is about to set a trap. Look for a move that spoils it.</source>
        <translation>%1 va tendre un piège. Cherchez un coup qui le déjoue.</translation>
    </message>
    <message>
        <source>Look for a move that leaves you one disc short of a line.</source>
        <translation>Cherchez un coup qui vous met à un pion d’un alignement.</translation>
    </message>
    <message>
        <source>Look for the cells that %1 needs, and do not play under them.</source>
        <translation>Cherchez les cases dont %1 a besoin, et ne jouez pas dessous.</translation>
    </message>
    <message>
        <source>Look for a cell that many lines pass through.</source>
        <translation>Cherchez une case par où passent beaucoup d’alignements.</translation>
    </message>
    <message>
        <source>There is no quick trick here. Look for a move that gives nothing away.</source>
        <translation>Pas d’astuce rapide ici. Cherchez un coup qui ne concède rien.</translation>
    </message>
    <message>
        <source>That makes two ways to win, and only one can be blocked.</source>
        <translation>Cela fait deux façons de gagner, et on ne peut en bloquer qu’une.</translation>
    </message>
    <message>
        <source>That makes two winning cells, one on top of the other: blocking the lower one opens the upper.</source>
        <translation>Cela fait deux cases gagnantes superposées&#xa0;: bloquer celle du bas ouvre celle du haut.</translation>
    </message>
    <message>
        <source>After that, every reply loses.</source>
        <translation>Ensuite, toute réponse perd.</translation>
    </message>
    <message>
        <source>A disc in the ring could be part of %1 different lines, and the one that was played of only %2.</source>
        <translation>Un pion dans l’anneau pourrait faire partie de %1 alignements différents, et celui qui a été joué de %2 seulement.</translation>
    </message>
    <message numerus="yes">
        <source>Better: %1. With best play, that wins in %n move(s).</source>
        <translation>
            <numerusform>Mieux&#xa0;: %1. En jouant au mieux, cela gagne en %n coup.</numerusform>
            <numerusform>Mieux&#xa0;: %1. En jouant au mieux, cela gagne en %n coups.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ComputerRound</name>
    <message>
        <source>You said that %1 is too low and that %2 is too high, but no number lies between them.</source>
        <translation>Vous avez dit que %1 est trop petit et que %2 est trop grand, mais il n’y a aucun nombre entre les deux.</translation>
    </message>
    <message>
        <source>You said that %1 is too high, but the range starts at %1.</source>
        <translation>Vous avez dit que %1 est trop grand, mais l’intervalle commence à %1.</translation>
    </message>
    <message>
        <source>You said that %1 is too low, but the range ends at %1.</source>
        <translation>Vous avez dit que %1 est trop petit, mais l’intervalle s’arrête à %1.</translation>
    </message>
</context>
<context>
    <name>Connect4Records</name>
    <message>
        <source>Tie</source>
        <translation>Match nul</translation>
    </message>
    <message>
        <source>%1 (with help)</source>
        <translation>%1 (avec aide)</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagnées</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdues</translation>
    </message>
    <message>
        <source>Tied</source>
        <translation>Nulles</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Série</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>Record</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Avec aide</translation>
    </message>
    <message>
        <source>Finish a game of Connect Four, and its result appears here.</source>
        <translation>Terminez une partie de Puissance 4 pour voir ici son résultat.</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contre %2</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Vainqueur</translation>
    </message>
    <message>
        <source>Finished games</source>
        <translation>Parties terminées</translation>
    </message>
    <message>
        <source>Each finished game is kept, so that you can review it.</source>
        <translation>Chaque partie terminée est conservée pour que vous puissiez la revoir.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revoir</translation>
    </message>
    <message>
        <source>Connect Four, %1</source>
        <translation>Puissance 4, %1</translation>
    </message>
    <message>
        <source>Connect Four</source>
        <translation>Puissance 4</translation>
    </message>
    <message>
        <source>Finish a game, and your wins are counted here.</source>
        <translation>Terminez une partie pour compter ici vos victoires.</translation>
    </message>
</context>
<context>
    <name>Connect4Setup</name>
    <message>
        <source>Each person needs a name.</source>
        <translation>Chaque personne doit avoir un nom.</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>Un nom compte au plus %1 caractères.</translation>
    </message>
    <message>
        <source>The two players need different names.</source>
        <translation>Les deux joueurs doivent avoir des noms différents.</translation>
    </message>
</context>
<context>
    <name>Connect4Texts</name>
    <message>
        <source>The game is tied</source>
        <translation>Match nul</translation>
    </message>
    <message>
        <source>You win</source>
        <translation>Vous gagnez</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 gagne</translation>
    </message>
    <message>
        <source>A move plays on from here, End returns</source>
        <translation>Jouez pour repartir d’ici, Fin&#xa0;: revenir</translation>
    </message>
    <message>
        <source>O plays on from here, End returns</source>
        <translation>O&#xa0;: repartir d’ici, Fin&#xa0;: revenir</translation>
    </message>
    <message>
        <source>Space pauses, S makes one move</source>
        <translation>Espace&#xa0;: pause, S&#xa0;: un seul coup</translation>
    </message>
    <message>
        <source>Space resumes, S makes one move</source>
        <translation>Espace&#xa0;: reprendre, S&#xa0;: un seul coup</translation>
    </message>
    <message>
        <source>← → choose a column</source>
        <translation>← → choisir une colonne</translation>
    </message>
    <message>
        <source>No disc to pop: Space passes</source>
        <translation>Rien à retirer&#xa0;: Espace pour passer</translation>
    </message>
    <message>
        <source>← → choose, Space pops, = claims a draw</source>
        <translation>← → choisir, Espace&#xa0;: retirer, = match nul</translation>
    </message>
    <message>
        <source>← → choose a column, Space pops</source>
        <translation>← → choisir, Espace&#xa0;: retirer</translation>
    </message>
    <message>
        <source>← → choose, Space drops, ↓ pops</source>
        <translation>← → choisir, Espace&#xa0;: lâcher, ↓ retirer</translation>
    </message>
    <message>
        <source>← → choose, Space drops, L and R turn</source>
        <translation>← → choisir, Espace&#xa0;: lâcher, L/R&#xa0;: tourner</translation>
    </message>
    <message>
        <source>← → choose a column, Space drops</source>
        <translation>← → choisir, Espace&#xa0;: lâcher</translation>
    </message>
    <message>
        <source>The same position came up three times.</source>
        <translation>La même position est apparue trois fois.</translation>
    </message>
    <message>
        <source>The board is full.</source>
        <translation>La grille est pleine.</translation>
    </message>
    <message>
        <source>Congratulations, you win!</source>
        <translation>Bravo, vous gagnez&#xa0;!</translation>
    </message>
    <message>
        <source>Congratulations, %1 wins!</source>
        <translation>Bravo, %1 gagne&#xa0;!</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Parties gagnées</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Played: %1 · tied: %2</source>
        <translation>Jouées&#xa0;: %1 · nulles&#xa0;: %2</translation>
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
        <translation>## Touches

- **← →** choisissent une colonne, et **Espace** ou **Entrée** y joue. Un clic, ou le chiffre ou la lettre de la colonne, fait les deux à la fois.
- **↓** retire le pion du bas de la colonne choisie. Vous pouvez aussi cliquer sur votre pion du bas, ou taper **P** puis la colonne.
- **L** et **R** tournent la grille à gauche et à droite, **=** réclame le match nul, **-** passe le tour et **%1** remplit la grille en Pop 10.
- **%2** donne un indice, et **%3** active ou désactive l’analyse.
- **Page préc.**, **Page suiv.**, **Début** et **Fin** parcourent les coups. Jouez un coup, ou appuyez sur **O**, pour repartir de la position affichée.
- **M** montre l’erreur suivante, et **T** vous permet de retenter ce coup.
- Quand deux ordinateurs jouent, **Espace** met en pause et **S** joue un seul coup.
- **Maj** avec **↑ ↓** fait lire une colonne par le lecteur d’écran.

</translation>
    </message>
    <message>
        <source>%1 is thinking…</source>
        <translation>%1 réfléchit…</translation>
    </message>
    <message>
        <source>Drop the disc back in</source>
        <translation>Remettez le pion en jeu</translation>
    </message>
    <message>
        <source>%1, drop the disc back in</source>
        <translation>%1, remettez le pion en jeu</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>À vous de jouer</translation>
    </message>
    <message>
        <source>%1&apos;s turn</source>
        <translation>À %1 de jouer</translation>
    </message>
    <message>
        <source>Record: %1 won · %2 lost · %3 tied</source>
        <translation>Victoires&#xa0;: %1 · défaites&#xa0;: %2 · nuls&#xa0;: %3</translation>
    </message>
    <message>
        <source>The game is too long to go on</source>
        <translation>La partie est trop longue</translation>
    </message>
    <message>
        <source>Take a move back, or start a new game</source>
        <translation>Annulez un coup ou commencez une nouvelle partie</translation>
    </message>
    <message>
        <source>Enter plays again, M reviews the game</source>
        <translation>Entrée&#xa0;: rejouer, M&#xa0;: revoir</translation>
    </message>
    <message>
        <source>Good try! Congratulations to %1.</source>
        <translation>Bien essayé&#xa0;! Bravo à %1.</translation>
    </message>
    <message>
        <source>## The review

After a game, **M** goes through your mistakes and says why each was one. A cross marks the mistake, a dotted ring a better move, and a small disc a cell that would finish a line. **W** plays out the forced win. **T** lets you try another move and says whether it is right; the game stays as it was. **Esc** closes the review. Mistakes from the classic game come back on the Puzzles page.

A hint comes in three steps: what to look for, where, and the move. **%1** marks both sides&apos; threats.

</source>
        <translation>## La revue

Après une partie, **M** parcourt vos erreurs et explique chacune. Une croix marque l’erreur, un cercle pointillé un meilleur coup, et un petit pion une case qui terminerait un alignement. **W** déroule le gain forcé. **T** vous laisse essayer un autre coup et dit s’il est juste&#xa0;; la partie reste telle quelle. **Échap** ferme la revue. Les erreurs du jeu classique reviennent sur la page Problèmes.

Un indice vient en trois étapes&#xa0;: quoi chercher, où, puis le coup. **%1** marque les menaces des deux camps.

</translation>
    </message>
    <message>
        <source>## Analysis

&quot;Win in 5&quot; counts the winner&apos;s moves with best play on both sides. A verdict marked ≈ is an estimate. Where the top level cannot be sure of every move, it is called Expert instead of Perfect. In the move list, ? marks a mistake and ?? a grave one.

A player who uses undo, a hint, the threats or analysis is marked as helped in Records. The Edit menu copies and pastes a game as its moves, such as 4453.

</source>
        <translation>## Analyse

«&#xa0;Gain en 5&#xa0;» compte les coups du vainqueur si les deux camps jouent au mieux. Un verdict marqué ≈ est une estimation. Là où le plus haut niveau ne peut être sûr de chaque coup, il s’appelle Expert au lieu de Parfait. Dans la liste des coups, «&#xa0;?&#xa0;» signale une erreur et «&#xa0;??&#xa0;» une erreur grave.

Qui annule un coup ou utilise un indice, les menaces ou l’analyse porte la mention «&#xa0;avec aide&#xa0;» dans le palmarès. Le menu Édition copie et colle une partie sous la forme de ses coups, par exemple 4453.

</translation>
    </message>
    <message>
        <source>## Games from elsewhere

**Paste game** also reads 4 4 5 3, a list in brackets, letters (ddec), cells (d1 d2 e1 c1), numbered moves and a solver site&apos;s link.

**Set up a position**, in the Edit menu, lets you click discs in, in any order. Parlor finds drops that lead there, or says why there are none. The review leaves those moves out.

</source>
        <translation>## Parties venues d’ailleurs

**Coller une partie** lit aussi 4 4 5 3, une liste entre crochets, des lettres (ddec), des cases (d1 d2 e1 c1), des coups numérotés et le lien d’un site de résolution.

**Composer une position**, dans le menu Édition, permet de placer les pions d’un clic, dans n’importe quel ordre. Parlor trouve des coups qui y mènent, ou dit pourquoi il n’y en a pas. La revue de la partie ignore ces coups.

</translation>
    </message>
    <message>
        <source>Enter plays the next rung, M reviews the game</source>
        <translation>Entrée&#xa0;: échelon suivant, M&#xa0;: revoir</translation>
    </message>
    <message>
        <source>Pop Out has an exact search too, which looks 21 moves ahead, counting both players&apos;. On 7x6 the first player can always win, and Expert does.

</source>
        <translation>Pop Out a aussi sa recherche exacte, qui voit 21 coups à l’avance, ceux des deux joueurs compris. Sur 7x6, qui commence peut toujours gagner, et Expert y parvient.

</translation>
    </message>
</context>
<context>
    <name>DealOrder</name>
    <message>
        <source>The number of hands must be a whole number from 1 to %1, not &quot;%2&quot;.</source>
        <translation>Le nombre de mains doit être un entier de 1 à %1, et non «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>A seed is a whole number from 0 to 2^64 - 1, such as 1721, not &quot;%1&quot;. Leave it empty for a new one.</source>
        <translation>Une graine est un entier de 0 à 2^64 - 1, comme 1721, et non «&#xa0;%1&#xa0;». Laissez le champ vide pour en obtenir une nouvelle.</translation>
    </message>
</context>
<context>
    <name>Deck</name>
    <message>
        <source>The deck is empty.</source>
        <translation>Le paquet est vide.</translation>
    </message>
</context>
<context>
    <name>DeckSetup</name>
    <message>
        <source>Standard deck</source>
        <translation>Paquet normal</translation>
    </message>
    <message>
        <source>Short deck</source>
        <translation>Paquet court</translation>
    </message>
    <message>
        <source>One joker</source>
        <translation>Un joker</translation>
    </message>
    <message>
        <source>Two jokers</source>
        <translation>Deux jokers</translation>
    </message>
    <message>
        <source>Deuces wild</source>
        <translation>Les 2 en jokers</translation>
    </message>
    <message>
        <source>%1 cannot be both known to be in the hand and dead.</source>
        <translation>%1 ne peut pas être à la fois en main et hors jeu.</translation>
    </message>
    <message>
        <source>%1 is not in the short deck, which begins at the sixes.</source>
        <translation>%1 n’est pas dans le paquet court, qui commence aux six.</translation>
    </message>
    <message>
        <source>A deck with wild cards deals hands of 5 cards, not %1.</source>
        <translation>Avec des jokers, une main a 5 cartes, et non %1.</translation>
    </message>
    <message>
        <source>%1 cards are known, but a hand has only %2.</source>
        <translation>%1 cartes sont connues, mais une main n’en a que %2.</translation>
    </message>
    <message>
        <source>Too few cards are left: the deck has %1, and a hand needs %2.</source>
        <translation>Il reste trop peu de cartes&#xa0;: le paquet en a %1, et il en faut %2 pour une main.</translation>
    </message>
    <message>
        <source>%1, holding %2</source>
        <translation>%1, avec %2 en main</translation>
    </message>
    <message>
        <source>%1, without %2</source>
        <translation>%1, sans %2</translation>
    </message>
</context>
<context>
    <name>Diagram</name>
    <message>
        <source>no</source>
        <translation>non</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>oui</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>%1 already exists.</source>
        <translation>%1 existe déjà.</translation>
    </message>
    <message>
        <source>&amp;Replace it</source>
        <translation>Le &amp;remplacer</translation>
    </message>
</context>
<context>
    <name>DrawOutcomes</name>
    <message>
        <source>%1: %2, or exactly %3 in %4</source>
        <translation>%1&#xa0;: %2, soit exactement %3 sur %4</translation>
    </message>
</context>
<context>
    <name>EquityEntries</name>
    <message>
        <source>%1: %2</source>
        <extracomment>A field&apos;s name, and what is wrong in it.</extracomment>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Board</source>
        <comment>poker</comment>
        <extracomment>Poker: the cards that all players share.</extracomment>
        <translation>Tableau</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Joueur %1</translation>
    </message>
    <message>
        <source>Dead cards</source>
        <translation>Cartes mortes</translation>
    </message>
    <message>
        <source>One more card is needed.</source>
        <translation>Il manque une carte.</translation>
    </message>
</context>
<context>
    <name>EquityWords</name>
    <message>
        <source>exact</source>
        <translation>exacte</translation>
    </message>
    <message>
        <source>simulated, ±%1</source>
        <translation>simulée, ±%1</translation>
    </message>
    <message>
        <source>%1 is ahead with %2</source>
        <translation>%1 mène avec %2</translation>
    </message>
    <message>
        <source>%1 is ahead with about %2</source>
        <translation>%1 mène avec environ %2</translation>
    </message>
    <message>
        <source>The lead is shared</source>
        <translation>Égalité en tête</translation>
    </message>
    <message>
        <source>Too close to tell</source>
        <translation>Trop serré pour trancher</translation>
    </message>
    <message>
        <source>Give the board three cards to see which next cards change the lead.</source>
        <translation>Mettez trois cartes au tableau pour voir quelles cartes changent le favori.</translation>
    </message>
    <message>
        <source>The board is complete: no card is to come.</source>
        <translation>Le tableau est complet&#xa0;: il ne reste aucune carte à venir.</translation>
    </message>
    <message>
        <source>%1 stays ahead whichever card comes next.</source>
        <translation>%1 reste en tête quelle que soit la carte suivante.</translation>
    </message>
    <message numerus="yes">
        <source>%1 loses the lead with %n of the %2 cards that can come next.</source>
        <translation>
            <numerusform>%1 perd la tête avec %n des %2 cartes qui peuvent sortir.</numerusform>
            <numerusform>%1 perd la tête avec %n des %2 cartes qui peuvent sortir.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has no outs: no next card gives them the lead.</source>
        <translation>%1 n’a pas d’outs&#xa0;: aucune carte ne le met en tête.</translation>
    </message>
    <message numerus="yes">
        <source>%1 leads or draws level with %n of the %2 cards that can come next.</source>
        <translation>
            <numerusform>%1 mène ou égalise avec %n des %2 cartes qui peuvent sortir.</numerusform>
            <numerusform>%1 mène ou égalise avec %n des %2 cartes qui peuvent sortir.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 takes the lead with %n of the %2 cards that can come next.</source>
        <translation>
            <numerusform>%1 prend la tête avec %n des %2 cartes qui peuvent sortir.</numerusform>
            <numerusform>%1 prend la tête avec %n des %2 cartes qui peuvent sortir.</numerusform>
        </translation>
    </message>
    <message>
        <source>The equity of %1 as the board came: %2</source>
        <translation>L’équité de %1 au fil du tableau&#xa0;: %2</translation>
    </message>
    <message>
        <source>How often %1 (blue) and %2 (grey) end with each hand.</source>
        <translation>Les mains finales de %1 (bleu) et de %2 (gris).</translation>
    </message>
    <message>
        <source>%1 pays %2 into a pot of %3, so needs %4 of it, and has %5. This holds if nobody bets again.</source>
        <translation>%1 met %2 dans un pot de %3&#xa0;: il lui en faut %4, et il en a %5. Cela vaut si personne ne mise plus.</translation>
    </message>
    <message>
        <source>A call breaks even.</source>
        <translation>Suivre ne gagne ni ne perd.</translation>
    </message>
    <message>
        <source>A call pays: it gains %1 on average.</source>
        <translation>Suivre rapporte %1 en moyenne.</translation>
    </message>
    <message>
        <source>A call does not pay: it loses %1 on average.</source>
        <translation>Suivre fait perdre %1 en moyenne.</translation>
    </message>
</context>
<context>
    <name>FairnessTest</name>
    <message>
        <source>Too few hands to judge</source>
        <translation>Trop peu de mains pour juger</translation>
    </message>
    <message>
        <source>The deal looks fair</source>
        <translation>La donne semble équitable</translation>
    </message>
    <message>
        <source>The deal looks a little unusual</source>
        <translation>La donne semble un peu inhabituelle</translation>
    </message>
    <message>
        <source>The deal does not look fair</source>
        <translation>La donne ne semble pas équitable</translation>
    </message>
    <message>
        <source>The deal looks too even</source>
        <translation>La donne semble trop régulière</translation>
    </message>
    <message>
        <source>χ² = %1, df = %2</source>
        <extracomment>df stands for degrees of freedom.</extracomment>
        <translation>χ² = %1, ddl = %2</translation>
    </message>
    <message>
        <source>a test of fairness needs more</source>
        <translation>il en faut plus pour tester l’équité</translation>
    </message>
    <message>
        <source>chance alone strays this far less than once in 1,000 (%1)</source>
        <translation>le hasard dévie autant moins d’une fois sur 1&#xa0;000 (%1)</translation>
    </message>
    <message>
        <source>chance alone comes this close less than once in 1,000 (%1)</source>
        <translation>le hasard tombe aussi près moins d’une fois sur 1&#xa0;000 (%1)</translation>
    </message>
    <message>
        <source>chance alone strays this far %1 of the time (%2)</source>
        <translation>le hasard dévie autant dans %1 des cas (%2)</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1&#xa0;: %2.</translation>
    </message>
</context>
<context>
    <name>FinalHand</name>
    <message>
        <source>Low pair</source>
        <translation>Petite paire</translation>
    </message>
    <message>
        <source>Jacks or better</source>
        <translation>Valets ou mieux</translation>
    </message>
    <message>
        <source>Four 5s to kings</source>
        <translation>Carré de 5 à K</translation>
    </message>
    <message>
        <source>Four 2s to 4s</source>
        <translation>Carré de 2 à 4</translation>
    </message>
    <message>
        <source>Four aces</source>
        <translation>Carré d’as</translation>
    </message>
    <message>
        <source>Tens or better</source>
        <translation>Dix ou mieux</translation>
    </message>
    <message>
        <source>Four 2s–4s + A–4</source>
        <translation>Carré 2–4 + A–4</translation>
    </message>
    <message>
        <source>Four aces + 2–4</source>
        <translation>Carré d’as + 2–4</translation>
    </message>
    <message>
        <source>Natural royal</source>
        <translation>Royale naturelle</translation>
    </message>
    <message>
        <source>Wild royal</source>
        <translation>Royale à joker</translation>
    </message>
    <message>
        <source>Four deuces</source>
        <translation>Quatre deux</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Rien</translation>
    </message>
    <message>
        <source>Kings or better</source>
        <translation>Rois ou mieux</translation>
    </message>
</context>
<context>
    <name>FiveInARowRules</name>
    <message>
        <source>Five-in-a-Row</source>
        <translation>Cinq en ligne</translation>
    </message>
    <message>
        <source>The two side columns start full, and their discs count. Five in a line wins.</source>
        <translation>Les deux colonnes latérales sont déjà pleines, et leurs pions comptent. Alignez-en cinq pour gagner.</translation>
    </message>
    <message>
        <source>The board has nine columns, and the outer two start full of alternating discs. Five in a line wins, and the side discs count.</source>
        <translation>La grille a neuf colonnes&#xa0;; celles des deux bords sont remplies dès le départ de pions alternés. Il faut aligner cinq pions pour gagner, et ceux des bords comptent.</translation>
    </message>
</context>
<context>
    <name>GravityRules</name>
    <message>
        <source>Gravity Wins</source>
        <translation>Gravité</translation>
    </message>
    <message>
        <source>Drop a disc, or turn the board on its side and let all discs fall. Four in a line wins.</source>
        <translation>Lâchez un pion, ou tournez la grille pour les faire tous tomber. Alignez-en quatre pour gagner.</translation>
    </message>
    <message>
        <source>These are Parlor&apos;s own rules for the rotating board. Instead of dropping a disc, you may give the board a quarter turn to the left or right, and all discs fall. You cannot turn an empty board, or straight after another turn. If a turn makes lines for both players, the one who turned wins; if for one player, that player. A full board with no line is a tie.</source>
        <translation>Ces règles de la grille pivotante sont propres à Parlor. Au lieu de lâcher un pion, vous pouvez tourner la grille d’un quart de tour à gauche ou à droite, et tous les pions tombent. On ne peut pas tourner une grille vide, ni juste après une autre rotation. Si une rotation crée un alignement pour les deux joueurs, celui qui a tourné gagne&#xa0;; si elle en crée pour un seul, c’est lui qui gagne. Si la grille est pleine sans alignement, la partie est nulle.</translation>
    </message>
    <message>
        <source>The board cannot be turned twice in a row.</source>
        <translation>On ne peut pas tourner la grille deux fois de suite.</translation>
    </message>
    <message>
        <source>An empty board cannot be turned.</source>
        <translation>On ne peut pas tourner une grille vide.</translation>
    </message>
</context>
<context>
    <name>GuessRecords</name>
    <message>
        <source>%1 to %2</source>
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>Guesses taken</source>
        <translation>Nombre d’essais</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Intervalle</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Fewest</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>Best possible average</source>
        <translation>Moyenne optimale</translation>
    </message>
    <message>
        <source>Guess the computer&apos;s number, and your best count appears here.</source>
        <translation>Devinez le nombre de l’ordinateur pour voir ici votre meilleur résultat.</translation>
    </message>
    <message>
        <source>Found</source>
        <comment>how many numbers</comment>
        <translation>Trouvés</translation>
    </message>
    <message>
        <source>Best play</source>
        <translation>Jeu parfait</translation>
    </message>
    <message>
        <source>Guesses ahead of best play</source>
        <translation>Essais de moins que le jeu parfait</translation>
    </message>
    <message>
        <source>Guess the number, %1</source>
        <translation>Nombre mystère, %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln guess(es)</source>
        <translation>
            <numerusform>%Ln essai</numerusform>
            <numerusform>%Ln essais</numerusform>
        </translation>
    </message>
    <message>
        <source>Guess the number</source>
        <translation>Nombre mystère</translation>
    </message>
    <message>
        <source>How few guesses do you need?</source>
        <translation>En combien d’essais trouverez-vous&#xa0;?</translation>
    </message>
</context>
<context>
    <name>GuessWording</name>
    <message>
        <source>Enter plays again, Backspace takes an answer back</source>
        <translation>Entrée&#xa0;: rejouer, Retour arrière&#xa0;: annuler une réponse</translation>
    </message>
    <message>
        <source>Enter plays again</source>
        <translation>Entrée&#xa0;: rejouer</translation>
    </message>
    <message>
        <source>Think of a number from %1 to %2</source>
        <translation>Pensez à un nombre de %1 à %2</translation>
    </message>
    <message>
        <source>Guess my number, from %1 to %2</source>
        <translation>Devinez mon nombre, de %1 à %2</translation>
    </message>
    <message>
        <source>Type a number, Enter guesses</source>
        <translation>Tapez un nombre, puis Entrée</translation>
    </message>
    <message>
        <source>What is your first guess?</source>
        <translation>Votre premier essai&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>You got it in %n guess(es)!</source>
        <translation>
            <numerusform>Vous avez trouvé en %n essai&#xa0;!</numerusform>
            <numerusform>Vous avez trouvé en %n essais&#xa0;!</numerusform>
        </translation>
    </message>
    <message>
        <source>Yes, it is %1!</source>
        <translation>Oui, c’est %1&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>Always guessing the middle finds this number in %n guess(es).</source>
        <translation>
            <numerusform>En visant toujours le milieu, on trouve ce nombre en %n essai.</numerusform>
            <numerusform>En visant toujours le milieu, on trouve ce nombre en %n essais.</numerusform>
        </translation>
    </message>
    <message>
        <source>Is it %1?</source>
        <translation>Est-ce %1&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>I will need at most %n guess(es).</source>
        <translation>
            <numerusform>Il me faudra au plus %n essai.</numerusform>
            <numerusform>Il me faudra au plus %n essais.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>at most %n</source>
        <translation>
            <numerusform>%n au plus</numerusform>
            <numerusform>%n au plus</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>I got it in %n guess(es)!</source>
        <translation>
            <numerusform>J’ai trouvé en %n essai&#xa0;!</numerusform>
            <numerusform>J’ai trouvé en %n essais&#xa0;!</numerusform>
        </translation>
    </message>
    <message>
        <source>Your number is %1</source>
        <translation>Votre nombre est %1</translation>
    </message>
    <message>
        <source>Your answers conflict</source>
        <translation>Vos réponses se contredisent</translation>
    </message>
    <message>
        <source>That cannot be</source>
        <translation>C’est impossible</translation>
    </message>
    <message>
        <source>Y yes, N no, Backspace goes back</source>
        <translation>O oui, N non, Retour arrière&#xa0;: annuler</translation>
    </message>
    <message>
        <source>Is it greater than %1?</source>
        <translation>Est-il plus grand que %1&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>You may tell up to %n lie(s). I will find your number all the same.</source>
        <translation>
            <numerusform>Vous avez droit à %n mensonge. Je trouverai quand même votre nombre.</numerusform>
            <numerusform>Vous avez droit à %n mensonges. Je trouverai quand même votre nombre.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %n in all</source>
        <translation>
            <numerusform>environ %n en tout</numerusform>
            <numerusform>environ %n en tout</numerusform>
        </translation>
    </message>
    <message>
        <source>You told no lie.</source>
        <translation>Vous n’avez pas menti.</translation>
    </message>
    <message numerus="yes">
        <source>You lied in answer(s) %1.</source>
        <translation>
            <numerusform>Vous avez menti à la question %1.</numerusform>
            <numerusform>Vous avez menti aux questions %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>More lies than we agreed</source>
        <translation>Plus de mensonges que convenu</translation>
    </message>
    <message numerus="yes">
        <source>That takes %n lie(s)</source>
        <translation>
            <numerusform>Cela suppose %n mensonge</numerusform>
            <numerusform>Cela suppose %n mensonges</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>I got it in %n question(s)!</source>
        <translation>
            <numerusform>J’ai trouvé en %n question&#xa0;!</numerusform>
            <numerusform>J’ai trouvé en %n questions&#xa0;!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s) out of 3.</source>
        <translation>
            <numerusform>%n étoile sur 3.</numerusform>
            <numerusform>%n étoiles sur 3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>3 stars for %n or fewer</source>
        <translation>
            <numerusform>3 étoiles en %n ou moins</numerusform>
            <numerusform>3 étoiles en %n ou moins</numerusform>
        </translation>
    </message>
    <message>
        <source>Higher!</source>
        <translation>C’est plus&#xa0;!</translation>
    </message>
    <message>
        <source>Lower!</source>
        <translation>C’est moins&#xa0;!</translation>
    </message>
    <message>
        <source>My number is higher than %1.</source>
        <translation>Mon nombre est plus grand que %1.</translation>
    </message>
    <message>
        <source>My number is lower than %1.</source>
        <translation>Mon nombre est plus petit que %1.</translation>
    </message>
    <message>
        <source>↑ higher, ↓ lower, C correct, Backspace goes back</source>
        <translation>↑ plus, ↓ moins, C correct, Retour arrière&#xa0;: annuler</translation>
    </message>
</context>
<context>
    <name>HandLog</name>
    <message>
        <source>Cannot save %1: the log would take about %2, and the disk has %3 free. Deal fewer hands.</source>
        <translation>Impossible d’enregistrer %1&#xa0;: le journal occuperait environ %2, et il reste %3 sur le disque. Distribuez moins de mains.</translation>
    </message>
    <message>
        <source>%1 was not saved, as saving was stopped.</source>
        <translation>Le fichier %1 n’a pas été enregistré, car l’opération a été arrêtée.</translation>
    </message>
    <message>
        <source>This hand has %1 cards, but the file&apos;s first has %2.</source>
        <translation>Cette main compte %1 cartes, mais la première du fichier en compte %2.</translation>
    </message>
    <message>
        <source>%1 holds no poker hands. %2</source>
        <translation>%1 ne contient aucune main de poker. %2</translation>
    </message>
    <message>
        <source>Line %1 was left out: %2</source>
        <translation>Ligne %1 ignorée&#xa0;: %2</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>et %1 de plus</translation>
    </message>
    <message>
        <source>Line %1 was left out too.</source>
        <translation>La ligne %1 a aussi été ignorée.</translation>
    </message>
    <message>
        <source>Lines %1 were left out too.</source>
        <translation>Les lignes %1 ont aussi été ignorées.</translation>
    </message>
</context>
<context>
    <name>HeadsUpStrategy</name>
    <message>
        <source>%1 is not a strategy that this version of Parlor trained.</source>
        <translation>%1 n’est pas une stratégie entraînée par cette version de Parlor.</translation>
    </message>
    <message>
        <source>%1 is damaged: it has the wrong length for a strategy.</source>
        <translation>Le fichier %1 est endommagé&#xa0;: sa taille n’est pas celle d’une stratégie.</translation>
    </message>
</context>
<context>
    <name>HoldWords</name>
    <message>
        <source>no gap</source>
        <translation>sans trou</translation>
    </message>
    <message numerus="yes">
        <source>%n gap(s)</source>
        <translation>
            <numerusform>%n trou</numerusform>
            <numerusform>%n trous</numerusform>
        </translation>
    </message>
    <message>
        <source>high cards: %1</source>
        <translation>cartes hautes&#xa0;: %1</translation>
    </message>
    <message>
        <source>With no deuce</source>
        <translation>Sans deux</translation>
    </message>
    <message numerus="yes">
        <source>With %n deuce(s)</source>
        <translation>
            <numerusform>Avec %n deux</numerusform>
            <numerusform>Avec %n deux</numerusform>
        </translation>
    </message>
    <message>
        <source>Without the joker</source>
        <translation>Sans le joker</translation>
    </message>
    <message>
        <source>With the joker</source>
        <translation>Avec le joker</translation>
    </message>
    <message>
        <source>Keep the first line that your hand has, and within a list, the first that fits.</source>
        <translation>Gardez la première ligne que contient votre main et, dans une liste, le premier élément qui convient.</translation>
    </message>
    <message>
        <source>Wild cards are always kept, and count among a line&apos;s cards.</source>
        <translation>Les jokers se gardent toujours et comptent parmi les cartes de la ligne.</translation>
    </message>
    <message>
        <source>High cards are %1.</source>
        <translation>Les cartes hautes sont %1.</translation>
    </message>
    <message>
        <source>five new cards</source>
        <translation>cinq nouvelles cartes</translation>
    </message>
    <message>
        <source>Draw five new cards</source>
        <translation>Tirez cinq nouvelles cartes</translation>
    </message>
    <message>
        <source>Keep %1</source>
        <translation>Gardez %1</translation>
    </message>
    <message>
        <source>%1: %2, which is worth %3, the same as %4.</source>
        <extracomment>The advice, its reason, its expected payout, and another hold.</extracomment>
        <translation>%1&#xa0;: %2. Cela vaut %3, tout comme %4.</translation>
    </message>
    <message>
        <source>%1: %2, which is worth %3 against %4 for your choice, %5.</source>
        <extracomment>The advice, its reason, its expected payout, and the payout and name of another hold.</extracomment>
        <translation>%1&#xa0;: %2. Cela vaut %3, contre %4 pour votre choix, %5.</translation>
    </message>
    <message>
        <source>%1: %2, which is worth %3 against %4 for %5.</source>
        <translation>%1&#xa0;: %2. Cela vaut %3, contre %4 pour %5.</translation>
    </message>
    <message>
        <source>only the joker</source>
        <translation>le joker seul</translation>
    </message>
    <message>
        <source>only the deuce</source>
        <translation>le deux seul</translation>
    </message>
    <message>
        <source>only the deuces</source>
        <translation>les deux seuls</translation>
    </message>
    <message>
        <source>all five cards</source>
        <translation>les cinq cartes</translation>
    </message>
    <message>
        <source>a pair</source>
        <translation>une paire</translation>
    </message>
    <message>
        <source>three of a kind</source>
        <translation>un brelan</translation>
    </message>
    <message>
        <source>four of a kind</source>
        <translation>un carré</translation>
    </message>
    <message>
        <source>a low pair</source>
        <translation>une petite paire</translation>
    </message>
    <message>
        <source>a high pair</source>
        <translation>une paire haute</translation>
    </message>
    <message>
        <source>two pair</source>
        <translation>une double paire</translation>
    </message>
    <message>
        <source>two to a royal flush</source>
        <translation>deux cartes de quinte royale</translation>
    </message>
    <message>
        <source>three to a royal flush</source>
        <translation>trois cartes de quinte royale</translation>
    </message>
    <message>
        <source>four to a royal flush</source>
        <translation>quatre cartes de quinte royale</translation>
    </message>
    <message>
        <source>three to a straight flush</source>
        <translation>trois cartes de quinte flush</translation>
    </message>
    <message>
        <source>four to a straight flush</source>
        <translation>quatre cartes de quinte flush</translation>
    </message>
    <message>
        <source>three to a flush</source>
        <translation>trois cartes de couleur</translation>
    </message>
    <message>
        <source>four to a flush</source>
        <translation>quatre cartes de couleur</translation>
    </message>
    <message>
        <source>four to an open straight</source>
        <translation>quatre cartes de quinte ouverte</translation>
    </message>
    <message>
        <source>four to an inside straight</source>
        <translation>quatre cartes de quinte à trou</translation>
    </message>
    <message>
        <source>three to a straight</source>
        <translation>trois cartes de quinte</translation>
    </message>
    <message>
        <source>four to a straight</source>
        <translation>quatre cartes de quinte</translation>
    </message>
    <message>
        <source>one high card</source>
        <translation>une carte haute</translation>
    </message>
    <message>
        <source>two unsuited high cards</source>
        <translation>deux cartes hautes dépareillées</translation>
    </message>
    <message>
        <source>three unsuited high cards</source>
        <translation>trois cartes hautes dépareillées</translation>
    </message>
    <message>
        <source>the joker and one card</source>
        <translation>le joker et une carte</translation>
    </message>
    <message>
        <source>one card beside the wild ones</source>
        <translation>une carte en plus des jokers</translation>
    </message>
    <message>
        <source>an unusual hold</source>
        <translation>un choix inhabituel</translation>
    </message>
    <message>
        <source>they pay as they are (%1)</source>
        <translation>elles rapportent déjà (%1)</translation>
    </message>
    <message>
        <source>1 of %1 cards makes it</source>
        <translation>1 carte sur %1 complète la main</translation>
    </message>
    <message>
        <source>%1 of %2 cards make it</source>
        <translation>%1 cartes sur %2 complètent la main</translation>
    </message>
    <message>
        <source>1 of %1 draws makes it</source>
        <translation>1 tirage sur %1 complète la main</translation>
    </message>
    <message>
        <source>%1 of %2 draws make it</source>
        <translation>%1 tirages sur %2 complètent la main</translation>
    </message>
    <message>
        <source>%1 of draws end in a paying hand</source>
        <translation>%1 des tirages donnent une main payante</translation>
    </message>
    <message>
        <source>every draw pays %1</source>
        <translation>chaque tirage rapporte %1</translation>
    </message>
    <message>
        <source>%1 is certain and %2 of draws pay more</source>
        <translation>un gain de %1 est assuré et %2 des tirages rapportent plus</translation>
    </message>
    <message>
        <source>A gap is a missing rank between the cards; with little room below, %1 counts as one gap and %2 as two.</source>
        <translation>Un trou est une valeur qui manque entre les cartes&#xa0;; faute de place en dessous, %1 compte pour un trou et %2 pour deux.</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %Ln other(s) pay too</source>
        <extracomment>%1 says how many cards or draws make the hand that is aimed at. The others make another paying hand.</extracomment>
        <translation>
            <numerusform>%1 et %Ln autre rapporte aussi</numerusform>
            <numerusform>%1 et %Ln autres rapportent aussi</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LabControls</name>
    <message>
        <source>Cards in a hand</source>
        <translation>Cartes par main</translation>
    </message>
    <message>
        <source>5 cards</source>
        <translation>5 cartes</translation>
    </message>
    <message>
        <source>7 cards</source>
        <translation>7 cartes</translation>
    </message>
    <message>
        <source>As in What if</source>
        <translation>Comme «&#xa0;Et si&#xa0;»</translation>
    </message>
    <message>
        <source>Deal %1 more</source>
        <translation>Distribuer %1 de plus</translation>
    </message>
</context>
<context>
    <name>LabReport</name>
    <message numerus="yes">
        <source>The page has no room for %n more column(s).</source>
        <translation>
            <numerusform>La place manque pour %n autre colonne.</numerusform>
            <numerusform>La place manque pour %n autres colonnes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LadderProgress</name>
    <message>
        <source>The ladder has no rung %1.</source>
        <translation>L’échelle n’a pas d’échelon %1.</translation>
    </message>
</context>
<context>
    <name>LadderTexts</name>
    <message>
        <source>Hardly looks at your discs</source>
        <translation>Regarde à peine vos pions</translation>
    </message>
    <message>
        <source>Often forgets to block</source>
        <translation>Oublie souvent de bloquer</translation>
    </message>
    <message>
        <source>Sometimes forgets to block</source>
        <translation>Oublie parfois de bloquer</translation>
    </message>
    <message>
        <source>Blocks, but overlooks diagonals</source>
        <translation>Bloque, mais rate des diagonales</translation>
    </message>
    <message>
        <source>Starts to see traps</source>
        <translation>Commence à voir les pièges</translation>
    </message>
    <message>
        <source>Sets traps, and sees most of yours</source>
        <translation>Tend des pièges et voit souvent les vôtres</translation>
    </message>
    <message>
        <source>Plans a few moves ahead</source>
        <translation>Prévoit quelques coups</translation>
    </message>
    <message>
        <source>Plans far ahead</source>
        <translation>Prévoit loin</translation>
    </message>
    <message>
        <source>Hardly ever slips</source>
        <translation>Ne se trompe presque jamais</translation>
    </message>
    <message>
        <source>Plays like the top level</source>
        <translation>Joue comme le meilleur niveau</translation>
    </message>
    <message>
        <source>Well played! To move up the ladder, win without undo, hints, threats or analysis.</source>
        <translation>Bien joué&#xa0;! Pour monter, gagnez sans annulation, indice, affichage des menaces ni analyse.</translation>
    </message>
    <message>
        <source>You have reached the top of the ladder!</source>
        <translation>Vous voilà en haut de l’échelle&#xa0;!</translation>
    </message>
    <message>
        <source>Up the ladder! Next is %1, on rung %2 of %3.</source>
        <translation>Vous montez&#xa0;! Au tour de %1, à l’échelon %2 sur %3.</translation>
    </message>
    <message>
        <source>## The ladder

Ten animals wait on the ladder, each a little stronger than the one below. **%1** shows how far you have climbed, and starts a game on any rung. Win without help, and you move up. A loss never moves you down.

</source>
        <translation>## L’échelle

Dix animaux attendent sur l’échelle, chacun un peu plus fort que celui du dessous. **%1** montre où vous en êtes et lance une partie à n’importe quel échelon. Gagnez sans aide pour monter. Une défaite ne fait jamais descendre.

</translation>
    </message>
</context>
<context>
    <name>LiarsRound</name>
    <message>
        <source>The liar&apos;s game takes a range of at most a billion numbers.</source>
        <translation>Le jeu du menteur accepte un intervalle d’un milliard de nombres au plus.</translation>
    </message>
</context>
<context>
    <name>LineReader</name>
    <message>
        <source>the line is longer than %1 characters.</source>
        <translation>la ligne dépasse %1 caractères.</translation>
    </message>
</context>
<context>
    <name>Matchup</name>
    <message>
        <source>There can be 2 to 6 players, not %1.</source>
        <translation>Il peut y avoir 2 à 6 joueurs, pas %1.</translation>
    </message>
    <message>
        <source>A board has 3, 4 or 5 cards, or none. This one has %1.</source>
        <translation>Un tableau a 3, 4 ou 5 cartes, ou aucune. Celui-ci en a %1.</translation>
    </message>
    <message>
        <source>So many cards are dead that too few are left to deal.</source>
        <translation>Il y a tant de cartes mortes qu’il en reste trop peu à distribuer.</translation>
    </message>
    <message>
        <source>The board and the dead cards leave no hand of this range, so there is no way to deal.</source>
        <translation>Le tableau et les cartes mortes ne laissent aucune main de cet éventail&#xa0;: aucune donne n’est possible.</translation>
    </message>
    <message>
        <source>These ranges leave no way to deal: two players would always need the same card.</source>
        <translation>Ces éventails ne permettent aucune donne&#xa0;: deux joueurs auraient toujours besoin de la même carte.</translation>
    </message>
    <message>
        <source>Player %1: %2</source>
        <translation>Joueur %1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>MoveVerdict</name>
    <message>
        <source>Draw</source>
        <translation>Nul</translation>
    </message>
    <message numerus="yes">
        <source>Win in %n</source>
        <translation>
            <numerusform>Gain en %n</numerusform>
            <numerusform>Gain en %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Loss in %n</source>
        <translation>
            <numerusform>Perte en %n</numerusform>
            <numerusform>Perte en %n</numerusform>
        </translation>
    </message>
    <message>
        <source>W%1</source>
        <comment>short for: Win in</comment>
        <translation>G%1</translation>
    </message>
    <message>
        <source>L%1</source>
        <comment>short for: Loss in</comment>
        <translation>P%1</translation>
    </message>
    <message>
        <source>%1 with best play on both sides. Score: %2.</source>
        <translation>%1 si les deux camps jouent au mieux. Score&#xa0;: %2.</translation>
    </message>
    <message>
        <source>An estimate: %1 points for the player to move, where 60 is a clear lead.</source>
        <translation>Estimation en points pour le joueur qui a le trait&#xa0;: %1 (60 est un net avantage).</translation>
    </message>
    <message>
        <source>An estimate: %1, as far as a short search can see.</source>
        <translation>Estimation&#xa0;: %1, d’après une courte recherche.</translation>
    </message>
    <message>
        <source>%1 with best play on both sides. This is exact.</source>
        <translation>%1 si les deux camps jouent au mieux. C’est exact.</translation>
    </message>
</context>
<context>
    <name>MoveWords</name>
    <message>
        <source>There are no moves. A game looks like 4453.</source>
        <translation>Il n’y a aucun coup. Une partie s’écrit par exemple 4453.</translation>
    </message>
    <message>
        <source>A game can have at most %1 moves.</source>
        <translation>Une partie compte au plus %1 coups.</translation>
    </message>
    <message>
        <source>This is not a move.</source>
        <translation>Ce n’est pas un coup.</translation>
    </message>
    <message>
        <source>A disc in this column lands in row %1.</source>
        <translation>Un pion dans cette colonne tombe en rangée %1.</translation>
    </message>
    <message>
        <source>Move %1, &quot;%2&quot;: %3</source>
        <translation>Coup %1, «&#xa0;%2&#xa0;»&#xa0;: %3</translation>
    </message>
</context>
<context>
    <name>NameList</name>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 et %2 de plus</translation>
    </message>
</context>
<context>
    <name>NodeField</name>
    <message>
        <source>A text can have up to %1 characters.</source>
        <translation>Un texte peut compter jusqu’à %1 caractères.</translation>
    </message>
</context>
<context>
    <name>NumberInput</name>
    <message>
        <source>&quot;%1&quot; is a fraction. Write whole numbers, with no dot.</source>
        <translation>«&#xa0;%1&#xa0;» est une fraction. Écrivez des nombres entiers, sans point.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre entier.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>There are no numbers. Give the two ends of the range, such as 1 100.</source>
        <translation>Il n’y a aucun nombre. Indiquez les deux bornes de l’intervalle, par exemple 1 100.</translation>
    </message>
    <message>
        <source>There is only one number, %1. Give both ends of the range.</source>
        <translation>Il n’y a qu’un nombre, %1. Indiquez les deux bornes de l’intervalle.</translation>
    </message>
    <message>
        <source>There are %1 numbers. Give only the two ends of the range.</source>
        <translation>Il y a %1 nombres. Indiquez seulement les deux bornes, sans espace entre les milliers.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could be one number or two. Put a space between the two ends.</source>
        <translation>«&#xa0;%1&#xa0;» peut désigner un nombre ou deux. Séparez les deux bornes par une espace.</translation>
    </message>
    <message>
        <source>%1 is too large: an end must fit in 64 bits.</source>
        <translation>%1 est trop grand&#xa0;: une borne doit tenir sur 64 bits.</translation>
    </message>
    <message>
        <source>Please give a whole number from %1 to %2.</source>
        <translation>Veuillez indiquer un nombre entier de %1 à %2.</translation>
    </message>
</context>
<context>
    <name>OwnTree</name>
    <message>
        <source>Your own tree is damaged, and has been set aside as %1. %2</source>
        <translation>Votre arbre est endommagé et a été mis de côté sous le nom %1. %2</translation>
    </message>
    <message>
        <source>Your tree is saved, but not among its earlier versions. %1</source>
        <translation>Votre arbre est enregistré, mais pas parmi ses versions antérieures. %1</translation>
    </message>
</context>
<context>
    <name>PastTournaments</name>
    <message>
        <source>%1, with Coach</source>
        <translation>%1, avec coach</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contre</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Vainqueur</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>Mains</translation>
    </message>
    <message>
        <source>Tournaments</source>
        <translation>Tournois</translation>
    </message>
    <message>
        <source>At five-card draw, choose New table and then Tournament. Your places appear here.</source>
        <translation>Au poker fermé, choisissez Nouvelle table, puis Tournoi. Vos places apparaîtront ici.</translation>
    </message>
</context>
<context>
    <name>PayTable</name>
    <message>
        <source>&quot;%1&quot; is not a pay table. Give its short name, as %2, or all its pays, as %3, each from 0 to %4.</source>
        <translation>« %1 » n’est pas une table de gains. Donnez son nom court, comme %2, ou tous ses gains, comme %3, chacun de 0 à %4.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no paying hand of %2. These are: %3.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une main payante de %2. Les voici&#xa0;: %3.</translation>
    </message>
    <message>
        <source>The pay of %1 is given twice.</source>
        <translation>Le gain de %1 est donné deux fois.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; gives no pay. Write %2=N, with a whole number from 0 to %3.</source>
        <translation>«&#xa0;%1&#xa0;» ne donne pas de gain. Écrivez %2=N, avec un entier de 0 à %3.</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>There is not enough memory for so large a picture. Save it as a PDF.</source>
        <translation>La mémoire ne suffit pas pour une image aussi grande. Enregistrez-la en PDF.</translation>
    </message>
    <message>
        <source>Save as PNG or PDF</source>
        <translation>Enregistrer en PNG ou PDF</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>Images PNG (*.png)</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>Documents PDF (*.pdf)</translation>
    </message>
</context>
<context>
    <name>PlayerName</name>
    <message>
        <source>Random</source>
        <translation>Hasard</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>Fort</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>Parfait</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Expert</translation>
    </message>
    <message>
        <source>Random 2</source>
        <translation>Hasard 2</translation>
    </message>
    <message>
        <source>Easy 2</source>
        <translation>Facile 2</translation>
    </message>
    <message>
        <source>Medium 2</source>
        <translation>Moyen 2</translation>
    </message>
    <message>
        <source>Strong 2</source>
        <translation>Fort 2</translation>
    </message>
    <message>
        <source>Perfect 2</source>
        <translation>Parfait 2</translation>
    </message>
    <message>
        <source>Expert 2</source>
        <translation>Expert 2</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Vous</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Souris</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Grenouille</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Lapin</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Manchot</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Chien</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Ours</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Renard</translation>
    </message>
    <message>
        <source>Wolf</source>
        <translation>Loup</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Hibou</translation>
    </message>
    <message>
        <source>Mouse 2</source>
        <translation>Souris 2</translation>
    </message>
    <message>
        <source>Frog 2</source>
        <translation>Grenouille 2</translation>
    </message>
    <message>
        <source>Rabbit 2</source>
        <translation>Lapin 2</translation>
    </message>
    <message>
        <source>Penguin 2</source>
        <translation>Manchot 2</translation>
    </message>
    <message>
        <source>Cat 2</source>
        <translation>Chat 2</translation>
    </message>
    <message>
        <source>Dog 2</source>
        <translation>Chien 2</translation>
    </message>
    <message>
        <source>Bear 2</source>
        <translation>Ours 2</translation>
    </message>
    <message>
        <source>Fox 2</source>
        <translation>Renard 2</translation>
    </message>
    <message>
        <source>Wolf 2</source>
        <translation>Loup 2</translation>
    </message>
    <message>
        <source>Owl 2</source>
        <translation>Hibou 2</translation>
    </message>
</context>
<context>
    <name>PokerControls</name>
    <message>
        <source>&amp;Copy table</source>
        <translation>&amp;Copier le tableau</translation>
    </message>
</context>
<context>
    <name>PokerHand</name>
    <message>
        <source>The deck has too few cards for a hand.</source>
        <translation>Il reste trop peu de cartes dans le paquet pour une main.</translation>
    </message>
    <message>
        <source>An empty hand cannot be discarded.</source>
        <translation>Impossible d’écarter une main vide.</translation>
    </message>
    <message>
        <source>A hand needs five cards, not %1.</source>
        <translation>Une main doit compter cinq cartes, et non %1.</translation>
    </message>
</context>
<context>
    <name>PokerNames</name>
    <message>
        <source>High card</source>
        <translation>Carte haute</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Paire</translation>
    </message>
    <message>
        <source>Two pair</source>
        <translation>Double paire</translation>
    </message>
    <message>
        <source>Three of a kind</source>
        <translation>Brelan</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>Quinte</translation>
    </message>
    <message>
        <source>Flush</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>Full house</source>
        <translation>Full</translation>
    </message>
    <message>
        <source>Four of a kind</source>
        <translation>Carré</translation>
    </message>
    <message>
        <source>Straight flush</source>
        <translation>Quinte flush</translation>
    </message>
    <message>
        <source>Royal flush</source>
        <translation>Quinte royale</translation>
    </message>
    <message>
        <source>High card, %1</source>
        <translation>Carte haute&#xa0;: %1</translation>
    </message>
    <message>
        <source>Pair of %1</source>
        <translation>Paire %1</translation>
    </message>
    <message>
        <source>Two pair, %1 and %2</source>
        <translation>Double paire %1 et %2</translation>
    </message>
    <message>
        <source>Three %1</source>
        <translation>Brelan %1</translation>
    </message>
    <message>
        <source>Straight, %1 high</source>
        <translation>Quinte, hauteur %1</translation>
    </message>
    <message>
        <source>Flush, %1 high</source>
        <translation>Couleur, hauteur %1</translation>
    </message>
    <message>
        <source>Full house, %1 over %2</source>
        <translation>Full %1 et %2</translation>
    </message>
    <message>
        <source>Four %1</source>
        <translation>Carré %1</translation>
    </message>
    <message>
        <source>Straight flush, %1 high</source>
        <translation>Quinte flush, hauteur %1</translation>
    </message>
    <message>
        <source>%1 of clubs</source>
        <translation>%1 de trèfle</translation>
    </message>
    <message>
        <source>%1 of diamonds</source>
        <translation>%1 de carreau</translation>
    </message>
    <message>
        <source>%1 of hearts</source>
        <translation>%1 de cœur</translation>
    </message>
    <message>
        <source>%1 of spades</source>
        <translation>%1 de pique</translation>
    </message>
    <message>
        <source>two</source>
        <translation>deux</translation>
    </message>
    <message>
        <source>three</source>
        <translation>trois</translation>
    </message>
    <message>
        <source>four</source>
        <translation>quatre</translation>
    </message>
    <message>
        <source>five</source>
        <translation>cinq</translation>
    </message>
    <message>
        <source>six</source>
        <translation>six</translation>
    </message>
    <message>
        <source>seven</source>
        <translation>sept</translation>
    </message>
    <message>
        <source>eight</source>
        <translation>huit</translation>
    </message>
    <message>
        <source>nine</source>
        <translation>neuf</translation>
    </message>
    <message>
        <source>ten</source>
        <translation>dix</translation>
    </message>
    <message>
        <source>jack</source>
        <translation>valet</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>dame</translation>
    </message>
    <message>
        <source>king</source>
        <translation>roi</translation>
    </message>
    <message>
        <source>ace</source>
        <translation>as</translation>
    </message>
    <message>
        <source>twos</source>
        <translation>de deux</translation>
    </message>
    <message>
        <source>threes</source>
        <translation>de trois</translation>
    </message>
    <message>
        <source>fours</source>
        <translation>de quatre</translation>
    </message>
    <message>
        <source>fives</source>
        <translation>de cinq</translation>
    </message>
    <message>
        <source>sixes</source>
        <translation>de six</translation>
    </message>
    <message>
        <source>sevens</source>
        <translation>de sept</translation>
    </message>
    <message>
        <source>eights</source>
        <translation>de huit</translation>
    </message>
    <message>
        <source>nines</source>
        <translation>de neuf</translation>
    </message>
    <message>
        <source>tens</source>
        <translation>de dix</translation>
    </message>
    <message>
        <source>jacks</source>
        <translation>de valets</translation>
    </message>
    <message>
        <source>queens</source>
        <translation>de dames</translation>
    </message>
    <message>
        <source>kings</source>
        <translation>de rois</translation>
    </message>
    <message>
        <source>aces</source>
        <translation>d’as</translation>
    </message>
    <message>
        <source>Five of a kind</source>
        <translation>Cinq pareilles</translation>
    </message>
    <message>
        <source>joker</source>
        <translation>joker</translation>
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
        <translation>1 sur %1</translation>
    </message>
    <message>
        <source>1 hand</source>
        <translation>1 main</translation>
    </message>
    <message>
        <source>%1 hands</source>
        <translation>%1 mains</translation>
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
        <translation>Lâchez un pion, ou retirez l’un des vôtres de la rangée du bas. Alignez-en quatre pour gagner.</translation>
    </message>
    <message>
        <source>Instead of dropping a disc, you may pop one of your own out of the bottom of a column, and the rest fall. If a pop makes a line for both players, the one who popped wins; if only for the opponent, the opponent wins. On a full board you pop or claim a draw. The third occurrence of a position is a draw.</source>
        <translation>Au lieu de lâcher un pion, vous pouvez retirer l’un des vôtres du bas d’une colonne, et les autres descendent. Si un retrait crée un alignement pour les deux joueurs, celui qui a retiré le pion gagne&#xa0;; s’il n’en crée que pour l’adversaire, c’est l’adversaire qui gagne. Quand la grille est pleine, vous retirez un pion ou réclamez le match nul. Si une position apparaît pour la troisième fois, la partie est nulle.</translation>
    </message>
    <message>
        <source>A draw can be claimed only on a full board.</source>
        <translation>On ne peut réclamer le match nul que si la grille est pleine.</translation>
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
        <translation>Remplissez la grille, puis retirez vos pions. Gardez ceux qui étaient alignés&#xa0;; il en faut dix.</translation>
    </message>
    <message>
        <source>First the players fill the board, row by row; lines mean nothing yet. Then you pop one of your own discs out of the bottom row. If it stood in a line of four, you keep it and move again. If not, you drop it into another column, or into the same one if no other has room, and your turn ends. With no disc in the bottom row you pass. Ten kept discs win. The third occurrence of a position is a draw.</source>
        <translation>Les joueurs remplissent d’abord la grille, rangée par rangée&#xa0;; les alignements ne comptent pas encore. Ensuite, vous retirez l’un de vos pions de la rangée du bas. S’il faisait partie d’un alignement de quatre, vous le gardez et vous rejouez. Sinon, vous le lâchez dans une autre colonne, ou dans la même s’il n’y a pas de place ailleurs, et votre tour prend fin. Sans pion dans la rangée du bas, vous passez. Le premier qui a gardé dix pions gagne. Si une position apparaît pour la troisième fois, la partie est nulle.</translation>
    </message>
    <message>
        <source>Fill the lowest row first.</source>
        <translation>Remplissez d’abord la rangée la plus basse.</translation>
    </message>
    <message>
        <source>The board must be filled first.</source>
        <translation>Il faut d’abord remplir la grille.</translation>
    </message>
    <message>
        <source>First drop the disc in your hand.</source>
        <translation>Lâchez d’abord le pion que vous avez en main.</translation>
    </message>
    <message>
        <source>The disc must go into another column.</source>
        <translation>Le pion doit aller dans une autre colonne.</translation>
    </message>
    <message>
        <source>You have no disc in hand: pop one of yours out of the bottom row.</source>
        <translation>Vous n’avez pas de pion en main&#xa0;: retirez l’un des vôtres de la rangée du bas.</translation>
    </message>
    <message>
        <source>You can pass only with no disc in the bottom row.</source>
        <translation>Vous ne pouvez passer que si vous n’avez aucun pion dans la rangée du bas.</translation>
    </message>
</context>
<context>
    <name>PracticeRecords</name>
    <message>
        <source>What mistakes cost, in stakes</source>
        <translation>Coût des erreurs, en mises</translation>
    </message>
    <message>
        <source>Pay table</source>
        <translation>Table des gains</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>Mains</translation>
    </message>
    <message>
        <source>Best holds</source>
        <translation>Meilleurs choix</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Série</translation>
    </message>
    <message>
        <source>Cost in all</source>
        <translation>Coût total</translation>
    </message>
    <message>
        <source>Cost a hand</source>
        <translation>Par main</translation>
    </message>
    <message>
        <source>Practise on the Draw advisor page, and what your mistakes cost appears here.</source>
        <translation>Entraînez-vous sur la page Aide au tirage pour voir ici ce que coûtent vos erreurs.</translation>
    </message>
    <message>
        <source>Draw practice, %1</source>
        <translation>Entraînement, %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln best hold(s) in a row</source>
        <translation>
            <numerusform>%Ln bon choix de suite</numerusform>
            <numerusform>%Ln bons choix de suite</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PrintedBranch</name>
    <message>
        <source>Row %1, column %2 · cut along the dashes</source>
        <translation>Rangée %1, colonne %2 · découper selon les pointillés</translation>
    </message>
    <message>
        <source>A diagram holds at most %L1 answers. Print one branch, what is open, or the key.</source>
        <translation>Un diagramme contient au plus %L1 réponses. Imprimez une branche, ce qui est déplié ou la clé.</translation>
    </message>
    <message>
        <source>The letters are too small to read. Choose more pages, one branch, or the key.</source>
        <translation>Les lettres sont trop petites pour être lues. Choisissez plus de pages, une branche ou la clé.</translation>
    </message>
    <message>
        <source>The letters are %L1 points high.</source>
        <translation>Les lettres font %L1 points.</translation>
    </message>
    <message>
        <source>A printed key holds at most %L1 answers. Print one branch.</source>
        <translation>Une clé imprimée contient au plus %L1 réponses. Imprimez une branche.</translation>
    </message>
    <message>
        <source>A key needs at least one question.</source>
        <translation>Une clé demande au moins une question.</translation>
    </message>
</context>
<context>
    <name>PuzzleLesson</name>
    <message>
        <source>More lines pass through the centre column than through any other: 51 of the 69. A disc there helps you, and is in the other side&apos;s way.</source>
        <translation>La colonne centrale porte le plus d’alignements&#xa0;: 51 sur 69. Un pion y aide votre jeu et gêne l’adversaire.</translation>
    </message>
    <message>
        <source>Early in a game, ask first whether the centre is free to take. Here, too, only one move keeps the win.</source>
        <translation>En début de partie, voyez d’abord si le centre est à prendre. Ici aussi, un seul coup garde le gain.</translation>
    </message>
    <message>
        <source>The centre</source>
        <translation>Le centre</translation>
    </message>
    <message>
        <source>A threat is an empty cell that would finish a line. One threat can be blocked. Make two with one disc, and you win: that trap is called a fork.</source>
        <translation>Une menace est une case vide qui finirait un alignement. Une seule se bloque. Faites-en deux d’un pion et vous gagnez&#xa0;: ce piège est une fourchette.</translation>
    </message>
    <message>
        <source>Forks</source>
        <translation>Fourchettes</translation>
    </message>
    <message>
        <source>The other side can make forks too. Find theirs, and spoil it before it comes.</source>
        <translation>L’adversaire aussi fait des fourchettes. Trouvez la sienne et déjouez-la à temps.</translation>
    </message>
    <message>
        <source>A threat forces the reply. Use one to get a disc where you need it, and then make your fork.</source>
        <translation>Une menace force la réponse. Profitez-en pour placer un pion où il faut, puis faites votre fourchette.</translation>
    </message>
    <message>
        <source>A threat high in a column cannot be played yet. Whoever fills the cell under it opens it. Find the other side&apos;s threats, and stay out from under them.</source>
        <translation>Une menace en hauteur n’est pas encore jouable. Remplir la case dessous l’ouvre. Trouvez les menaces adverses et ne jouez pas dessous.</translation>
    </message>
    <message>
        <source>Under a threat</source>
        <translation>Sous une menace</translation>
    </message>
    <message>
        <source>Two threats on top of each other always win: blocking the lower one opens the upper.</source>
        <translation>Deux menaces superposées gagnent toujours&#xa0;: bloquer celle du bas ouvre celle du haut.</translation>
    </message>
    <message>
        <source>Nobody may skip a turn. Leave the other side only moves that go under your threat.</source>
        <translation>Nul ne peut passer son tour. Ne laissez à l’adversaire que des coups sous votre menace.</translation>
    </message>
    <message>
        <source>Count the rows from the bottom. When the board fills up, the player who began gets the odd rows. You began: make a threat on row 3 or 5, and wait.</source>
        <translation>Comptez les rangées depuis le bas. Quand la grille se remplit, les impaires vont à qui a commencé. C’est vous&#xa0;: menacez en rangée 3 ou 5, et attendez.</translation>
    </message>
    <message>
        <source>The second player gets the even rows, by always answering in the same column. You are second: make a threat on row 2, 4 or 6, and wait.</source>
        <translation>Le second joueur obtient les rangées paires en répondant toujours dans la même colonne. C’est vous&#xa0;: menacez en rangée 2, 4 ou 6, et attendez.</translation>
    </message>
    <message>
        <source>Odd and even threats</source>
        <translation>Pair et impair</translation>
    </message>
</context>
<context>
    <name>PuzzleProgress</name>
    <message>
        <source>It holds no ratings.</source>
        <translation>Elle ne contient aucun classement.</translation>
    </message>
</context>
<context>
    <name>PuzzleTexts</name>
    <message>
        <source>Making a puzzle…</source>
        <translation>Création d’un problème…</translation>
    </message>
    <message>
        <source>No mistake is due</source>
        <translation>Aucune erreur à revoir</translation>
    </message>
    <message>
        <source>Not that one</source>
        <translation>Pas celui-là</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Résolu&#xa0;!</translation>
    </message>
    <message>
        <source>The solution</source>
        <translation>La solution</translation>
    </message>
    <message>
        <source>Enter tries again</source>
        <translation>Entrée&#xa0;: réessayer</translation>
    </message>
    <message>
        <source>← → choose a column, Space drops</source>
        <translation>← → choisir, Espace&#xa0;: lâcher</translation>
    </message>
    <message>
        <source>Enter brings the next puzzle</source>
        <translation>Entrée&#xa0;: problème suivant</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>Watch how %1 wins</source>
        <translation>Voici comment %1 gagne</translation>
    </message>
    <message>
        <source>Right so far. Keep going.</source>
        <translation>Juste jusqu’ici. Continuez.</translation>
    </message>
    <message>
        <source>Rated puzzles</source>
        <translation>Problèmes classés</translation>
    </message>
    <message>
        <source>Puzzle of the day</source>
        <translation>Problème du jour</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>Vos erreurs</translation>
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
        <translation>## Problèmes

Chaque problème est une position de Puissance 4. «&#xa0;Gain en 3&#xa0;» veut dire avec votre troisième pion, quelle que soit la défense. Tout coup qui gagne aussi vite compte. Dans d’autres problèmes, un coup vous sauve de la défaite.

- Les **problèmes classés** suivent votre classement. Il monte quand vous en résolvez un du premier coup, et baisse après un mauvais coup ou un regard sur la solution. Un indice ou un problème passé ne le change pas.
- Le **problème du jour** est le même pour tous, et s’allonge du lundi au dimanche. Résolvez-le chaque jour pour garder votre série.
- **Vos erreurs** des parties classiques reviennent aussitôt, deux jours après leur résolution, puis une semaine plus tard. Celle que vous ratez revient le lendemain.
- Les quatre **leçons** enseignent chacune une idée en quelques problèmes.

La progression appartient à la personne qui joue.

## Touches

- **← →** choisissent une colonne, et **Espace** ou **Entrée** y joue. Un clic ou le chiffre de la colonne fait les deux.
- **%1** donne un indice en trois étapes, **W** montre la solution et **N** amène le problème suivant.
- **Tab** mène à la liste des problèmes et des leçons, et **Entrée** ramène à la grille.
</translation>
    </message>
    <message numerus="yes">
        <source>%1 to win in %n</source>
        <translation>
            <numerusform>%1 gagne en %n</numerusform>
            <numerusform>%1 gagne en %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Save %1</source>
        <translation>Sauvez %1</translation>
    </message>
    <message>
        <source>%1 to keep the win</source>
        <translation>%1 garde le gain</translation>
    </message>
    <message>
        <source>This is from a game of yours, where you played column %1. Find a better move.</source>
        <translation>Cela vient d’une de vos parties, où vous avez joué la colonne %1. Trouvez un meilleur coup.</translation>
    </message>
    <message>
        <source>Find the only move that saves you.</source>
        <translation>Trouvez le seul coup qui vous sauve.</translation>
    </message>
    <message>
        <source>One disc makes four in a line. Find it.</source>
        <translation>Un pion en aligne quatre. Trouvez-le.</translation>
    </message>
    <message numerus="yes">
        <source>Win with %n disc(s), whatever the defence.</source>
        <translation>
            <numerusform>Gagnez avec %n pion, quelle que soit la défense.</numerusform>
            <numerusform>Gagnez avec %n pions, quelle que soit la défense.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That does not win in %n move(s).</source>
        <translation>
            <numerusform>Cela ne gagne pas en %n coup.</numerusform>
            <numerusform>Cela ne gagne pas en %n coups.</numerusform>
        </translation>
    </message>
    <message>
        <source>That lets the win slip away.</source>
        <translation>Cela laisse échapper le gain.</translation>
    </message>
    <message>
        <source>After that, %1 can force a win.</source>
        <translation>Ensuite, %1 peut forcer le gain.</translation>
    </message>
    <message>
        <source>With best play from here, %1 wins.</source>
        <translation>En jouant au mieux à partir d’ici, %1 gagne.</translation>
    </message>
    <message>
        <source>That stops the line that %1 was about to finish.</source>
        <translation>Cela arrête l’alignement que %1 allait terminer.</translation>
    </message>
    <message>
        <source>That keeps the cell that %1 needs out of reach.</source>
        <translation>La case dont %1 a besoin reste ainsi hors d’atteinte.</translation>
    </message>
    <message numerus="yes">
        <source>The move from your game let %1 win in %n move(s). This one does not.</source>
        <translation>
            <numerusform>Le coup de votre partie laissait %1 gagner en %n coup. Pas celui-ci.</numerusform>
            <numerusform>Le coup de votre partie laissait %1 gagner en %n coups. Pas celui-ci.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After any other move, %1 wins within %n move(s).</source>
        <translation>
            <numerusform>Après tout autre coup, %1 gagne en %n coup au plus.</numerusform>
            <numerusform>Après tout autre coup, %1 gagne en %n coups au plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your rating: %1 (%2).</source>
        <translation>Votre classement&#xa0;: %1 (%2).</translation>
    </message>
    <message>
        <source>Solved in a row: %1, at best %2.</source>
        <translation>Résolus de suite&#xa0;: %1, record %2.</translation>
    </message>
    <message>
        <source>This one comes back on %1.</source>
        <translation>Celui-ci revient le %1.</translation>
    </message>
    <message>
        <source>You have learned this one. It will not come back.</source>
        <translation>Vous le maîtrisez. Il ne reviendra pas.</translation>
    </message>
    <message numerus="yes">
        <source>Your streak: %n day(s). There is a new puzzle tomorrow.</source>
        <translation>
            <numerusform>Votre série&#xa0;: %n jour. Un nouveau problème vous attend demain.</numerusform>
            <numerusform>Votre série&#xa0;: %n jours. Un nouveau problème vous attend demain.</numerusform>
        </translation>
    </message>
    <message>
        <source>That was the last puzzle of this lesson.</source>
        <translation>C’était le dernier problème de cette leçon.</translation>
    </message>
    <message>
        <source>Finish a game of classic Connect Four, and your mistakes come back here as puzzles.</source>
        <translation>Terminez une partie classique, et vos erreurs reviendront ici en problèmes.</translation>
    </message>
    <message>
        <source>The next one comes back on %1.</source>
        <translation>La prochaine revient le %1.</translation>
    </message>
    <message>
        <source>Find a better move</source>
        <translation>Trouvez un meilleur coup</translation>
    </message>
</context>
<context>
    <name>QuestionsRecords</name>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Série</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>Record</translation>
    </message>
    <message>
        <source>Play a round of 20 Questions, and the score appears here.</source>
        <translation>Jouez aux 20 questions pour voir ici le score.</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objet</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Question</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>Remembered replies</source>
        <translation>Réponses mémorisées</translation>
    </message>
    <message>
        <source>Forget all…</source>
        <translation>Tout effacer…</translation>
    </message>
    <message>
        <source>Forget all remembered replies?</source>
        <translation>Effacer toutes les réponses mémorisées&#xa0;?</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>My tree</source>
        <translation>Mon arbre</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Monde</translation>
    </message>
    <message>
        <source>You guess</source>
        <translation>À vous</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagnées</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdues</translation>
    </message>
    <message>
        <source>Most like</source>
        <translation>Ressemble à</translation>
    </message>
    <message>
        <source>Taught on</source>
        <translation>Appris le</translation>
    </message>
    <message>
        <source>Taught to the World</source>
        <translation>Appris au Monde</translation>
    </message>
    <message>
        <source>Think of something that the World does not know, and it learns it.</source>
        <translation>Pensez à une chose que le Monde ignore, et il l’apprendra.</translation>
    </message>
    <message>
        <source>Forget…</source>
        <translation>Effacer…</translation>
    </message>
    <message>
        <source>Forget “%1”?</source>
        <translation>Effacer «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>You can teach it again at any time.</source>
        <translation>Vous pourrez le lui réapprendre à tout moment.</translation>
    </message>
    <message>
        <source>The computer remembers the replies that it did not expect.</source>
        <translation>L’ordinateur mémorise les réponses qu’il n’attendait pas.</translation>
    </message>
    <message>
        <source>The question tree and the taught things stay as they are.</source>
        <translation>L’arbre de questions et les choses apprises restent tels quels.</translation>
    </message>
    <message>
        <source>20 Questions, %1</source>
        <translation>20 questions, %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s)</source>
        <translation>
            <numerusform>%Ln question</numerusform>
            <numerusform>%Ln questions</numerusform>
        </translation>
    </message>
    <message>
        <source>20 Questions</source>
        <translation>20 questions</translation>
    </message>
    <message>
        <source>Think of something that the computer cannot guess.</source>
        <translation>Pensez à quelque chose que l’ordinateur ne trouvera pas.</translation>
    </message>
</context>
<context>
    <name>QuestionsWording</name>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>Probably</source>
        <translation>Probable</translation>
    </message>
    <message>
        <source>Don&apos;t know</source>
        <translation>Je ne sais pas</translation>
    </message>
    <message>
        <source>Probably not</source>
        <translation>Improbable</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>Y</source>
        <comment>the key for yes</comment>
        <translation>O</translation>
    </message>
    <message>
        <source>P</source>
        <comment>the key for probably</comment>
        <translation>P</translation>
    </message>
    <message>
        <source>D</source>
        <comment>the key for don&apos;t know</comment>
        <translation>J</translation>
    </message>
    <message>
        <source>U</source>
        <comment>the key for probably not (unlikely)</comment>
        <translation>I</translation>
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
        <translation>fr</translation>
    </message>
    <message>
        <source>Usually</source>
        <translation>En général</translation>
    </message>
    <message>
        <source>It depends</source>
        <translation>Ça dépend</translation>
    </message>
    <message>
        <source>Seldom</source>
        <translation>Rarement</translation>
    </message>
    <message>
        <source>Are they %1?</source>
        <translation>Est-ce que ce sont %1&#xa0;?</translation>
    </message>
    <message>
        <source>Is it %1?</source>
        <translation>Est-ce %1&#xa0;?</translation>
    </message>
    <message>
        <source>Is it “%1”?</source>
        <translation>Est-ce «&#xa0;%1&#xa0;»&#xa0;?</translation>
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
        <translation>%1 (%2&#xa0;: %3)</translation>
    </message>
</context>
<context>
    <name>RangeText</name>
    <message>
        <source>The two ends of &quot;%1&quot; do not match. Write 22-55, A2s-A5s or T9s-65s.</source>
        <translation>Les deux bouts de «&#xa0;%1&#xa0;» ne vont pas ensemble. Écrivez 22-55, A2s-A5s ou T9s-65s.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a hand or a range. Write parts like AhKh, QQ+, AJs, 22-55 or random, with commas between them.</source>
        <translation>«&#xa0;%1&#xa0;» n’est ni une main ni un éventail. Écrivez par exemple AhKh, QQ+, AJs, 22-55 ou random, séparés par des virgules.</translation>
    </message>
    <message>
        <source>There is no hand yet. Give two cards like AhKh, or a range like QQ+,AK.</source>
        <translation>Il n’y a pas encore de main. Donnez deux cartes comme AhKh, ou un éventail comme QQ+,AK.</translation>
    </message>
</context>
<context>
    <name>Rebuild</name>
    <message>
        <source>This branch is too large to rebuild at once. Choose a part of it.</source>
        <translation>Cette branche est trop grande pour être refaite d’un coup. Choisissez-en une partie.</translation>
    </message>
</context>
<context>
    <name>RecordsFile</name>
    <message>
        <source>Cannot use the records in %1: %2.</source>
        <translation>Impossible d’utiliser le palmarès dans %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The records in %1 come from a newer version of Parlor, and are left untouched. Today&apos;s results last only until you quit.</source>
        <translation>Le palmarès dans %1 provient d’une version plus récente de Parlor et reste intact. Les résultats d’aujourd’hui seront perdus quand vous quitterez.</translation>
    </message>
    <message>
        <source>The records in %1 are damaged, and cannot be set aside: %2.</source>
        <translation>Le palmarès dans %1 est endommagé et ne peut pas être mis de côté&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The records were damaged, so Parlor has started new ones. The old file is kept as %1.</source>
        <translation>Le palmarès était endommagé&#xa0;: Parlor en a commencé un nouveau. L’ancien fichier est conservé sous le nom %1.</translation>
    </message>
</context>
<context>
    <name>Replacement</name>
    <message>
        <source>“%1” would grow past %2 characters.</source>
        <translation>«&#xa0;%1&#xa0;» dépasserait %2 caractères.</translation>
    </message>
    <message>
        <source>The tree would be too large for a file.</source>
        <translation>L’arbre serait trop grand pour un fichier.</translation>
    </message>
    <message>
        <source>Nothing would be left of “%1”. Type what should replace it.</source>
        <translation>Il ne resterait rien de «&#xa0;%1&#xa0;». Saisissez le texte de remplacement.</translation>
    </message>
</context>
<context>
    <name>ReviewTexts</name>
    <message>
        <source>Watch how %1 wins</source>
        <translation>Voici comment %1 gagne</translation>
    </message>
    <message>
        <source>Find a better move</source>
        <translation>Trouvez un meilleur coup</translation>
    </message>
    <message>
        <source>Not that one</source>
        <translation>Pas celui-là</translation>
    </message>
    <message>
        <source>That is right</source>
        <translation>C’est juste</translation>
    </message>
    <message>
        <source>The game in short</source>
        <translation>La partie en bref</translation>
    </message>
    <message>
        <source>← → choose a column, Space plays</source>
        <translation>← → choisir, Espace&#xa0;: jouer</translation>
    </message>
    <message>
        <source>Enter tries again, M goes on</source>
        <translation>Entrée&#xa0;: réessayer, M&#xa0;: suite</translation>
    </message>
    <message>
        <source>Enter goes on, O plays on from here</source>
        <translation>Entrée&#xa0;: suite, O&#xa0;: repartir d’ici</translation>
    </message>
    <message>
        <source>Enter plays again, Esc closes the review</source>
        <translation>Entrée&#xa0;: rejouer, Échap&#xa0;: fermer</translation>
    </message>
    <message>
        <source>W shows it, T tries again, Enter goes on</source>
        <translation>W&#xa0;: montrer, T&#xa0;: réessayer, Entrée&#xa0;: suite</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>Review</source>
        <comment>noun</comment>
        <translation>Revue</translation>
    </message>
    <message>
        <source>Mistake %1 of %2</source>
        <translation>Erreur %1 sur %2</translation>
    </message>
    <message>
        <source>move %1</source>
        <translation>coup %1</translation>
    </message>
    <message>
        <source>This is the board before the mistake. What should %1 play?</source>
        <translation>Voici la grille avant l’erreur. Que doit jouer %1&#xa0;?</translation>
    </message>
    <message>
        <source>Checking the move…</source>
        <translation>Vérification du coup…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>Revoir la partie</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Erreur suivante</translation>
    </message>
    <message>
        <source>Reviewing the game…</source>
        <translation>Revue de la partie…</translation>
    </message>
    <message>
        <source>Move %1 decided the game. See why.</source>
        <translation>Le coup %1 a décidé de la partie. Voyez pourquoi.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) to learn from.</source>
        <translation>
            <numerusform>%n coup instructif.</numerusform>
            <numerusform>%n coups instructifs.</numerusform>
        </translation>
    </message>
    <message>
        <source>No mistake to go through.</source>
        <translation>Aucune erreur à parcourir.</translation>
    </message>
    <message>
        <source>This move decided the game.</source>
        <translation>Ce coup a décidé de la partie.</translation>
    </message>
    <message>
        <source>This is what the mistake allows, even if %1 defends as long as possible.</source>
        <translation>Voici ce que permet l’erreur, même si %1 résiste le plus longtemps possible.</translation>
    </message>
    <message>
        <source>This is what the better move brings, even if %1 defends as long as possible.</source>
        <translation>Voici ce qu’apporte le meilleur coup, même si %1 résiste le plus longtemps possible.</translation>
    </message>
    <message>
        <source>That is the move from the game.</source>
        <translation>C’est le coup de la partie.</translation>
    </message>
    <message>
        <source>The review found no mistake.</source>
        <translation>La revue n’a relevé aucune erreur.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Move %1 by %2 decided the game.</source>
        <translation>Le coup %1 de %2 a décidé de la partie.</translation>
    </message>
    <message>
        <source>On this board %1 can force a win from the very start, and never let it go.</source>
        <translation>Sur cette grille, %1 peut forcer le gain dès le début, et ne l’a jamais lâché.</translation>
    </message>
    <message>
        <source>You can practise on the Puzzles page.</source>
        <translation>Vous pouvez vous entraîner à la page Problèmes.</translation>
    </message>
    <message>
        <source>Move %1 let %2 finish it.</source>
        <translation>Le coup %1 a permis à %2 de conclure.</translation>
    </message>
</context>
<context>
    <name>SafeSave</name>
    <message>
        <source>Cannot save %1: %2.</source>
        <translation>Impossible d’enregistrer %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Cannot back up %1: %2.</source>
        <translation>Impossible de créer une copie de secours de %1&#xa0;: %2.</translation>
    </message>
</context>
<context>
    <name>SavedConnect4Game</name>
    <message>
        <source>Player %1</source>
        <translation>Joueur %1</translation>
    </message>
</context>
<context>
    <name>ShallowGrower</name>
    <message>
        <source>Is it %1?</source>
        <translation>Est-ce «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
</context>
<context>
    <name>SharkWords</name>
    <message>
        <source>Before the draw you folded %1 of the %2 hands that cost something to play.</source>
        <translation>Avant le tirage, vous avez couché %1 des %2 mains qu’il fallait payer.</translation>
    </message>
    <message>
        <source>You play almost anything, so your hand is often weak.</source>
        <translation>Vous jouez presque tout&#xa0;: votre main est donc souvent faible.</translation>
    </message>
    <message>
        <source>When you stay in, I expect a good hand.</source>
        <translation>Quand vous restez, je m’attends à une bonne main.</translation>
    </message>
    <message>
        <source>Before the draw you raised in %1 of %2 hands.</source>
        <translation>Avant le tirage, vous avez relancé %1 fois en %2 mains.</translation>
    </message>
    <message>
        <source>You seldom raise, so I believe you when you do.</source>
        <translation>Vous relancez rarement&#xa0;: je vous crois quand vous le faites.</translation>
    </message>
    <message>
        <source>You raise so often that it tells me little.</source>
        <translation>Vous relancez si souvent que cela m’apprend peu.</translation>
    </message>
    <message>
        <source>After the draw you folded to a bet in %1 of %2 hands.</source>
        <translation>Après le tirage, vous avez cédé à une mise %1 fois en %2 mains.</translation>
    </message>
    <message>
        <source>You nearly always call, so it does not pay to bluff you.</source>
        <translation>Vous suivez presque toujours&#xa0;: vous bluffer ne paie pas.</translation>
    </message>
    <message>
        <source>You give up easily, so bluffs pay.</source>
        <translation>Vous abandonnez facilement&#xa0;: les bluffs paient.</translation>
    </message>
    <message>
        <source>Of %2 hands that you bet after the draw and then showed, %1 had no pair.</source>
        <translation>Sur %2 mains misées après le tirage puis montrées, sans paire&#xa0;: %1.</translation>
    </message>
    <message>
        <source>You hardly bluff, so I can fold when you bet.</source>
        <translation>Vous ne bluffez guère&#xa0;: je peux me coucher quand vous misez.</translation>
    </message>
    <message>
        <source>You bluff a lot, so it pays to call you.</source>
        <translation>Vous bluffez beaucoup&#xa0;: vous suivre est rentable.</translation>
    </message>
    <message>
        <source>That is too few to tell. Ask me again in a while.</source>
        <translation>C’est trop peu pour juger. Redemandez-moi plus tard.</translation>
    </message>
    <message>
        <source>What the Shark has noticed</source>
        <translation>Ce que le Requin a remarqué</translation>
    </message>
    <message numerus="yes">
        <source>I have watched you for %Ln hand(s).</source>
        <translation>
            <numerusform>Je vous observe depuis %Ln main.</numerusform>
            <numerusform>Je vous observe depuis %Ln mains.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>The table is larger than %1.</source>
        <translation>Le tableau dépasse %1.</translation>
    </message>
    <message>
        <source>This is a spreadsheet&apos;s own file. Save it as CSV, or copy its cells and paste them.</source>
        <translation>C’est le fichier propre à un tableur. Enregistrez-le en CSV, ou copiez ses cellules et collez-les.</translation>
    </message>
    <message>
        <source>a table may have at most %1 rows.</source>
        <translation>un tableau peut avoir au plus %1 lignes.</translation>
    </message>
    <message>
        <source>a table may have at most %1 columns.</source>
        <translation>un tableau peut avoir au plus %1 colonnes.</translation>
    </message>
    <message>
        <source>Cell %1 is not text. Save the table as CSV, in UTF-8.</source>
        <translation>La cellule %1 n’est pas du texte. Enregistrez le tableau en CSV, en UTF-8.</translation>
    </message>
    <message>
        <source>a table may have at most %1 different texts.</source>
        <translation>un tableau peut avoir au plus %1 textes différents.</translation>
    </message>
</context>
<context>
    <name>StoryParts</name>
    <message>
        <source>Won</source>
        <translation>Gagnées</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdues</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Série max.</translation>
    </message>
    <message>
        <source>Up for a win, down for a loss</source>
        <translation>Monte si l’on gagne, descend si l’on perd</translation>
    </message>
    <message numerus="yes">
        <source>%Ln win(s) in a row</source>
        <translation>
            <numerusform>%Ln victoire de suite</numerusform>
            <numerusform>%Ln victoires de suite</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TableCoachWords</name>
    <message>
        <source>This hand wins about %1 of the time, and a call needs %2.</source>
        <translation>Cette main gagne environ %1 du temps, et il faut %2 pour suivre.</translation>
    </message>
    <message>
        <source>The price looks fair, but such a hand wins little and can lose more.</source>
        <translation>Le prix semble juste, mais une telle main gagne peu et peut perdre plus.</translation>
    </message>
    <message>
        <source>This hand wins about %1 of the time, and a call needs only %2.</source>
        <translation>Cette main gagne environ %1 du temps, et %2 suffisent pour suivre.</translation>
    </message>
    <message>
        <source>The hand is behind, but others may fold, and a good draw wins more bets.</source>
        <translation>La main est derrière, mais d’autres peuvent se coucher, et un bon tirage rapporte plus.</translation>
    </message>
    <message>
        <source>This hand beats a bluff, and always folding it would make bluffs pay.</source>
        <translation>Cette main bat un bluff&#xa0;; la coucher toujours rendrait les bluffs rentables.</translation>
    </message>
    <message>
        <source>Staying in is free, and a bet would mostly be called by better hands.</source>
        <translation>Rester est gratuit, et une mise serait surtout suivie par de meilleures mains.</translation>
    </message>
    <message>
        <source>The hand is probably best, and a check lets the others bet into it.</source>
        <translation>La main est sans doute la meilleure, et dire parole incite les autres à miser.</translation>
    </message>
    <message>
        <source>This hand wins more than its share of pots, so a bigger pot pays.</source>
        <translation>Cette main gagne plus que sa part des pots&#xa0;: un pot plus gros est donc rentable.</translation>
    </message>
    <message>
        <source>A raise may win the pot now, and the draw can still help.</source>
        <translation>Une relance peut gagner le pot tout de suite, et le tirage peut encore aider.</translation>
    </message>
    <message>
        <source>This hand will hardly win a showdown, but a bluff may make the others fold.</source>
        <translation>Cette main ne gagnera guère à l’abattage, mais un bluff peut faire se coucher les autres.</translation>
    </message>
    <message>
        <source>A weaker hand may call, and a slightly better one may fold.</source>
        <translation>Une main plus faible peut suivre, et une main un peu meilleure peut se coucher.</translation>
    </message>
    <message>
        <source>Keep what you have made, and draw as many as you can to better it.</source>
        <translation>Gardez votre combinaison et échangez le reste pour l’améliorer.</translation>
    </message>
    <message>
        <source>Keeping a spare card hides what you hold.</source>
        <translation>Garder une carte de plus cache votre jeu.</translation>
    </message>
    <message>
        <source>One card can complete a straight or a flush.</source>
        <translation>Une carte peut compléter une quinte ou une couleur.</translation>
    </message>
    <message>
        <source>Nothing is made yet, and high cards make the best pairs.</source>
        <translation>Rien n’est encore fait, et les cartes hautes font les meilleures paires.</translation>
    </message>
    <message>
        <source>No card here is worth keeping.</source>
        <translation>Aucune carte ne vaut d’être gardée.</translation>
    </message>
    <message>
        <source>The hand is complete, and a draw could only spoil it.</source>
        <translation>La main est complète, et un tirage ne pourrait que la gâcher.</translation>
    </message>
    <message>
        <source>Standing pat makes the others fear a straight or better.</source>
        <translation>Rester servi fait craindre aux autres une quinte ou mieux.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” before the draw loses about %Ln chip(s) on average.</source>
        <translation>
            <numerusform>«&#xa0;%1&#xa0;» avant le tirage perd environ %Ln jeton en moyenne.</numerusform>
            <numerusform>«&#xa0;%1&#xa0;» avant le tirage perd environ %Ln jetons en moyenne.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” loses about %Ln chip(s) on average.</source>
        <translation>
            <numerusform>«&#xa0;%1&#xa0;» perd environ %Ln jeton en moyenne.</numerusform>
            <numerusform>«&#xa0;%1&#xa0;» perd environ %Ln jetons en moyenne.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” after the draw loses about %Ln chip(s) on average.</source>
        <translation>
            <numerusform>«&#xa0;%1&#xa0;» après le tirage perd environ %Ln jeton en moyenne.</numerusform>
            <numerusform>«&#xa0;%1&#xa0;» après le tirage perd environ %Ln jetons en moyenne.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TableInterpreter</name>
    <message>
        <source>Cell %1: %2</source>
        <translation>Cellule %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The table is empty.</source>
        <translation>Le tableau est vide.</translation>
    </message>
    <message>
        <source>the table has only one column. Part the cells with commas, semicolons or tabs.</source>
        <translation>le tableau n’a qu’une colonne. Séparez les cellules par des virgules, des points-virgules ou des tabulations.</translation>
    </message>
    <message>
        <source>the table must begin with a row of questions, one for each column.</source>
        <translation>le tableau doit commencer par une ligne de questions, une par colonne.</translation>
    </message>
    <message>
        <source>no thing follows the row of questions.</source>
        <translation>aucune chose ne suit la ligne des questions.</translation>
    </message>
    <message>
        <source>no column holds a different name for each thing. Add one.</source>
        <translation>aucune colonne ne donne un nom différent à chaque chose. Ajoutez-en une.</translation>
    </message>
    <message>
        <source>the questions run down the side. Transpose the table, so that each row is a thing.</source>
        <translation>les questions sont en colonne. Transposez le tableau pour que chaque ligne soit une chose.</translation>
    </message>
    <message>
        <source>The names are taken from column %1, though column %2 could hold them too.</source>
        <translation>Les noms sont pris dans la colonne %1, mais la colonne %2 pourrait aussi les contenir.</translation>
    </message>
    <message>
        <source>the thing has no name.</source>
        <translation>la chose n’a pas de nom.</translation>
    </message>
    <message>
        <source>“%1” is in row %2 too.</source>
        <translation>«&#xa0;%1&#xa0;» figure aussi à la ligne %2.</translation>
    </message>
    <message>
        <source>things times questions may be at most %1. Leave out columns with many values, like this one.</source>
        <translation>le nombre de choses fois celui des questions ne peut dépasser %1. Ignorez les colonnes aux valeurs nombreuses, comme celle-ci.</translation>
    </message>
    <message>
        <source>“%1” is taken for a thing, but has no replies.</source>
        <translation>«&#xa0;%1&#xa0;» est pris pour une chose, mais n’a aucune réponse.</translation>
    </message>
    <message>
        <source>Column %1 is left out, since it only numbers the rows.</source>
        <translation>La colonne %1 est ignorée, car elle ne fait que numéroter les lignes.</translation>
    </message>
    <message>
        <source>Column %1 is left out, since it has more than %2 different values.</source>
        <translation>La colonne %1 est ignorée, car elle a plus de %2 valeurs différentes.</translation>
    </message>
    <message>
        <source>“%1” has no question above it, in cell %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas de question au-dessus, dans la cellule %2.</translation>
    </message>
    <message>
        <source>column %1 has the same question.</source>
        <translation>la colonne %1 a la même question.</translation>
    </message>
    <message>
        <source>“%1” is neither yes nor no, so the column gives a question for each value.</source>
        <translation>«&#xa0;%1&#xa0;» n’est ni oui ni non&#xa0;: la colonne donne donc une question par valeur.</translation>
    </message>
    <message>
        <source>No column tells these apart: %1</source>
        <translation>Aucune colonne ne distingue&#xa0;: %1</translation>
    </message>
    <message>
        <source>Row %1 is skipped, since it does not look like a thing.</source>
        <translation>La ligne %1 est ignorée, car elle ne semble pas décrire une chose.</translation>
    </message>
</context>
<context>
    <name>TableReader</name>
    <message>
        <source>a quotation mark opens a cell, and none closes it.</source>
        <translation>un guillemet ouvre une cellule, et aucun ne la ferme.</translation>
    </message>
    <message>
        <source>the row is larger than %1, or a quotation mark in it is not closed.</source>
        <translation>la ligne dépasse %1, ou l’un de ses guillemets n’est pas fermé.</translation>
    </message>
</context>
<context>
    <name>TableStory</name>
    <message numerus="yes">
        <source>%Ln chip(s) in one hand</source>
        <translation>
            <numerusform>%Ln jeton en une main</numerusform>
            <numerusform>%Ln jetons en une main</numerusform>
        </translation>
    </message>
    <message>
        <source>Five-card draw</source>
        <translation>Poker fermé</translation>
    </message>
    <message>
        <source>Play a hand, and see how your chips grow.</source>
        <translation>Jouez une main et regardez grandir votre pile de jetons.</translation>
    </message>
    <message>
        <source>Chips</source>
        <translation>Jetons</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>Mains</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagnées</translation>
    </message>
    <message>
        <source>Chips won, hand by hand</source>
        <translation>Jetons gagnés, main par main</translation>
    </message>
    <message>
        <source>Five-card draw, %1, table of %2</source>
        <translation>Poker fermé, %1, table de %2</translation>
    </message>
    <message>
        <source>Tournaments</source>
        <translation>Tournois</translation>
    </message>
    <message>
        <source>Up for a win, down for a loss</source>
        <translation>Monte si l’on gagne, descend si l’on perd</translation>
    </message>
</context>
<context>
    <name>TableWords</name>
    <message>
        <source>Expert</source>
        <translation>Expert</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Vous</translation>
    </message>
    <message>
        <source>All in</source>
        <translation>Tapis</translation>
    </message>
    <message>
        <source>%1 · won %2</source>
        <translation>%1 · gagne %2</translation>
    </message>
    <message>
        <source>%1 · folded</source>
        <translation>%1 · couché</translation>
    </message>
    <message>
        <source>%1 · stood pat</source>
        <translation>%1 · servi</translation>
    </message>
    <message numerus="yes">
        <source>%1 · drew %n</source>
        <translation>
            <numerusform>%1 · %n carte</numerusform>
            <numerusform>%1 · %n cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>You are out of chips</source>
        <translation>Vous n’avez plus de jetons</translation>
    </message>
    <message>
        <source>You win %1</source>
        <translation>Vous gagnez %1</translation>
    </message>
    <message>
        <source>The pot is split</source>
        <translation>Le pot est partagé</translation>
    </message>
    <message>
        <source>%1 wins %2</source>
        <translation>%1 gagne %2</translation>
    </message>
    <message>
        <source>%1 is drawing</source>
        <translation>%1 tire ses cartes</translation>
    </message>
    <message>
        <source>%1 is thinking</source>
        <translation>%1 réfléchit</translation>
    </message>
    <message>
        <source>Choose your discards</source>
        <translation>Choisissez les cartes à écarter</translation>
    </message>
    <message>
        <source>Fold, call or raise</source>
        <translation>Se coucher, suivre ou relancer</translation>
    </message>
    <message>
        <source>Fold or call</source>
        <translation>Se coucher ou suivre</translation>
    </message>
    <message>
        <source>Check or raise</source>
        <translation>Parole ou relance</translation>
    </message>
    <message>
        <source>Check or bet</source>
        <translation>Parole ou mise</translation>
    </message>
    <message>
        <source>Everyone else folded.</source>
        <translation>Tous les autres se sont couchés.</translation>
    </message>
    <message>
        <source>%1, all in</source>
        <translation>%1, à tapis</translation>
    </message>
    <message>
        <source>You are dealt %1</source>
        <translation>Vous recevez %1</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>Se coucher</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Parole</translation>
    </message>
    <message>
        <source>Call %1, all in</source>
        <translation>Suivre %1, tapis</translation>
    </message>
    <message>
        <source>Call %1</source>
        <translation>Suivre %1</translation>
    </message>
    <message>
        <source>All in to %1</source>
        <translation>Tapis à %1</translation>
    </message>
    <message>
        <source>Bet %1</source>
        <translation>Miser %1</translation>
    </message>
    <message>
        <source>Raise to %1</source>
        <translation>Relancer à %1</translation>
    </message>
    <message>
        <source>Stand pat</source>
        <translation>Rester servi</translation>
    </message>
    <message numerus="yes">
        <source>Draw %n</source>
        <translation>
            <numerusform>Tirer %n carte</numerusform>
            <numerusform>Tirer %n cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>Discard %1</source>
        <translation>Écarter %1</translation>
    </message>
    <message>
        <source>You post a blind of %1</source>
        <translation>Vous posez une blind de %1</translation>
    </message>
    <message>
        <source>%1 posts a blind of %2</source>
        <translation>%1 pose une blind de %2</translation>
    </message>
    <message>
        <source>You fold</source>
        <translation>Vous vous couchez</translation>
    </message>
    <message>
        <source>%1 folds</source>
        <translation>%1 se couche</translation>
    </message>
    <message>
        <source>You check</source>
        <translation>Vous dites parole</translation>
    </message>
    <message>
        <source>%1 checks</source>
        <translation>%1 dit parole</translation>
    </message>
    <message>
        <source>You call %1</source>
        <translation>Vous suivez pour %1</translation>
    </message>
    <message>
        <source>%1 calls %2</source>
        <translation>%1 suit pour %2</translation>
    </message>
    <message>
        <source>You bet %1</source>
        <translation>Vous misez %1</translation>
    </message>
    <message>
        <source>%1 bets %2</source>
        <translation>%1 mise %2</translation>
    </message>
    <message>
        <source>You raise to %1</source>
        <translation>Vous relancez à %1</translation>
    </message>
    <message>
        <source>%1 raises to %2</source>
        <translation>%1 relance à %2</translation>
    </message>
    <message>
        <source>You stand pat</source>
        <translation>Vous ne tirez aucune carte</translation>
    </message>
    <message>
        <source>%1 stands pat</source>
        <translation>%1 est servi</translation>
    </message>
    <message numerus="yes">
        <source>You draw %n: %1</source>
        <translation>
            <numerusform>Vous tirez %n carte&#xa0;: %1</numerusform>
            <numerusform>Vous tirez %n cartes&#xa0;: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 draws %n</source>
        <translation>
            <numerusform>%1 tire %n carte</numerusform>
            <numerusform>%1 tire %n cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>The deck runs out, and the discards are shuffled</source>
        <translation>Le paquet est épuisé&#xa0;: les cartes écartées sont mélangées</translation>
    </message>
    <message>
        <source>You take back %1</source>
        <translation>Vous reprenez %1</translation>
    </message>
    <message>
        <source>%1 takes back %2</source>
        <translation>%1 reprend %2</translation>
    </message>
    <message>
        <source>You show %1</source>
        <translation>Vous montrez %1</translation>
    </message>
    <message>
        <source>%1 shows %2</source>
        <translation>%1 montre %2</translation>
    </message>
    <message>
        <source>You win %1 from the main pot</source>
        <translation>Vous gagnez %1 du pot principal</translation>
    </message>
    <message>
        <source>%1 wins %2 from the main pot</source>
        <translation>%1 gagne %2 du pot principal</translation>
    </message>
    <message>
        <source>You win %1 from side pot %2</source>
        <translation>Vous gagnez %1 du pot secondaire %2</translation>
    </message>
    <message>
        <source>%1 wins %2 from side pot %3</source>
        <translation>%1 gagne %2 du pot secondaire %3</translation>
    </message>
    <message>
        <source>Equal hands split the pot.</source>
        <translation>À mains égales, le pot est partagé.</translation>
    </message>
    <message>
        <source>A pair beats %1.</source>
        <translation>Une paire bat %1.</translation>
    </message>
    <message>
        <source>Two pair beats %1.</source>
        <translation>Une double paire bat %1.</translation>
    </message>
    <message>
        <source>Three of a kind beats %1.</source>
        <translation>Un brelan bat %1.</translation>
    </message>
    <message>
        <source>A straight beats %1.</source>
        <translation>Une quinte bat %1.</translation>
    </message>
    <message>
        <source>A flush beats %1.</source>
        <translation>Une couleur bat %1.</translation>
    </message>
    <message>
        <source>A full house beats %1.</source>
        <translation>Un full bat %1.</translation>
    </message>
    <message>
        <source>Four of a kind beats %1.</source>
        <translation>Un carré bat %1.</translation>
    </message>
    <message>
        <source>A straight flush beats %1.</source>
        <translation>Une quinte flush bat %1.</translation>
    </message>
    <message>
        <source>A royal flush beats %1.</source>
        <translation>Une quinte royale bat %1.</translation>
    </message>
    <message>
        <source>a high card</source>
        <translation>une carte haute</translation>
    </message>
    <message>
        <source>a pair</source>
        <translation>une paire</translation>
    </message>
    <message>
        <source>two pair</source>
        <translation>une double paire</translation>
    </message>
    <message>
        <source>three of a kind</source>
        <translation>un brelan</translation>
    </message>
    <message>
        <source>a straight</source>
        <translation>une quinte</translation>
    </message>
    <message>
        <source>a flush</source>
        <translation>une couleur</translation>
    </message>
    <message>
        <source>a full house</source>
        <translation>un full</translation>
    </message>
    <message>
        <source>four of a kind</source>
        <translation>un carré</translation>
    </message>
    <message>
        <source>a straight flush</source>
        <translation>une quinte flush</translation>
    </message>
    <message>
        <source>The higher rank wins: %1 beat %2.</source>
        <translation>La hauteur décide&#xa0;: la combinaison %1 bat celle %2.</translation>
    </message>
    <message>
        <source>The second pair decides: %1 beat %2.</source>
        <translation>La seconde paire décide&#xa0;: celle %1 bat celle %2.</translation>
    </message>
    <message>
        <source>The kicker decides: %1 beats %2.</source>
        <translation>Le kicker décide&#xa0;: %1 contre %2.</translation>
    </message>
    <message>
        <source>The highest card decides: %1 beats %2.</source>
        <translation>La plus haute carte décide&#xa0;: %1 contre %2.</translation>
    </message>
    <message>
        <source>The next highest card decides: %1 beats %2.</source>
        <translation>La carte suivante décide&#xa0;: %1 contre %2.</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>1st place</source>
        <translation>1re place</translation>
    </message>
    <message>
        <source>2nd place</source>
        <translation>2e place</translation>
    </message>
    <message>
        <source>3rd place</source>
        <translation>3e place</translation>
    </message>
    <message>
        <source>4th place</source>
        <translation>4e place</translation>
    </message>
    <message>
        <source>5th place</source>
        <translation>5e place</translation>
    </message>
    <message>
        <source>6th place</source>
        <translation>6e place</translation>
    </message>
    <message>
        <source>%1 · beaten</source>
        <translation>%1 · perd</translation>
    </message>
    <message>
        <source>You win the tournament!</source>
        <translation>Vous gagnez le tournoi&#xa0;!</translation>
    </message>
    <message>
        <source>You finish in %1</source>
        <translation>Vous finissez à la %1</translation>
    </message>
    <message>
        <source>limit %1/%2</source>
        <translation>limite %1/%2</translation>
    </message>
    <message>
        <source>%1 · %2 · hand %3</source>
        <translation>%1 · %2 · main %3</translation>
    </message>
    <message numerus="yes">
        <source>%1 · blinds rise in %n hand(s)</source>
        <translation>
            <numerusform>%1 · hausse dans %n main</numerusform>
            <numerusform>%1 · hausse dans %n mains</numerusform>
        </translation>
    </message>
    <message>
        <source>The tournament begins. The last player with chips wins.</source>
        <translation>Le tournoi commence. Le dernier à avoir des jetons gagne.</translation>
    </message>
    <message>
        <source>The blinds rise to %1 and %2</source>
        <translation>Les blinds passent à %1 et %2</translation>
    </message>
    <message>
        <source>You are out</source>
        <translation>Vous quittez le tournoi</translation>
    </message>
    <message>
        <source>%1 is out</source>
        <translation>%1 quitte le tournoi</translation>
    </message>
    <message>
        <source>You are beaten, and do not show</source>
        <translation>Vous perdez sans montrer</translation>
    </message>
    <message>
        <source>%1 is beaten, and does not show</source>
        <translation>%1 perd sans montrer</translation>
    </message>
    <message>
        <source>Nobody could beat the hand that was shown.</source>
        <translation>Personne ne bat la main montrée.</translation>
    </message>
</context>
<context>
    <name>Tally</name>
    <message>
        <source>&quot;%1&quot; may be a fraction or thousands. Write a count without a point or a comma.</source>
        <translation>«&#xa0;%1&#xa0;» peut être un nombre décimal ou des milliers. Écrivez l’effectif sans point ni virgule.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is negative, and a count cannot be.</source>
        <translation>«&#xa0;%1&#xa0;» est négatif, ce qu’un effectif ne peut pas être.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number, as a count must be.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un entier, ce que doit être un effectif.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is more than the limit of %2.</source>
        <translation>«&#xa0;%1&#xa0;» dépasse la limite de %2.</translation>
    </message>
</context>
<context>
    <name>TallyReader</name>
    <message>
        <source>&quot;%1&quot; is there twice.</source>
        <translation>«&#xa0;%1&#xa0;» figure deux fois.</translation>
    </message>
    <message>
        <source>The table holds no counts.</source>
        <translation>Le tableau ne contient aucun effectif.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The table has more than %1 cells.</source>
        <translation>Le tableau a plus de %1 cellules.</translation>
    </message>
    <message>
        <source>The table names no kind of hand. Put names such as &quot;pair&quot; and &quot;flush&quot; along its top or its side, and each group&apos;s counts beside them.</source>
        <translation>Le tableau ne nomme aucun type de main. Mettez des noms comme «&#xa0;Paire&#xa0;» et «&#xa0;Couleur&#xa0;» en haut ou sur le côté, et les effectifs de chaque groupe en regard.</translation>
    </message>
    <message>
        <source>%1 cannot be dealt from this deck.</source>
        <translation>%1 ne peut pas sortir de ce paquet.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a kind of hand. Use names such as &quot;high card&quot;, &quot;two pair&quot; and &quot;full house&quot;.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un type de main. Utilisez des noms comme «&#xa0;Carte haute&#xa0;», «&#xa0;Double paire&#xa0;» et «&#xa0;Full&#xa0;».</translation>
    </message>
    <message>
        <source>This count has no kind of hand beside it.</source>
        <translation>Cet effectif n’a pas de type de main en regard.</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>Ligne %1, colonne %2&#xa0;: %3</translation>
    </message>
</context>
<context>
    <name>TextFile</name>
    <message>
        <source>it is a folder</source>
        <translation>c’est un dossier</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>Impossible de lire %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Cannot read %1: it is larger than %2.</source>
        <translation>Impossible de lire %1&#xa0;: sa taille dépasse %2.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>the text is not valid %1. Save the file as UTF-8.</source>
        <translation>le contenu n’est pas du texte %1 valide. Enregistrez le fichier en UTF-8.</translation>
    </message>
</context>
<context>
    <name>TidyDialogs</name>
    <message>
        <source>The other places go, each with the question above it. Whoever replies their way to one of those gets another guess.</source>
        <translation>Les autres places disparaissent, chacune avec la question au-dessus. Qui y arrivait recevra une autre proposition.</translation>
    </message>
    <message>
        <source>Keep one of each answer</source>
        <translation>Garder chaque objet une seule fois</translation>
    </message>
    <message>
        <source>Each answer stays where the fewest questions lead to it.</source>
        <translation>Chaque objet reste là où le moins de questions y mènent.</translation>
    </message>
    <message>
        <source>Keep one “%1”</source>
        <translation>Garder «&#xa0;%1&#xa0;» une seule fois</translation>
    </message>
    <message>
        <source>A question that was already answered goes, and with it the side that only the opposite reply leads to. To save an answer from there, move it first.</source>
        <translation>Une question déjà posée disparaît, ainsi que le côté où seule la réponse contraire mène. Pour sauver un objet qui s’y trouve, déplacez-le d’abord.</translation>
    </message>
    <message>
        <source>Drop the repeated questions</source>
        <translation>Retirer les questions répétées</translation>
    </message>
    <message>
        <source>Drop “%1”</source>
        <translation>Retirer «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Delete these</source>
        <translation>Les supprimer</translation>
    </message>
    <message numerus="yes">
        <source>%Ln answer(s) would go.</source>
        <translation>
            <numerusform>%Ln objet disparaîtrait.</numerusform>
            <numerusform>%Ln objets disparaîtraient.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each is still in the tree at another place.</source>
        <translation>Chacun reste ailleurs dans l’arbre.</translation>
    </message>
    <message numerus="yes">
        <source>For %Ln of them, no other place is left.</source>
        <translation>
            <numerusform>%Ln d’entre eux ne reste nulle part ailleurs.</numerusform>
            <numerusform>%Ln d’entre eux ne restent nulle part ailleurs.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rebuild shallower</source>
        <translation>Refaire moins profond</translation>
    </message>
    <message>
        <source>Rebuild</source>
        <translation>Refaire</translation>
    </message>
    <message>
        <source>The questions under “%1” are put in a better order, and every answer stays. A question can only move up over answers whose reply to it is known.</source>
        <translation>Les questions sous «&#xa0;%1&#xa0;» sont mieux ordonnées, et chaque objet reste. Une question ne peut remonter qu’au-dessus d’objets dont la réponse est connue.</translation>
    </message>
    <message>
        <source>Fill in the row of a question that halves the answers: click a “?”, or press Y or N.</source>
        <translation>Complétez la ligne d’une question qui partage les objets en deux&#xa0;: cliquez sur un «&#xa0;?&#xa0;», ou tapez O ou N.</translation>
    </message>
    <message>
        <source>Here the replies come from answers that stand at several places. In a branch of up to %1 answers you can add your own.</source>
        <translation>Ici, les réponses viennent des objets présents à plusieurs places. Dans une branche de %1 objets au plus, vous pouvez ajouter les vôtres.</translation>
    </message>
    <message>
        <source>The known replies give no better order. Questions on average: %1.</source>
        <translation>Les réponses connues ne donnent pas de meilleur ordre. Questions en moyenne&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Questions on average: %1 → %2. At most: %3 → %4.</source>
        <translation>Questions en moyenne&#xa0;: %1 → %2. Au plus&#xa0;: %3 → %4.</translation>
    </message>
    <message>
        <source>Find and replace</source>
        <translation>Rechercher et remplacer</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>Tout remplacer</translation>
    </message>
    <message>
        <source>&amp;Match case</source>
        <translation>Respecter la &amp;casse</translation>
    </message>
    <message>
        <source>&amp;Whole words</source>
        <translation>&amp;Mots entiers</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>R&amp;echercher</translation>
    </message>
    <message>
        <source>&amp;Replace with</source>
        <translation>Remplacer &amp;par</translation>
    </message>
    <message>
        <source>Type what to find. Each change is shown here first.</source>
        <translation>Saisissez le texte à chercher. Chaque changement s’affiche d’abord ici.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln text(s) would change.</source>
        <translation>
            <numerusform>%Ln texte changerait.</numerusform>
            <numerusform>%Ln textes changeraient.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TreeFile</name>
    <message>
        <source>Cannot save %1: a tree past 256 MiB or 5 million nodes could not be read again.</source>
        <translation>Impossible d’enregistrer %1&#xa0;: un arbre de plus de 256&#xa0;Mio ou de 5 millions de nœuds ne pourrait pas être relu.</translation>
    </message>
    <message>
        <source>Cannot save %1: another program is saving it.</source>
        <translation>Impossible d’enregistrer %1&#xa0;: un autre programme est en train de l’enregistrer.</translation>
    </message>
    <message>
        <source>%1 was changed by another program, so it was not overwritten.</source>
        <translation>Le fichier %1 a été modifié par un autre programme&#xa0;; il n’a donc pas été remplacé.</translation>
    </message>
    <message>
        <source>The old file is kept as %1.</source>
        <translation>L’ancien fichier est conservé sous le nom %1.</translation>
    </message>
    <message>
        <source>%1 is in another form, so it was not overwritten.</source>
        <translation>%1 est dans un autre format et n’a donc pas été écrasé.</translation>
    </message>
</context>
<context>
    <name>TreeFormat</name>
    <message>
        <source>Line %1: %2</source>
        <translation>Ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>the tree ends early: the question &quot;%1&quot; has nothing on its yes side.</source>
        <translation>l’arbre s’arrête trop tôt&#xa0;: la question «&#xa0;%1&#xa0;» n’a rien du côté oui.</translation>
    </message>
    <message>
        <source>the tree ends early: the question &quot;%1&quot; has nothing on its no side.</source>
        <translation>l’arbre s’arrête trop tôt&#xa0;: la question «&#xa0;%1&#xa0;» n’a rien du côté non.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no Q: or A: tag.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas de préfixe Q: ou A:.</translation>
    </message>
    <message>
        <source>a node follows after the tree is complete.</source>
        <translation>un nœud suit alors que l’arbre est complet.</translation>
    </message>
    <message>
        <source>the tree has more than 5 million nodes.</source>
        <translation>l’arbre compte plus de 5 millions de nœuds.</translation>
    </message>
    <message>
        <source>the tag has no text after it.</source>
        <translation>le préfixe n’est suivi d’aucun texte.</translation>
    </message>
    <message>
        <source>Reading was cancelled.</source>
        <translation>La lecture a été annulée.</translation>
    </message>
    <message>
        <source>the file is empty.</source>
        <translation>le fichier est vide.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no Q: or A: tag, nor has any other line.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas de préfixe Q: ou A:, et les autres lignes non plus.</translation>
    </message>
    <message>
        <source>Line %1 was skipped as a title: &quot;%2&quot;.</source>
        <translation>La ligne %1, prise pour un titre, a été ignorée&#xa0;: «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Lines %1 to %2 were skipped as a title: &quot;%3&quot;.</source>
        <translation>Les lignes %1 à %2, prises pour un titre, ont été ignorées&#xa0;: «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>(missing answer)</source>
        <translation>(objet manquant)</translation>
    </message>
    <message>
        <source>&quot;%1&quot; gets &quot;%2&quot; on its empty yes side.</source>
        <translation>«&#xa0;%1&#xa0;» reçoit «&#xa0;%2&#xa0;» du côté oui, qui était vide.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; gets &quot;%2&quot; on its empty no side.</source>
        <translation>«&#xa0;%1&#xa0;» reçoit «&#xa0;%2&#xa0;» du côté non, qui était vide.</translation>
    </message>
    <message>
        <source>the file nests deeper than %1 can be read.</source>
        <translation>le fichier a plus de niveaux qu’on ne peut en lire en %1.</translation>
    </message>
    <message>
        <source>this is not valid %1 (%2).</source>
        <translation>ce n’est pas du %1 valide (%2).</translation>
    </message>
    <message>
        <source>(missing question)</source>
        <translation>(question manquante)</translation>
    </message>
    <message>
        <source>the tag has no text, and gets &quot;%1&quot;.</source>
        <translation>le préfixe n’a pas de texte et reçoit «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no Q: or A: tag, and becomes a question.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas de préfixe Q: ou A: et devient une question.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no Q: or A: tag, and becomes an answer.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas de préfixe Q: ou A: et devient un objet.</translation>
    </message>
    <message>
        <source>the answer &quot;%1&quot; becomes a question.</source>
        <translation>l’objet «&#xa0;%1&#xa0;» devient une question.</translation>
    </message>
    <message>
        <source>the question &quot;%1&quot; becomes an answer.</source>
        <translation>la question «&#xa0;%1&#xa0;» devient un objet.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is put above &quot;%2&quot;, to join it to what follows.</source>
        <translation>«&#xa0;%1&#xa0;» est placé au-dessus de «&#xa0;%2&#xa0;» pour le relier à la suite.</translation>
    </message>
    <message>
        <source>a node has no text.</source>
        <translation>un nœud n’a pas de texte.</translation>
    </message>
    <message>
        <source>a node has more than one text: &quot;%1&quot; and &quot;%2&quot;.</source>
        <translation>un nœud a plusieurs textes&#xa0;: «&#xa0;%1&#xa0;» et «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>the question &quot;%1&quot; has more than two sides.</source>
        <translation>la question «&#xa0;%1&#xa0;» a plus de deux côtés.</translation>
    </message>
    <message>
        <source>the question &quot;%1&quot; has the same side twice.</source>
        <translation>la question «&#xa0;%1&#xa0;» a deux fois le même côté.</translation>
    </message>
    <message>
        <source>the question &quot;%1&quot; has nothing on its yes side.</source>
        <translation>la question «&#xa0;%1&#xa0;» n’a rien du côté oui.</translation>
    </message>
    <message>
        <source>the question &quot;%1&quot; has nothing on its no side.</source>
        <translation>la question «&#xa0;%1&#xa0;» n’a rien du côté non.</translation>
    </message>
    <message>
        <source>no question has two lines indented below it.</source>
        <translation>aucune question n’a deux lignes en retrait sous elle.</translation>
    </message>
    <message>
        <source>a node refers to another (*). Write it out instead.</source>
        <translation>un nœud renvoie à un autre (*). Écrivez-le en entier.</translation>
    </message>
    <message>
        <source>a key is not a text.</source>
        <translation>une clé n’est pas un texte.</translation>
    </message>
    <message>
        <source>A tree can be lines tagged Q: and A:, JSON, YAML, XML, an indented outline, or bare lines whose questions end in &quot;?&quot;.</source>
        <translation>Un arbre peut être fait de lignes préfixées Q: et A:, de JSON, de YAML, de XML, d’un plan indenté ou de simples lignes dont les questions finissent par «&#xa0;?&#xa0;».</translation>
    </message>
    <message>
        <source>this is a table. A tree has to be built from it first.</source>
        <translation>c’est un tableau. Il faut d’abord en construire un arbre.</translation>
    </message>
    <message>
        <source>the file is not text. Save it as plain text, in UTF-8.</source>
        <translation>le fichier n’est pas du texte. Enregistrez-le en texte brut, en UTF-8.</translation>
    </message>
</context>
<context>
    <name>TreeKey</name>
    <message>
        <source>go to %1</source>
        <translation>aller à %1</translation>
    </message>
    <message>
        <source>%1 Yes</source>
        <translation>%1 Oui</translation>
    </message>
    <message>
        <source>%1 No</source>
        <translation>%1 Non</translation>
    </message>
    <message>
        <source>Otherwise</source>
        <translation>Sinon</translation>
    </message>
</context>
<context>
    <name>TreeMerge</name>
    <message>
        <source>The merged tree would have more than 5 million nodes.</source>
        <translation>L’arbre fusionné compterait plus de 5 millions de nœuds.</translation>
    </message>
</context>
<context>
    <name>VideoPoker</name>
    <message>
        <source>%1 is played without a joker.</source>
        <translation>%1 se joue sans la carte Joker.</translation>
    </message>
</context>
<context>
    <name>WorldGame</name>
    <message>
        <source>A name can have at most %1 letters.</source>
        <translation>Un nom peut avoir au plus %1 caractères.</translation>
    </message>
    <message>
        <source>A name needs a letter or a digit.</source>
        <translation>Un nom doit contenir une lettre ou un chiffre.</translation>
    </message>
</context>
<context>
    <name>parlor::AdvisorCardsModel</name>
    <message>
        <source>No card yet</source>
        <translation>Pas encore de carte</translation>
    </message>
</context>
<context>
    <name>parlor::AdvisorPage</name>
    <message>
        <source>&amp;Practice</source>
        <translation>&amp;Entraînement</translation>
    </message>
    <message>
        <source>Your hand; ticked cards are held</source>
        <translation>Votre main&#xa0;; les cartes cochées sont gardées</translation>
    </message>
    <message>
        <source>Type a hand</source>
        <translation>Tapez une main</translation>
    </message>
    <message>
        <source>&amp;Type a hand</source>
        <translation>&amp;Taper une main</translation>
    </message>
    <message>
        <source>&amp;Deal</source>
        <translation>&amp;Distribuer</translation>
    </message>
    <message>
        <source>&amp;Check</source>
        <translation>&amp;Vérifier</translation>
    </message>
    <message>
        <source>&amp;Next hand</source>
        <translation>&amp;Main suivante</translation>
    </message>
    <message>
        <source>Which cards would you hold?</source>
        <translation>Quelles cartes garder&#xa0;?</translation>
    </message>
    <message>
        <source>1–5 hold a card, Enter checks</source>
        <translation>1–5&#xa0;: garder, Entrée&#xa0;: vérifier</translation>
    </message>
    <message numerus="yes">
        <source>Pick %n more card(s)</source>
        <translation>
            <numerusform>Encore %n carte à choisir</numerusform>
            <numerusform>Encore %n cartes à choisir</numerusform>
        </translation>
    </message>
    <message>
        <source>Click cards in the deck, or type them like AS 10h</source>
        <translation>Cliquez sur des cartes ou tapez-les, ex. AS 10h</translation>
    </message>
    <message>
        <source>Draw five new cards</source>
        <translation>Tirez cinq nouvelles cartes</translation>
    </message>
    <message>
        <source>Hold all five</source>
        <translation>Gardez les cinq cartes</translation>
    </message>
    <message>
        <source>Hold %1</source>
        <translation>Gardez %1</translation>
    </message>
    <message>
        <source>Pays %1 · 1–5 hold, Enter deals</source>
        <translation>Gain %1 · 1–5&#xa0;: garder, Entrée&#xa0;: distribuer</translation>
    </message>
    <message>
        <source>That is the best hold</source>
        <translation>C’est le meilleur choix</translation>
    </message>
    <message>
        <source>There is a better hold</source>
        <translation>Il y a un meilleur choix</translation>
    </message>
    <message>
        <source>Enter deals the next hand</source>
        <translation>Entrée&#xa0;: main suivante</translation>
    </message>
    <message>
        <source>Discard %1</source>
        <translation>Écarter %1</translation>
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
        <translation>Au vidéo poker, vous recevez cinq cartes, gardez celles que vous voulez et tirez une fois pour remplacer les autres. La main finale reçoit le gain le plus élevé qui s’y applique. À Deuces Wild et à Joker Poker, un deux ou le joker remplace n’importe quelle carte.

Choisissez cinq cartes dans le paquet, tapez-les en notation anglaise (`AS 10h Qd 4c Joker`&#xa0;: J valet, Q dame, K roi, A as&#xa0;; S pique, H cœur, D carreau, C trèfle) ou distribuez. Une sixième carte remplace celle qui est encadrée. Parlor compte tous les tirages possibles pour chacun des 32 choix et dit pourquoi l’un est le meilleur. L’**espérance de gain** est ce qu’un choix rapporte en moyenne, pour une mise de 1.

Cliquez sur le nom du jeu pour choisir un autre des sept jeux, ou sur un gain pour le modifier. Le même menu montre d’où vient le **retour**, où ira sans doute une cagnotte, et une **fiche de stratégie** à imprimer.

En mode **Entraînement**, les conseils restent masqués tant que vous n’avez pas choisi. Il distribue toute main, des choix serrés ou des mains comme vos erreurs. Après dix mains, ou quand vous arrêtez, vous pouvez réessayer chaque erreur. Le palmarès retient ce qu’elles coûtent.

| Touche | Action |
|---|---|
| 1 à 5 | Garder une carte, ou ne plus la garder |
| Flèches, Espace | Parcourir les cartes&#xa0;; en garder ou en choisir une |
| Entrée, F5 | Distribuer&#xa0;; à l’entraînement, vérifier votre choix |
| Ctrl+T | Taper une main |
| Ctrl+R | Activer ou désactiver l’entraînement |
| Ctrl+I | Retour et cagnotte |
| Ctrl+K | Fiche de stratégie |
| Ctrl+C | Copier les choix, pour un tableur |
</translation>
    </message>
    <message>
        <source>R&amp;eview</source>
        <translation>&amp;Bilan</translation>
    </message>
    <message>
        <source>Enter shows the review</source>
        <translation>Entrée&#xa0;: bilan</translation>
    </message>
    <message>
        <source>&amp;Done</source>
        <translation>Termi&amp;ner</translation>
    </message>
    <message numerus="yes">
        <source>Best hold in %1 of %n hand(s)</source>
        <translation>
            <numerusform>Meilleur choix&#xa0;: %1 sur %n main</numerusform>
            <numerusform>Meilleur choix&#xa0;: %1 sur %n mains</numerusform>
        </translation>
    </message>
    <message>
        <source>Enter tries a hand again, Ctrl+R begins a new round</source>
        <translation>Entrée&#xa0;: réessayer, Ctrl+R&#xa0;: nouvelle série</translation>
    </message>
    <message>
        <source>Enter begins a new round</source>
        <translation>Entrée&#xa0;: nouvelle série</translation>
    </message>
</context>
<context>
    <name>parlor::BackgroundJob</name>
    <message>
        <source>There is not enough memory for this. Close other programs, and try again.</source>
        <translation>Il n’y a pas assez de mémoire pour cela. Fermez d’autres programmes, puis réessayez.</translation>
    </message>
    <message>
        <source>Parlor could not finish this: %1.</source>
        <translation>Parlor n’a pas pu terminer : %1.</translation>
    </message>
    <message>
        <source>Parlor could not finish this.</source>
        <translation>Parlor n’a pas pu terminer.</translation>
    </message>
</context>
<context>
    <name>parlor::BalanceModel</name>
    <message>
        <source>The start</source>
        <translation>Le début</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Coup %1</translation>
    </message>
</context>
<context>
    <name>parlor::BalancePanel</name>
    <message>
        <source>Who is winning after each move; red is up and yellow is down</source>
        <translation>Qui mène après chaque coup&#xa0;; rouge vers le haut, jaune vers le bas</translation>
    </message>
    <message>
        <source>Who was winning</source>
        <translation>Qui menait</translation>
    </message>
    <message>
        <source>Who is winning</source>
        <translation>Qui mène</translation>
    </message>
    <message>
        <source>estimate</source>
        <translation>estimation</translation>
    </message>
    <message>
        <source>The graph begins with the first move.</source>
        <translation>La courbe commence au premier coup.</translation>
    </message>
    <message>
        <source>Shown after the game, or now with Analysis.</source>
        <translation>Visible après la partie, ou avec l’analyse.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Déplacer</translation>
    </message>
    <message>
        <source>Red&apos;s lead</source>
        <translation>Avance des rouges</translation>
    </message>
    <message>
        <source>even</source>
        <translation>égalité</translation>
    </message>
    <message>
        <source>mistake</source>
        <translation>erreur</translation>
    </message>
</context>
<context>
    <name>parlor::BestBanner</name>
    <message>
        <source>A new best!</source>
        <translation>Nouveau record&#xa0;!</translation>
    </message>
    <message>
        <source>A new best for %1!</source>
        <translation>Nouveau record pour %1&#xa0;!</translation>
    </message>
</context>
<context>
    <name>parlor::BestsTable</name>
    <message>
        <source>Personal bests</source>
        <translation>Records personnels</translation>
    </message>
</context>
<context>
    <name>parlor::BoardModel</name>
    <message>
        <source>Drop in column %1</source>
        <translation>Jouer en colonne %1</translation>
    </message>
    <message>
        <source>Pop column %1</source>
        <translation>Retirer en colonne %1</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>Tourner à gauche</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>Tourner à droite</translation>
    </message>
    <message>
        <source>Claim a draw</source>
        <translation>Réclamer le nul</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Column %1, row %2: empty</source>
        <translation>Colonne %1, rangée %2&#xa0;: vide</translation>
    </message>
    <message>
        <source>Column %1, row %2: red, in the winning line</source>
        <translation>Colonne %1, rangée %2&#xa0;: rouge, dans l’alignement gagnant</translation>
    </message>
    <message>
        <source>Column %1, row %2: yellow, in the winning line</source>
        <translation>Colonne %1, rangée %2&#xa0;: jaune, dans l’alignement gagnant</translation>
    </message>
    <message>
        <source>Column %1, row %2: red</source>
        <translation>Colonne %1, rangée %2&#xa0;: rouge</translation>
    </message>
    <message>
        <source>Column %1, row %2: yellow</source>
        <translation>Colonne %1, rangée %2&#xa0;: jaune</translation>
    </message>
    <message>
        <source>a good move</source>
        <translation>un bon coup</translation>
    </message>
    <message>
        <source>the mistake</source>
        <translation>l&apos;erreur</translation>
    </message>
    <message>
        <source>red would win here</source>
        <translation>rouge gagnerait ici</translation>
    </message>
    <message>
        <source>yellow would win here</source>
        <translation>jaune gagnerait ici</translation>
    </message>
    <message>
        <source>red plays here next</source>
        <translation>rouge joue ici ensuite</translation>
    </message>
    <message>
        <source>yellow plays here next</source>
        <translation>jaune joue ici ensuite</translation>
    </message>
    <message>
        <source>worth a look</source>
        <translation>mérite un coup d&apos;œil</translation>
    </message>
</context>
<context>
    <name>parlor::BoardPlayersPanel</name>
    <message>
        <source>%1 W · %2 L · %3 T</source>
        <extracomment>Wins, losses and ties.</extracomment>
        <translation>%1 V · %2 D · %3 N</translation>
    </message>
    <message>
        <source>Streak %1, best %2</source>
        <translation>Série %1, record %2</translation>
    </message>
    <message>
        <source>Kept discs: %1 of %2</source>
        <translation>Pions gardés&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Rung %1 · %2</source>
        <translation>Échelon %1 · %2</translation>
    </message>
</context>
<context>
    <name>parlor::BoardView</name>
    <message>
        <source>Board</source>
        <translation>Grille</translation>
    </message>
</context>
<context>
    <name>parlor::Breadcrumbs</name>
    <message>
        <source>Path</source>
        <translation>Chemin</translation>
    </message>
    <message>
        <source>%1 yes</source>
        <translation>%1 oui</translation>
    </message>
    <message>
        <source>%1 no</source>
        <translation>%1 non</translation>
    </message>
    <message numerus="yes">
        <source>Top (%Ln more)</source>
        <translation>
            <numerusform>Racine (+%Ln)</numerusform>
            <numerusform>Racine (+%Ln)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlor::CardPainter</name>
    <message>
        <source>Four-&amp;colour cards</source>
        <translation>Cartes en quatre &amp;couleurs</translation>
    </message>
</context>
<context>
    <name>parlor::ChangePreview</name>
    <message>
        <source>What would change</source>
        <translation>Ce qui changerait</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Calcul en cours…</translation>
    </message>
</context>
<context>
    <name>parlor::ChartMenu</name>
    <message>
        <source>Show &amp;full screen</source>
        <translation>Afficher en &amp;plein écran</translation>
    </message>
    <message>
        <source>&amp;Copy as picture</source>
        <translation>&amp;Copier comme image</translation>
    </message>
    <message>
        <source>The chart is on the clipboard.</source>
        <translation>Le graphique est dans le presse-papiers.</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimer…</translation>
    </message>
    <message>
        <source>&amp;Save as picture…</source>
        <translation>&amp;Enregistrer comme image…</translation>
    </message>
</context>
<context>
    <name>parlor::ChartPoints</name>
    <message>
        <source>%1: %2</source>
        <extracomment>A column&apos;s title, and a value of it.</extracomment>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>parlor::ChartScreen</name>
    <message>
        <source>The arrow keys show the values · Esc goes back</source>
        <translation>Les flèches montrent les valeurs · Échap revient</translation>
    </message>
</context>
<context>
    <name>parlor::ChartView</name>
    <message>
        <source>Show, copy, print or save the chart</source>
        <translation>Afficher, copier, imprimer ou enregistrer le graphique</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>The name of a chart&apos;s bar, and its value.</extracomment>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>parlor::CheckUpPanel</name>
    <message>
        <source>Check-up</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Constats</translation>
    </message>
    <message>
        <source>Questions that were already asked on the way to them</source>
        <translation>Questions déjà posées sur le chemin qui y mène</translation>
    </message>
    <message>
        <source>Answers that take more than 20 questions to reach</source>
        <translation>Objets qu’on n’atteint qu’après plus de 20 questions</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Vérification…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln repeated answer(s)</source>
        <translation>
            <numerusform>%Ln objet répété</numerusform>
            <numerusform>%Ln objets répétés</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln repeated question(s)</source>
        <translation>
            <numerusform>%Ln question répétée</numerusform>
            <numerusform>%Ln questions répétées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln answer(s) too deep</source>
        <translation>
            <numerusform>%Ln objet trop profond</numerusform>
            <numerusform>%Ln objets trop profonds</numerusform>
        </translation>
    </message>
    <message>
        <source>Mend all…</source>
        <translation>Tout corriger…</translation>
    </message>
    <message>
        <source>Keep this one…</source>
        <translation>Garder celui-ci…</translation>
    </message>
    <message>
        <source>Drop this one…</source>
        <translation>Retirer celle-ci…</translation>
    </message>
    <message>
        <source>Rebuild here…</source>
        <translation>Refaire ici…</translation>
    </message>
    <message>
        <source>No repeats, nothing too deep.</source>
        <translation>Rien de répété ni de trop profond.</translation>
    </message>
</context>
<context>
    <name>parlor::ClassTab</name>
    <message>
        <source>Open tallies…</source>
        <translation>Ouvrir des relevés…</translation>
    </message>
    <message>
        <source>Save tallies as CSV…</source>
        <translation>Enregistrer les relevés en CSV…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Rename group…</source>
        <translation>Renommer le groupe…</translation>
    </message>
    <message>
        <source>Remove group…</source>
        <translation>Retirer le groupe…</translation>
    </message>
    <message>
        <source>Remove all groups…</source>
        <translation>Retirer tous les groupes…</translation>
    </message>
    <message>
        <source>These groups are there already.</source>
        <translation>Ces groupes y sont déjà.</translation>
    </message>
    <message numerus="yes">
        <source>Added %n group(s).</source>
        <translation>
            <numerusform>%n groupe ajouté.</numerusform>
            <numerusform>%n groupes ajoutés.</numerusform>
        </translation>
    </message>
    <message>
        <source>Type each group&apos;s counts, or paste them</source>
        <translation>Tapez ou collez les effectifs des groupes</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt);;All files (*)</source>
        <translation>Tableaux (*.csv *.tsv *.txt);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Our class</source>
        <translation>Notre classe</translation>
    </message>
    <message>
        <source>Share of hands</source>
        <translation>Fréquence</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Groupe</translation>
    </message>
    <message>
        <source>Remove every group&apos;s tally?</source>
        <translation>Retirer les relevés de tous les groupes&#xa0;?</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Retirer</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Fichiers CSV (*.csv)</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Fichier %1 enregistré.</translation>
    </message>
    <message>
        <source>The group&apos;s name</source>
        <translation>Nom du groupe</translation>
    </message>
    <message>
        <source>Remove the tally of %1?</source>
        <translation>Retirer le relevé de %1&#xa0;?</translation>
    </message>
    <message>
        <source>%1, group by group</source>
        <translation>%1, par groupe</translation>
    </message>
    <message numerus="yes">
        <source>%1 from %n group(s)</source>
        <translation>
            <numerusform>%1 de %n groupe</numerusform>
            <numerusform>%1 de %n groupes</numerusform>
        </translation>
    </message>
    <message>
        <source>Shuffle real cards, deal hands, and count each kind. Each group has a column.</source>
        <translation>Mélangez de vraies cartes, distribuez et comptez chaque type de main. Chaque groupe a sa colonne.</translation>
    </message>
</context>
<context>
    <name>parlor::ClassTallies</name>
    <message>
        <source>The sheet holds at most %1 groups.</source>
        <translation>Le tableau contient au plus %1 groupes.</translation>
    </message>
    <message>
        <source>These numbers do not fit from this cell on. Paste them higher up, or copy them with the names of the hands.</source>
        <translation>Ces nombres ne tiennent pas à partir de cette cellule. Collez-les plus haut, ou copiez-les avec les noms des mains.</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <extracomment>A group&apos;s name, a kind of hand, and what is wrong with its count.</extracomment>
        <translation>%1, %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Main</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Attendu</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>Groupe %1</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>Mains</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Verdict</translation>
    </message>
    <message>
        <source>too few</source>
        <translation>trop peu</translation>
    </message>
    <message>
        <source>fair</source>
        <translation>équitable</translation>
    </message>
    <message>
        <source>unusual</source>
        <translation>inhabituel</translation>
    </message>
    <message>
        <source>not fair</source>
        <translation>biaisé</translation>
    </message>
    <message>
        <source>too even</source>
        <translation>trop régulier</translation>
    </message>
</context>
<context>
    <name>parlor::CompareDialog</name>
    <message>
        <source>Compare two trees</source>
        <translation>Comparer deux arbres</translation>
    </message>
    <message>
        <source>The two trees</source>
        <translation>Les deux arbres</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Comparaison…</translation>
    </message>
    <message>
        <source>How the file “%1” differs from the open tree, “%2”.</source>
        <translation>Ce qui distingue le fichier «&#xa0;%1&#xa0;» de l’arbre ouvert, «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>&amp;Previous difference</source>
        <translation>Différence &amp;précédente</translation>
    </message>
    <message>
        <source>&amp;Next difference</source>
        <translation>Différence &amp;suivante</translation>
    </message>
</context>
<context>
    <name>parlor::ComparisonModel</name>
    <message numerus="yes">
        <source>%Ln answer(s) added</source>
        <translation>
            <numerusform>%Ln objet ajouté</numerusform>
            <numerusform>%Ln objets ajoutés</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln answer(s) removed</source>
        <translation>
            <numerusform>%Ln objet retiré</numerusform>
            <numerusform>%Ln objets retirés</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln text(s) changed</source>
        <translation>
            <numerusform>%Ln texte modifié</numerusform>
            <numerusform>%Ln textes modifiés</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>yes and no swapped at %Ln question(s)</source>
        <translation>
            <numerusform>oui et non inversés à %Ln question</numerusform>
            <numerusform>oui et non inversés à %Ln questions</numerusform>
        </translation>
    </message>
    <message>
        <source>The two trees are the same</source>
        <translation>Les deux arbres sont identiques</translation>
    </message>
    <message>
        <source>Both trees</source>
        <translation>Les deux arbres</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>Dans le fichier</translation>
    </message>
    <message numerus="yes">
        <source>%Ln answer(s), the same in both</source>
        <translation>
            <numerusform>%Ln objet, le même des deux côtés</numerusform>
            <numerusform>%Ln objets, les mêmes des deux côtés</numerusform>
        </translation>
    </message>
    <message>
        <source>yes: %1</source>
        <translation>oui&#xa0;: %1</translation>
    </message>
    <message>
        <source>no: %1</source>
        <translation>non&#xa0;: %1</translation>
    </message>
    <message>
        <source>+ added</source>
        <translation>+ ajouté</translation>
    </message>
    <message>
        <source>− removed</source>
        <translation>− retiré</translation>
    </message>
    <message>
        <source>was “%1”</source>
        <translation>était «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>yes and no swapped</source>
        <translation>oui et non inversés</translation>
    </message>
</context>
<context>
    <name>parlor::Connect4Game</name>
    <message>
        <source>It is %1&apos;s turn.</source>
        <translation>C’est à %1 de jouer.</translation>
    </message>
    <message>
        <source>A game can have at most %1 moves.</source>
        <translation>Une partie compte au plus %1 coups.</translation>
    </message>
</context>
<context>
    <name>parlor::Connect4Page</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Indice</translation>
    </message>
    <message>
        <source>Ana&amp;lysis</source>
        <translation>Anal&amp;yse</translation>
    </message>
    <message>
        <source>&amp;New game…</source>
        <translation>&amp;Nouvelle partie…</translation>
    </message>
    <message>
        <source>F&amp;inish</source>
        <translation>&amp;Terminer</translation>
    </message>
    <message>
        <source>&amp;Play again</source>
        <translation>Re&amp;jouer</translation>
    </message>
    <message>
        <source>Starting ends the game in progress.</source>
        <translation>Commencer met fin à la partie en cours.</translation>
    </message>
    <message>
        <source>Leave the game in progress?</source>
        <translation>Quitter la partie en cours&#xa0;?</translation>
    </message>
    <message>
        <source>Its moves will be lost.</source>
        <translation>Ses coups seront perdus.</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>&amp;Copy game</source>
        <translation>&amp;Copier la partie</translation>
    </message>
    <message>
        <source>&amp;Paste game</source>
        <translation>C&amp;oller une partie</translation>
    </message>
    <message>
        <source>Thanks for playing</source>
        <translation>Merci d’avoir joué</translation>
    </message>
    <message>
        <source>Enter sets up a new game</source>
        <translation>Entrée&#xa0;: nouvelle partie</translation>
    </message>
    <message>
        <source>Looking for the best move…</source>
        <translation>Recherche du meilleur coup…</translation>
    </message>
    <message>
        <source>The moves up to this position were copied.</source>
        <translation>Les coups jusqu’à cette position ont été copiés.</translation>
    </message>
    <message>
        <source>The game was not pasted. %1</source>
        <translation>La partie n’a pas été collée. %1</translation>
    </message>
    <message>
        <source>Open the other game</source>
        <translation>Ouvrir l’autre partie</translation>
    </message>
    <message>
        <source>Show threats</source>
        <translation>Afficher les menaces</translation>
    </message>
    <message>
        <source>A small disc marks each cell that would finish a line of its colour.</source>
        <translation>Un petit pion marque chaque case qui terminerait un alignement de sa couleur.</translation>
    </message>
    <message>
        <source>Copy a link to the solver site</source>
        <translation>Copier un lien vers le site de résolution</translation>
    </message>
    <message>
        <source>Set up a position…</source>
        <translation>Composer une position…</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was taken for a remark. If it holds moves, run them all together.</source>
        <translation>«&#xa0;%1&#xa0;» a été pris pour une remarque. Si ce sont des coups, écrivez-les tous à la suite.</translation>
    </message>
    <message>
        <source>Does this game count its columns from 0?</source>
        <translation>Cette partie compte-t-elle les colonnes à partir de 0&#xa0;?</translation>
    </message>
    <message>
        <source>It has a 0, and Parlor counts from 1.</source>
        <translation>Elle contient un 0, et Parlor compte à partir de 1.</translation>
    </message>
    <message>
        <source>Count from 0</source>
        <translation>Compter à partir de 0</translation>
    </message>
    <message>
        <source>Climb the ladder…</source>
        <translation>Grimper à l’échelle…</translation>
    </message>
    <message>
        <source>Next rung</source>
        <translation>Monter</translation>
    </message>
</context>
<context>
    <name>parlor::Connect4SetupDialog</name>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Rangées</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>New game of Connect Four</source>
        <translation>Nouvelle partie de Puissance 4</translation>
    </message>
    <message>
        <source>S&amp;wap colours</source>
        <translation>In&amp;verser les couleurs</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Jaune</translation>
    </message>
    <message>
        <source>&amp;First move</source>
        <translation>&amp;Premier coup</translation>
    </message>
    <message>
        <source>&amp;Columns</source>
        <translation>&amp;Colonnes</translation>
    </message>
    <message>
        <source>R&amp;ows</source>
        <translation>Ra&amp;ngées</translation>
    </message>
    <message>
        <source>A person</source>
        <translation>Une personne</translation>
    </message>
    <message>
        <source>Red&apos;s name</source>
        <translation>Nom du joueur rouge</translation>
    </message>
    <message>
        <source>Yellow&apos;s name</source>
        <translation>Nom du joueur jaune</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>&amp;Red</source>
        <translation>&amp;Rouge</translation>
    </message>
    <message>
        <source>&amp;Yellow</source>
        <translation>Ja&amp;une</translation>
    </message>
    <message>
        <source>Who plays red</source>
        <translation>Qui joue les rouges</translation>
    </message>
    <message>
        <source>Who plays yellow</source>
        <translation>Qui joue les jaunes</translation>
    </message>
    <message>
        <source>Computer: %1</source>
        <translation>Ordinateur&#xa0;: %1</translation>
    </message>
    <message>
        <source>Ladder %1: %2</source>
        <translation>Échelle %1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>parlor::Connect4Wiring</name>
    <message>
        <source>This game cannot be opened. %1</source>
        <translation>Impossible d’ouvrir cette partie. %1</translation>
    </message>
    <message>
        <source>The unfinished game could not be restored. %1</source>
        <translation>La partie inachevée n’a pas pu être restaurée. %1</translation>
    </message>
    <message>
        <source>Connect Four</source>
        <translation>Puissance 4</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>Your progress in the puzzles could not be restored. %1</source>
        <translation>Votre progression dans les problèmes n’a pas pu être restaurée. %1</translation>
    </message>
    <message>
        <source>Your place on the ladder could not be restored. %1</source>
        <translation>Votre place sur l’échelle n’a pas pu être restaurée. %1</translation>
    </message>
</context>
<context>
    <name>parlor::ConvergenceModel</name>
    <message>
        <source>%1 after %2
95% of fair deals: %3 to %4</source>
        <translation>%1 après %2
95&#xa0;% des donnes équitables&#xa0;: de %3 à %4</translation>
    </message>
    <message>
        <source>%1 after %2</source>
        <translation>%1 après %2</translation>
    </message>
</context>
<context>
    <name>parlor::ConvergencePanel</name>
    <message>
        <source>Hands dealt</source>
        <translation>Mains distribuées</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Fréquence</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>exacte</translation>
    </message>
    <message>
        <source>95% of fair deals</source>
        <translation>95&#xa0;% des donnes équitables</translation>
    </message>
    <message>
        <source>%1 settles on %2</source>
        <translation>%1&#xa0;: tend vers %2</translation>
    </message>
</context>
<context>
    <name>parlor::DealControls</name>
    <message>
        <source>Pace</source>
        <translation>Cadence</translation>
    </message>
    <message>
        <source>10 a second</source>
        <translation>10/s</translation>
    </message>
    <message>
        <source>1,000 a second</source>
        <translation>1&#xa0;000/s</translation>
    </message>
    <message>
        <source>Flat out</source>
        <translation>Maximale</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>Mains</translation>
    </message>
    <message>
        <source>Until stopped</source>
        <translation>Sans limite</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nouvelle</translation>
    </message>
    <message>
        <source>The same seed always deals the same hands.</source>
        <translation>Une même graine distribue toujours les mêmes mains.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>Pas à pas</translation>
    </message>
</context>
<context>
    <name>parlor::DealStudy</name>
    <message>
        <source>Saved %1.</source>
        <translation>Fichier %1 enregistré.</translation>
    </message>
</context>
<context>
    <name>parlor::DealTab</name>
    <message>
        <source>&amp;New deal</source>
        <translation>&amp;Nouvelle donne</translation>
    </message>
    <message>
        <source>&amp;Sort by</source>
        <translation>T&amp;rier par</translation>
    </message>
    <message>
        <source>Ne&amp;xt hand</source>
        <translation>&amp;Main suivante</translation>
    </message>
    <message>
        <source>&amp;Deal</source>
        <translation>&amp;Distribuer</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>&amp;Go on</source>
        <translation>&amp;Continuer</translation>
    </message>
    <message>
        <source>Poker odds with %1 cards</source>
        <translation>Probabilités du poker à %1 cartes</translation>
    </message>
    <message>
        <source>Guess first</source>
        <translation>Deviner d’abord</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>%1 · %2 cards</source>
        <translation>%1 · %2 cartes</translation>
    </message>
    <message>
        <source>%1 dealt · seed %2</source>
        <translation>Donne de %1 · graine %2</translation>
    </message>
    <message>
        <source>%1 of %2 cards in %3</source>
        <translation>%1 de %2 cartes dans %3</translation>
    </message>
    <message>
        <source>%1 billion hands a second</source>
        <translation>%1&#xa0;Md de mains par seconde</translation>
    </message>
    <message>
        <source>%1 million hands a second</source>
        <translation>%1&#xa0;M de mains par seconde</translation>
    </message>
    <message>
        <source>%1 a second</source>
        <translation>%1 par seconde</translation>
    </message>
    <message>
        <source>Dealing</source>
        <translation>Distribution</translation>
    </message>
    <message>
        <source>%1 · Esc stops</source>
        <translation>%1 · Échap&#xa0;: arrêter</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>Lecture de %1</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>Enregistrement de %1</translation>
    </message>
    <message>
        <source>%1 · 1 to 4 deal more</source>
        <translation>%1 · 1 à 4&#xa0;: distribuer</translation>
    </message>
    <message>
        <source>%1 · Enter deals</source>
        <translation>%1 · Entrée&#xa0;: distribuer</translation>
    </message>
    <message>
        <source>%1 · Enter goes on</source>
        <translation>%1 · Entrée&#xa0;: continuer</translation>
    </message>
    <message>
        <source>%1 · Enter pauses</source>
        <translation>%1 · Entrée&#xa0;: pause</translation>
    </message>
</context>
<context>
    <name>parlor::DeckPicker</name>
    <message>
        <source>%1: %2</source>
        <extracomment>A card, and what has become of it: &quot;ace of spades: gone&quot;.</extracomment>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The deck</source>
        <translation>Le jeu de cartes</translation>
    </message>
</context>
<context>
    <name>parlor::Derivation</name>
    <message>
        <source>Choose a rank</source>
        <translation>Choisir une valeur</translation>
    </message>
    <message>
        <source>Choose two of its four suits</source>
        <translation>Choisir deux de ses quatre couleurs</translation>
    </message>
    <message>
        <source>Choose three of its four suits</source>
        <translation>Choisir trois de ses quatre couleurs</translation>
    </message>
    <message>
        <source>Choose another rank</source>
        <translation>Choisir une autre valeur</translation>
    </message>
    <message>
        <source>Choose its suit</source>
        <translation>Choisir sa couleur</translation>
    </message>
    <message>
        <source>Choose one suit for all five cards</source>
        <translation>Choisir une couleur pour les cinq cartes</translation>
    </message>
    <message>
        <source>Choose five ranks, but none of the 10 straights</source>
        <translation>Choisir cinq valeurs, sauf les 10 suites</translation>
    </message>
    <message>
        <source>Give each a suit, but not all five the same</source>
        <translation>Donner à chacune une couleur, pas la même à toutes</translation>
    </message>
    <message>
        <source>Give each of them any suit</source>
        <translation>Donner à chacune une couleur</translation>
    </message>
    <message>
        <source>Choose three other ranks</source>
        <translation>Choisir trois autres valeurs</translation>
    </message>
    <message>
        <source>Choose two ranks</source>
        <translation>Choisir deux valeurs</translation>
    </message>
    <message>
        <source>Choose two suits for each of them</source>
        <translation>Choisir deux couleurs pour chacune</translation>
    </message>
    <message>
        <source>Choose a third rank</source>
        <translation>Choisir une troisième valeur</translation>
    </message>
    <message>
        <source>Choose two other ranks</source>
        <translation>Choisir deux autres valeurs</translation>
    </message>
    <message>
        <source>Choose five ranks in a row, from A–5 to 10–A</source>
        <translation>Choisir cinq valeurs consécutives, de A–5 à 10–A</translation>
    </message>
    <message>
        <source>Take all four of its suits</source>
        <translation>Prendre ses quatre couleurs</translation>
    </message>
    <message>
        <source>Choose five ranks in a row, from A–5 to 9–K</source>
        <translation>Choisir cinq valeurs consécutives, de A–5 à 9–K</translation>
    </message>
    <message>
        <source>Take the five highest ranks</source>
        <translation>Prendre les cinq plus hautes valeurs</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Étape</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Formule</translation>
    </message>
    <message>
        <source>Ways</source>
        <translation>Façons</translation>
    </message>
    <message>
        <source>So far</source>
        <translation>Produit</translation>
    </message>
</context>
<context>
    <name>parlor::DiagramView</name>
    <message>
        <source>Text of the node</source>
        <translation>Texte du nœud</translation>
    </message>
    <message>
        <source>Diagram of the question tree</source>
        <translation>Diagramme de l’arbre de questions</translation>
    </message>
</context>
<context>
    <name>parlor::DiscRow</name>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Jaune</translation>
    </message>
</context>
<context>
    <name>parlor::DocumentStateBar</name>
    <message>
        <source>Open my own tree</source>
        <translation>Ouvrir mon arbre</translation>
    </message>
    <message>
        <source>Choose what to keep…</source>
        <translation>Choisir quoi garder…</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurer</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>Non, merci</translation>
    </message>
    <message>
        <source>Your own tree is not open, so lessons and edits are not saved by themselves.</source>
        <translation>Votre arbre n’est pas ouvert : les leçons et les modifications ne s’enregistrent donc pas toutes seules.</translation>
    </message>
    <message>
        <source>Another program has changed “%1”, so your edits are not saved.</source>
        <translation>Un autre programme a modifié « %1 » : vos modifications ne sont donc pas enregistrées.</translation>
    </message>
    <message>
        <source>That is right</source>
        <translation>C’est juste</translation>
    </message>
    <message>
        <source>Swap every yes and no</source>
        <translation>Inverser tous les oui et non</translation>
    </message>
    <message>
        <source>The file does not say which side is yes. For “%2”, is “%1” answered with yes?</source>
        <translation>Le fichier ne dit pas quel côté est le oui. Pour «&#xa0;%2&#xa0;», répond-on oui à «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Your own tree has begun anew.</source>
        <translation>Votre arbre est reparti de zéro.</translation>
    </message>
    <message>
        <source>Your own tree is damaged, and set aside as %1.</source>
        <translation>Votre arbre, endommagé, est mis de côté sous le nom %1.</translation>
    </message>
    <message numerus="yes">
        <source>Its newest whole version (%1) has %Ln answer(s).</source>
        <extracomment>%1 is a day and a time, such as &quot;Today, 14:05:09&quot;.</extracomment>
        <translation>
            <numerusform>Sa dernière version intacte (%1) a %Ln objet.</numerusform>
            <numerusform>Sa dernière version intacte (%1) a %Ln objets.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlor::EntriesPanel</name>
    <message>
        <source>Cards or a range</source>
        <translation>Cartes ou éventail</translation>
    </message>
    <message>
        <source>Dead</source>
        <translation>Mortes</translation>
    </message>
    <message>
        <source>Dead cards: those that nobody can get</source>
        <translation>Cartes mortes&#xa0;: celles que personne ne peut recevoir</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Retirer %1</translation>
    </message>
</context>
<context>
    <name>parlor::EquityBars</name>
    <message>
        <source>wins %1 · ties %2</source>
        <translation>gain %1 · égalité %2</translation>
    </message>
</context>
<context>
    <name>parlor::EquityDetails</name>
    <message>
        <source>Details</source>
        <extracomment>Five tabs in a narrow row: keep each to one short word.</extracomment>
        <translation>Détails</translation>
    </message>
    <message>
        <source>Outs</source>
        <translation>Outs</translation>
    </message>
    <message>
        <source>Streets</source>
        <translation>Tours</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>Mains</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Grille</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>Suivre</translation>
    </message>
    <message>
        <source>Pot, with all bets</source>
        <translation>Pot, mises comprises</translation>
    </message>
    <message>
        <source>Bet to call</source>
        <translation>Mise à suivre</translation>
    </message>
    <message>
        <source>The reasons come here as soon as the hands can be dealt.</source>
        <translation>Les raisons s’afficheront ici dès que les mains pourront être distribuées.</translation>
    </message>
    <message>
        <source>The equity of %1 after each next card</source>
        <translation>L’équité de %1 après chaque carte suivante</translation>
    </message>
    <message>
        <source>The equity of %1, street by street</source>
        <translation>L’équité de %1, tour par tour</translation>
    </message>
    <message>
        <source>How often each hand is made</source>
        <translation>La fréquence de chaque main finale</translation>
    </message>
    <message>
        <source>The equity of each hand of %1</source>
        <translation>L’équité de chaque main de %1</translation>
    </message>
    <message>
        <source>Equity in % after each card</source>
        <translation>Équité en&#xa0;% après chaque carte</translation>
    </message>
    <message>
        <source>Share of hands</source>
        <translation>Fréquence</translation>
    </message>
</context>
<context>
    <name>parlor::EquityPage</name>
    <message>
        <source>&amp;Add player</source>
        <translation>&amp;Ajouter un joueur</translation>
    </message>
    <message>
        <source>&amp;Remove player</source>
        <translation>&amp;Retirer le joueur</translation>
    </message>
    <message>
        <source>&amp;Stop counting</source>
        <translation>Arrêter le &amp;comptage</translation>
    </message>
    <message>
        <source>Count e&amp;xactly</source>
        <translation>Compter e&amp;xactement</translation>
    </message>
    <message>
        <source>Share of the pot</source>
        <translation>Part du pot</translation>
    </message>
    <message>
        <source>Stop (%1)</source>
        <translation>Stop (%1)</translation>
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
        <translation>Au Texas Hold’em, chaque joueur a deux cartes, et tous partagent un **tableau** de cinq&#xa0;: trois d’un coup (le flop), puis le tournant et la rivière. Les cinq meilleures cartes gagnent. L’**équité** d’un joueur est sa part du pot sur toutes les façons dont les cartes peuvent tomber, les égalités étant partagées.

Cliquez sur un champ, puis choisissez ses cartes dans le jeu, ou tapez-les comme `AhKh`. Les **cartes mortes** sont celles que personne ne peut recevoir. Un **éventail** réunit toutes les mains qu’un joueur peut avoir&#xa0;: tapez-le, peignez-le sur la grille ou prenez les meilleures mains avec le curseur.

| Écriture | Sens |
|---|---|
| `QQ`, `AKs`, `AKo`, `AK` | La paire&#xa0;; même couleur&#xa0;; couleurs différentes&#xa0;; les deux |
| `QQ+`, `AJo+` | Cette paire et les plus fortes&#xa0;; AJo, AQo et AKo |
| `22-55`, `A2s-A5s`, `T9s-65s` | Toutes celles entre les deux |
| `random` | Deux cartes quelconques |

Des virgules relient les parties. Les onglets expliquent l’équité du joueur choisi&#xa0;; les **outs** sont les cartes suivantes qui en font le favori. Un long comptage affiche d’abord un chiffre simulé, marqué ≈.

| Touche | Action |
|---|---|
| Entrée | Du champ au jeu ou à la grille |
| Flèches, Espace | S’y déplacer&#xa0;; choisir une carte ou une main |
| Maj+flèches | Peindre sur la grille |
| Ctrl+N | Vider |
| Échap, F5 | Arrêter le comptage&#xa0;; compter exactement |
| Ctrl+C | Copier les chiffres pour un tableur |
</translation>
    </message>
    <message>
        <source>&amp;Clear</source>
        <translation>&amp;Vider</translation>
    </message>
    <message>
        <source>Show the &amp;example</source>
        <translation>&amp;Montrer l’exemple</translation>
    </message>
    <message>
        <source>&amp;Copy table</source>
        <translation>&amp;Copier le tableau</translation>
    </message>
    <message>
        <source>The &amp;bars</source>
        <translation>Les &amp;barres</translation>
    </message>
    <message>
        <source>The &amp;tab&apos;s chart</source>
        <translation>Le &amp;graphique de l’onglet</translation>
    </message>
    <message>
        <source>Save table as &amp;CSV…</source>
        <translation>Enregistrer le tableau en &amp;CSV…</translation>
    </message>
    <message>
        <source>Stop</source>
        <extracomment>A short button that goes on to the exact figure.</extracomment>
        <translation>Stop</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Compter</translation>
    </message>
    <message>
        <source>Who is ahead?</source>
        <translation>Qui mène&#xa0;?</translation>
    </message>
    <message>
        <source>Too many deals to count: narrow a range for exact figures</source>
        <translation>Trop de donnes à compter&#xa0;: réduisez un éventail</translation>
    </message>
    <message>
        <source>Click a field, then pick its cards or type a range</source>
        <translation>Cliquez un champ, puis des cartes, ou tapez un éventail</translation>
    </message>
    <message>
        <source>Save table as CSV</source>
        <translation>Enregistrer le tableau en CSV</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Fichiers CSV (*.csv)</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Fichier %1 enregistré.</translation>
    </message>
</context>
<context>
    <name>parlor::EquityTables</name>
    <message>
        <source>Equity</source>
        <translation>Équité</translation>
    </message>
    <message>
        <source>95% margin</source>
        <translation>Marge à 95&#xa0;%</translation>
    </message>
    <message>
        <source>%1 gets %2 of the pot on average: wins %3, ties %4.</source>
        <translation>%1 reçoit en moyenne %2 du pot&#xa0;: gagne %3, partage %4.</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Gagne</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>Partage</translation>
    </message>
    <message>
        <source>%1: cannot come</source>
        <translation>%1&#xa0;: ne peut pas sortir</translation>
    </message>
    <message>
        <source>Next card</source>
        <translation>Carte suivante</translation>
    </message>
    <message>
        <source>Changes the lead</source>
        <translation>Change le favori</translation>
    </message>
    <message>
        <source>Pre-flop</source>
        <extracomment>The stages of a hand of Hold&apos;em.</extracomment>
        <translation>Préflop</translation>
    </message>
    <message>
        <source>Flop</source>
        <translation>Flop</translation>
    </message>
    <message>
        <source>Turn</source>
        <comment>poker</comment>
        <translation>Tournant</translation>
    </message>
    <message>
        <source>River</source>
        <translation>Rivière</translation>
    </message>
    <message>
        <source>Street</source>
        <translation>Tour</translation>
    </message>
    <message>
        <source>Final hand</source>
        <translation>Main finale</translation>
    </message>
    <message>
        <source>%1: not held</source>
        <translation>%1&#xa0;: absente</translation>
    </message>
    <message>
        <source>Starting hand</source>
        <translation>Main de départ</translation>
    </message>
</context>
<context>
    <name>parlor::EquityWiring</name>
    <message>
        <source>Equity</source>
        <translation>Équité</translation>
    </message>
</context>
<context>
    <name>parlor::ExampleHandsView</name>
    <message>
        <source>Example hands</source>
        <translation>Exemples de mains</translation>
    </message>
    <message>
        <source>joker</source>
        <translation>joker</translation>
    </message>
</context>
<context>
    <name>parlor::FairGame</name>
    <message>
        <source>Right: the deck was fair</source>
        <translation>Exact&#xa0;: le paquet était honnête</translation>
    </message>
    <message>
        <source>No: the deck was fair</source>
        <translation>Non&#xa0;: le paquet était honnête</translation>
    </message>
    <message>
        <source>Right: the deck was rigged</source>
        <translation>Exact&#xa0;: le paquet était truqué</translation>
    </message>
    <message>
        <source>No: the deck was rigged</source>
        <translation>Non&#xa0;: le paquet était truqué</translation>
    </message>
    <message>
        <source>Taken out: %1.</source>
        <translation>Retirées&#xa0;: %1.</translation>
    </message>
    <message>
        <source>In the deck twice: %1.</source>
        <translation>En double&#xa0;: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Each hand came from a sorted deck, cut after only %n riffle(s).</source>
        <translation>
            <numerusform>Chaque main venait d’un paquet trié, coupé après %n seul mélange.</numerusform>
            <numerusform>Chaque main venait d’un paquet trié, coupé après seulement %n mélanges.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every difference was chance. One fair deck in 20 looks unusual, however long you deal.</source>
        <translation>Tout écart était dû au hasard. Un paquet honnête sur 20 semble inhabituel, quel que soit le nombre de mains.</translation>
    </message>
    <message>
        <source>It takes about %1 to catch this 9 times in 10.</source>
        <translation>Il faut environ %1 pour le déceler 9 fois sur 10.</translation>
    </message>
    <message>
        <source>It takes more than %1 to catch this 9 times in 10.</source>
        <translation>Il faut plus de %1 pour le déceler 9 fois sur 10.</translation>
    </message>
    <message>
        <source>You decided after %1.</source>
        <translation>Vous avez décidé après %1.</translation>
    </message>
</context>
<context>
    <name>parlor::FairTab</name>
    <message>
        <source>It is fair</source>
        <translation>Il est honnête</translation>
    </message>
    <message>
        <source>It is rigged</source>
        <translation>Il est truqué</translation>
    </message>
    <message>
        <source>New deck</source>
        <translation>Autre paquet</translation>
    </message>
    <message>
        <source>Rig the deck…</source>
        <translation>Truquer le paquet…</translation>
    </message>
    <message>
        <source>%1 · 1 to 4 deal more</source>
        <translation>%1 · 1 à 4&#xa0;: distribuer</translation>
    </message>
    <message>
        <source>%1 · F for fair, R for rigged</source>
        <translation>%1 · F&#xa0;: honnête, R&#xa0;: truqué</translation>
    </message>
    <message>
        <source>Deal 100</source>
        <translation>Distribuer 100</translation>
    </message>
    <message>
        <source>%1 dealt · seed %2</source>
        <translation>Donne de %1 · graine %2</translation>
    </message>
    <message>
        <source>Is this deck fair?</source>
        <translation>Ce paquet est-il honnête&#xa0;?</translation>
    </message>
    <message>
        <source>It may lack cards, have some twice, or be badly shuffled. Deal until you are sure: the ticks show what a fair deck gives.</source>
        <translation>Des cartes peuvent manquer, être en double ou mal mélangées. Distribuez pour le savoir&#xa0;: les traits montrent un paquet honnête.</translation>
    </message>
    <message>
        <source>%1 dealt</source>
        <translation>Donne de %1</translation>
    </message>
</context>
<context>
    <name>parlor::FeltView</name>
    <message>
        <source>The table</source>
        <translation>La table</translation>
    </message>
    <message>
        <source>Has the dealer&apos;s button</source>
        <translation>A le bouton du donneur</translation>
    </message>
    <message>
        <source>Has bet %1</source>
        <translation>A misé %1</translation>
    </message>
    <message>
        <source>Pot %1</source>
        <translation>Pot %1</translation>
    </message>
    <message>
        <source>Marked as a discard</source>
        <translation>Carte à écarter</translation>
    </message>
    <message>
        <source>D</source>
        <comment>the letter on the dealer&apos;s button</comment>
        <translation>D</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Parole</translation>
    </message>
    <message>
        <source>Out · %1</source>
        <translation>%1</translation>
    </message>
</context>
<context>
    <name>parlor::FindingsModel</name>
    <message>
        <source>At the top</source>
        <translation>À la racine</translation>
    </message>
    <message>
        <source>Yes to “%1”</source>
        <translation>Oui à «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>No to “%1”</source>
        <translation>Non à «&#xa0;%1&#xa0;»</translation>
    </message>
    <message numerus="yes">
        <source>%Ln time(s)</source>
        <translation>
            <numerusform>%Ln fois</numerusform>
            <numerusform>%Ln fois</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln deep</source>
        <translation>
            <numerusform>niveau %Ln</numerusform>
            <numerusform>niveau %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln answer(s)</source>
        <translation>
            <numerusform>%Ln objet</numerusform>
            <numerusform>%Ln objets</numerusform>
        </translation>
    </message>
    <message>
        <source>gone for good</source>
        <translation>disparaît pour de bon</translation>
    </message>
    <message>
        <source>stays elsewhere</source>
        <translation>reste ailleurs</translation>
    </message>
</context>
<context>
    <name>parlor::FirstHandPanel</name>
    <message>
        <source>Skip</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Stop explaining (E)</source>
        <translation>Ne plus expliquer (E)</translation>
    </message>
    <message>
        <source>Folding</source>
        <translation>Se coucher</translation>
    </message>
    <message>
        <source>You are out of this hand and lose only what you put in. Stay to the end of the next one to see the showdown.</source>
        <translation>Vous quittez cette main et ne perdez que votre mise. Restez jusqu’au bout de la suivante pour voir l’abattage.</translation>
    </message>
    <message>
        <source>The blinds</source>
        <translation>Les blinds</translation>
    </message>
    <message>
        <source>Two players must put in %1 and %2, the blinds, so that there is a pot to win. On your turn, call to match the bet, raise it, or fold to give up.</source>
        <translation>Deux joueurs doivent poser %1 et %2, les blinds, pour qu’il y ait un pot. À votre tour, suivez, relancez ou couchez-vous.</translation>
    </message>
    <message>
        <source>The draw</source>
        <translation>Le tirage</translation>
    </message>
    <message>
        <source>Once, you may swap any of your cards. Keep those of the same rank, click the others, and draw. To keep all five, stand pat.</source>
        <translation>Vous pouvez échanger une fois. Gardez les cartes de même valeur, cliquez sur les autres et tirez. Ou restez servi.</translation>
    </message>
    <message>
        <source>Last bets</source>
        <translation>Dernier tour</translation>
    </message>
    <message>
        <source>Bets are now twice as large. If nobody has bet, you can check, which is free. K shows how good your hand is.</source>
        <translation>Les mises sont doublées. Si personne n’a misé, vous pouvez dire parole, c’est gratuit. K montre ce que vaut votre main.</translation>
    </message>
    <message>
        <source>The pot</source>
        <translation>Le pot</translation>
    </message>
    <message>
        <source>Everyone else folded, so the pot is yours and nobody sees your cards.</source>
        <translation>Tous les autres se sont couchés&#xa0;: le pot est à vous et personne ne voit vos cartes.</translation>
    </message>
    <message>
        <source>Showdown</source>
        <translation>L’abattage</translation>
    </message>
    <message>
        <source>The players who are left show their cards, and the best hand takes the pot. A beaten hand need not be shown. That is the whole game!</source>
        <translation>Les joueurs restants montrent leurs cartes, et la meilleure main prend le pot. Une main battue peut rester cachée. Voilà tout le jeu&#xa0;!</translation>
    </message>
</context>
<context>
    <name>parlor::GameReview</name>
    <message>
        <source>Press T to try the move again, or O to play on from here.</source>
        <translation>Appuyez sur T pour retenter le coup, ou sur O pour repartir d’ici.</translation>
    </message>
</context>
<context>
    <name>parlor::GapPanel</name>
    <message>
        <source>&amp;Yes</source>
        <translation>&amp;Oui</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>&amp;Non</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Précédent</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>With no question, the new answers are left out</source>
        <translation>Sans question, les nouveaux objets sont ignorés</translation>
    </message>
    <message>
        <source>&amp;Question</source>
        <translation>&amp;Question</translation>
    </message>
    <message>
        <source>For the new answer</source>
        <translation>Pour le nouvel objet</translation>
    </message>
    <message>
        <source>A question is missing</source>
        <translation>Il manque une question</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 sur %L2</translation>
    </message>
    <message>
        <source>%1 has “%2” where the tree has “%3”. Which question tells them apart?</source>
        <translation>%1 a «&#xa0;%2&#xa0;» là où l’arbre a «&#xa0;%3&#xa0;». Quelle question les distingue&#xa0;?</translation>
    </message>
</context>
<context>
    <name>parlor::GroupSharesModel</name>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>%1: %2, or %3 of %4</source>
        <extracomment>A group&apos;s name, its share, its count, and all its hands.</extracomment>
        <translation>%1&#xa0;: %2, soit %3 sur %4</translation>
    </message>
</context>
<context>
    <name>parlor::GuessControls</name>
    <message>
        <source>Your turn</source>
        <translation>À vous de jouer</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Proposer</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Correct</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>Was it another? Type it</source>
        <translation>Un autre&#xa0;? Tapez-le</translation>
    </message>
    <message>
        <source>Your guess</source>
        <translation>Votre essai</translation>
    </message>
    <message>
        <source>C</source>
        <comment>the key for correct</comment>
        <translation>C</translation>
    </message>
    <message>
        <source>Y</source>
        <comment>the key for yes</comment>
        <translation>O</translation>
    </message>
    <message>
        <source>N</source>
        <comment>the key for no</comment>
        <translation>N</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>Moins</translation>
    </message>
    <message>
        <source>Higher</source>
        <translation>Plus</translation>
    </message>
</context>
<context>
    <name>parlor::GuessCountsModel</name>
    <message>
        <source>Secrets found at guess %1: %2</source>
        <translation>Nombres trouvés à l’essai %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Guesses</source>
        <translation>Essais</translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation>Nombres</translation>
    </message>
</context>
<context>
    <name>parlor::GuessGame</name>
    <message>
        <source>You already know that it is higher than %1. That guess does not count.</source>
        <translation>Vous savez déjà qu’il est plus grand que %1. Cet essai ne compte pas.</translation>
    </message>
    <message>
        <source>You already know that it is lower than %1. That guess does not count.</source>
        <translation>Vous savez déjà qu’il est plus petit que %1. Cet essai ne compte pas.</translation>
    </message>
</context>
<context>
    <name>parlor::GuessPage</name>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Nouvelle partie</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Tours</translation>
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
            <numerusform>%n essai</numerusform>
            <numerusform>%n essais</numerusform>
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
        <translation>## Nombre mystère

L’un choisit un nombre entier en secret, et l’autre le devine. La réponse à un essai est plus, moins ou correct. Cliquez sur un nombre du tableau, ou tapez-le. Les nombres éliminés tombent, et proposer l’un d’eux ne compte pas. Un intervalle de plus de 100 nombres s’affiche sur une droite.

La meilleure stratégie est de viser le milieu, ce qui divise par deux ce qui reste&#xa0;: 7 essais suffisent toujours de 1 à 100, et 20 pour un million. Sans dépasser ce nombre, vous gagnez trois étoiles&#xa0;; avec jusqu’à moitié plus, deux. **Pourquoi le milieu&#xa0;?** rejoue votre manche à côté de la meilleure.

### Le jeu du menteur

L’ordinateur demande seulement si votre nombre est plus grand qu’un autre. Vous pouvez mentir une, deux ou trois fois, selon ce qui est convenu. Il trouve quand même le nombre, puis relève vos mensonges. Plus une portion de la droite est pâle, plus elle suppose de mensonges.

### L’intervalle

Cliquez sur l’un d’eux, tapez ses deux bornes, sans espace entre les milliers, par exemple `1 1000`, ou ouvrez un fichier texte qui les contient.

### Touches

| Touche | Action |
|---|---|
| Entrée | Proposer un nombre, ou rejouer |
| Flèches, Espace | Sur le tableau&#xa0;: se déplacer, proposer |
| ↑ ou →, ↓ ou ←, C | Plus, moins, correct |
| O, N | Oui, non |
| Retour arrière | Annuler votre dernière réponse |
</translation>
    </message>
    <message>
        <source>&amp;You guess</source>
        <translation>&amp;Vous devinez</translation>
    </message>
    <message>
        <source>&amp;Computer guesses</source>
        <translation>L’&amp;ordinateur devine</translation>
    </message>
    <message>
        <source>&amp;Liar&apos;s game</source>
        <translation>&amp;Menteur</translation>
    </message>
    <message>
        <source>&amp;Why halving wins</source>
        <translation>&amp;Pourquoi le milieu&#xa0;?</translation>
    </message>
    <message>
        <source>‹ Back</source>
        <translation>‹ Retour</translation>
    </message>
    <message>
        <source>Click a number, or type it and press Enter</source>
        <translation>Cliquez sur un nombre, ou tapez-le puis Entrée</translation>
    </message>
</context>
<context>
    <name>parlor::GuessWiring</name>
    <message>
        <source>Guess the number</source>
        <translation>Nombre mystère</translation>
    </message>
</context>
<context>
    <name>parlor::GuessingPresenter</name>
    <message>
        <source>Think of an object</source>
        <translation>Pensez à un objet</translation>
    </message>
    <message>
        <source>You win: teach me</source>
        <translation>Vous gagnez&#xa0;: à moi d’apprendre</translation>
    </message>
    <message>
        <source>You win</source>
        <translation>Vous gagnez</translation>
    </message>
    <message>
        <source>The computer wins</source>
        <translation>L’ordinateur gagne</translation>
    </message>
    <message>
        <source>Enter plays again</source>
        <translation>Entrée&#xa0;: rejouer</translation>
    </message>
    <message>
        <source>I win</source>
        <translation>J’ai gagné</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>Question %1</translation>
    </message>
    <message>
        <source>My guess</source>
        <translation>Ma proposition</translation>
    </message>
    <message>
        <source>Question %1 of %2 · you have won already</source>
        <translation>Question %1 sur %2 · vous avez déjà gagné</translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>Question %1 sur %2</translation>
    </message>
    <message>
        <source>Type, then press Enter</source>
        <translation>Tapez, puis appuyez sur Entrée</translation>
    </message>
    <message>
        <source>%1 yes · %2 no · Backspace goes back</source>
        <translation>%1 oui · %2 non · Retour arrière&#xa0;: annuler</translation>
    </message>
    <message>
        <source>%1 yes · %2 probably · %3 don&apos;t know · %4 probably not · %5 no</source>
        <translation>%1 oui · %2 probable · %3 je ne sais pas · %4 improbable · %5 non</translation>
    </message>
    <message>
        <source>Great, I got it right!</source>
        <translation>Super, j’ai trouvé&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>I found “%1” in %Ln turn(s).</source>
        <translation>
            <numerusform>J’ai trouvé «&#xa0;%1&#xa0;» en %Ln tour.</numerusform>
            <numerusform>J’ai trouvé «&#xa0;%1&#xa0;» en %Ln tours.</numerusform>
        </translation>
    </message>
    <message>
        <source>You got me! What is the name of your object?</source>
        <translation>Je donne ma langue au chat&#xa0;! Quel est votre objet&#xa0;?</translation>
    </message>
    <message>
        <source>Your object</source>
        <translation>Votre objet</translation>
    </message>
    <message>
        <source>I know “%1” already.</source>
        <translation>Je connais déjà «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>We agreed on everything; I ran out of turns.</source>
        <translation>Nous étions d’accord sur tout&#xa0;; il m’a manqué des tours.</translation>
    </message>
    <message>
        <source>Thank you! Now I know “%1”.</source>
        <translation>Merci&#xa0;! Maintenant, je connais «&#xa0;%1&#xa0;».</translation>
    </message>
    <message numerus="yes">
        <source>%Ln answer(s) left</source>
        <translation>
            <numerusform>%Ln objet restant</numerusform>
            <numerusform>%Ln objets restants</numerusform>
        </translation>
    </message>
    <message>
        <source>I am %1 sure</source>
        <translation>J’en suis sûr à %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln likely answer(s) left</source>
        <translation>
            <numerusform>Encore %Ln objet probable</numerusform>
            <numerusform>Encore %Ln objets probables</numerusform>
        </translation>
    </message>
    <message>
        <source>Here we disagreed:</source>
        <translation>Voici nos désaccords&#xa0;:</translation>
    </message>
    <message>
        <source>I guessed “%1”, and you said no.</source>
        <translation>J’ai proposé «&#xa0;%1&#xa0;», et vous avez dit non.</translation>
    </message>
    <message>
        <source>“%1” You said: %2. I have: %3.</source>
        <translation>«&#xa0;%1&#xa0;» Votre réponse&#xa0;: %2. La mienne&#xa0;: %3.</translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more.</source>
        <translation>
            <numerusform>Et %Ln autre.</numerusform>
            <numerusform>Et %Ln autres.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlor::HalvingDialog</name>
    <message>
        <source>Why halving wins</source>
        <translation>Pourquoi le milieu&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>Guess the middle, and half of the numbers fall away, whatever the answer is. That way, %n guess(es) will always do.</source>
        <translation>
            <numerusform>Visez le milieu, et la moitié des nombres tombe, quelle que soit la réponse. Ainsi, %n essai suffit toujours.</numerusform>
            <numerusform>Visez le milieu, et la moitié des nombres tombe, quelle que soit la réponse. Ainsi, %n essais suffisent toujours.</numerusform>
        </translation>
    </message>
    <message>
        <source>Show again</source>
        <translation>Revoir</translation>
    </message>
    <message>
        <source>The round, guess by guess</source>
        <translation>La manche, essai par essai</translation>
    </message>
    <message>
        <source>How many guesses each secret takes</source>
        <translation>Essais nécessaires selon le nombre</translation>
    </message>
    <message>
        <source>Guesses</source>
        <translation>Essais</translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation>Nombres</translation>
    </message>
    <message>
        <source>mean %1</source>
        <translation>moyenne %1</translation>
    </message>
</context>
<context>
    <name>parlor::HandFileJob</name>
    <message>
        <source>Another file is still being read or saved. Wait for it, or press Stop.</source>
        <translation>Un autre fichier est en cours de lecture ou d’enregistrement. Patientez, ou cliquez sur Arrêter.</translation>
    </message>
</context>
<context>
    <name>parlor::HeldCardsView</name>
    <message>
        <source>Hold</source>
        <translation>Gardée</translation>
    </message>
</context>
<context>
    <name>parlor::HoldsModel</name>
    <message>
        <source>Draw five</source>
        <translation>Tout changer</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Garder</translation>
    </message>
    <message>
        <source>Expected payout</source>
        <translation>Espérance de gain</translation>
    </message>
    <message>
        <source>No hold pays more.</source>
        <translation>Aucun choix ne rapporte davantage.</translation>
    </message>
    <message>
        <source>%1 less than the best hold.</source>
        <translation>%1 de moins que le meilleur choix.</translation>
    </message>
</context>
<context>
    <name>parlor::HoldsPanel</name>
    <message>
        <source>All 32 holds, best first</source>
        <translation>Les 32 choix, du meilleur au pire</translation>
    </message>
    <message>
        <source>Mark the cards that you would keep, then press Enter to see all 32 holds.</source>
        <translation>Marquez les cartes que vous garderiez, puis appuyez sur Entrée pour voir les 32 choix.</translation>
    </message>
    <message>
        <source>Pick, type or deal five cards to see all 32 holds.</source>
        <translation>Choisissez, tapez ou distribuez cinq cartes pour voir les 32 choix.</translation>
    </message>
</context>
<context>
    <name>parlor::LadderDialog</name>
    <message>
        <source>Opponents</source>
        <translation>Adversaires</translation>
    </message>
    <message>
        <source>The ladder</source>
        <translation>L’échelle</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>Win without help to move up.</source>
        <translation>Gagnez sans aide pour monter.</translation>
    </message>
    <message>
        <source>Rung</source>
        <translation>Échelon</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Adversaire</translation>
    </message>
    <message>
        <source>How it plays</source>
        <translation>Sa façon de jouer</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>Climbed</source>
        <translation>Franchi</translation>
    </message>
    <message>
        <source>Up next</source>
        <translation>À suivre</translation>
    </message>
</context>
<context>
    <name>parlor::LastHandView</name>
    <message>
        <source>Hand %1</source>
        <translation>Main %1</translation>
    </message>
    <message>
        <source>The next hand will lie here.</source>
        <translation>La prochaine main s’affichera ici.</translation>
    </message>
</context>
<context>
    <name>parlor::LessonDialog</name>
    <message>
        <source>&amp;Yes</source>
        <translation>&amp;Oui</translation>
    </message>
    <message>
        <source>Insert a question</source>
        <translation>Insérer une question</translation>
    </message>
    <message>
        <source>Split an answer</source>
        <translation>Scinder un objet</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>&amp;Non</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>The new question tells a new answer from everything under “%1”.</source>
        <translation>La nouvelle question distingue un nouvel objet de tout ce qui se trouve sous «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The new question tells a new answer from “%1”.</source>
        <translation>La nouvelle question distingue un nouvel objet de «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>New &amp;answer</source>
        <translation>Nouvel o&amp;bjet</translation>
    </message>
    <message>
        <source>&amp;Question</source>
        <translation>&amp;Question</translation>
    </message>
    <message>
        <source>For the new answer</source>
        <translation>Pour le nouvel objet</translation>
    </message>
    <message>
        <source>Ideas from the &amp;World</source>
        <translation>Idées du &amp;Monde</translation>
    </message>
</context>
<context>
    <name>parlor::MainMenus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Jeu</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Rules and keys</source>
        <translation>&amp;Règles et touches</translation>
    </message>
    <message>
        <source>&amp;About Parlor</source>
        <translation>À &amp;propos de Parlor</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Thème</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>Comme le &amp;système</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Clair</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>S&amp;ombre</translation>
    </message>
    <message>
        <source>&amp;Animations</source>
        <translation>An&amp;imations</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Plein écran</translation>
    </message>
    <message>
        <source>La&amp;nguage</source>
        <extracomment>Keep the English word in brackets, for someone who has chosen a language that they cannot read.</extracomment>
        <translation>&amp;Langue (Language)</translation>
    </message>
</context>
<context>
    <name>parlor::MainWindow</name>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Étudier</translation>
    </message>
    <message>
        <source>%1: rules and keys</source>
        <translation>%1&#xa0;: règles et touches</translation>
    </message>
    <message>
        <source>About Parlor</source>
        <translation>À propos de Parlor</translation>
    </message>
    <message>
        <source>## Parlor %1

Four classic games that know the exact answer, and show it.

Ctrl+1, Ctrl+2 and so on open a page. F1 gives the rules and keys of the page that is open.

Your records, settings and question tree are kept in `%2`.

The translations are model-translated. The starter question tree is model-written, and is in English only.

Built with Qt %3 (under the GNU LGPL, version 3), SQLite and Highway.</source>
        <translation>## Parlor %1

Quatre jeux classiques qui connaissent la réponse exacte, et la montrent.

Ctrl+1, Ctrl+2, etc. ouvrent une page. F1 affiche les règles et les touches de la page ouverte.

Votre palmarès, vos réglages et votre arbre de questions sont conservés dans `%2`.

Les traductions ont été faites par un modèle de langage. L’arbre de questions initial a été écrit par un modèle de langage et n’existe qu’en anglais.

Réalisé avec Qt %3 (sous licence GNU LGPL, version 3), SQLite et Highway.</translation>
    </message>
    <message>
        <source>Your latest games are not stored yet.</source>
        <translation>Vos dernières parties ne sont pas encore enregistrées.</translation>
    </message>
    <message>
        <source>&amp;Try again</source>
        <translation>&amp;Réessayer</translation>
    </message>
    <message>
        <source>&amp;Quit and lose them</source>
        <translation>&amp;Quitter et les perdre</translation>
    </message>
    <message>
        <source>### On every page

| Key | Does |
|---|---|
| F4 | Chooses who is playing. Each player&apos;s games wait for them. |
| F8 | Turns the sound off or on. The volume is in the View menu. |
| Ctrl+1 to Ctrl+9, Ctrl+0 | Open the pages, in the order of the list. |
</source>
        <translation>### Sur chaque page

| Touche | Action |
|---|---|
| F4 | Choisit qui joue. Les parties de chacun l’attendent. |
| F8 | Coupe ou remet le son. Le volume est dans le menu Affichage. |
| Ctrl+1 à Ctrl+9, Ctrl+0 | Ouvrent les pages, dans l’ordre de la liste. |
</translation>
    </message>
</context>
<context>
    <name>parlor::ManyRuns</name>
    <message>
        <source>The number of runs must be a whole number from 1 to %1, not &quot;%2&quot;.</source>
        <translation>Le nombre de séries doit être un entier de 1 à %1, et non «&#xa0;%2&#xa0;».</translation>
    </message>
</context>
<context>
    <name>parlor::MergeDialog</name>
    <message>
        <source>Merge files</source>
        <translation>Fusionner des fichiers</translation>
    </message>
    <message>
        <source>&amp;Merge</source>
        <translation>&amp;Fusionner</translation>
    </message>
    <message numerus="yes">
        <source>Reading %Ln file(s)…</source>
        <translation>
            <numerusform>Lecture de %Ln fichier…</numerusform>
            <numerusform>Lecture de %Ln fichiers…</numerusform>
        </translation>
    </message>
    <message>
        <source>The open tree keeps its words and its answers. The files stay as they are.</source>
        <translation>L’arbre ouvert garde ses textes et ses objets. Les fichiers restent tels quels.</translation>
    </message>
    <message>
        <source>What each file adds</source>
        <translation>Ce qu’ajoute chaque fichier</translation>
    </message>
    <message numerus="yes">
        <source>%Ln new answer(s)</source>
        <translation>
            <numerusform>%Ln nouvel objet</numerusform>
            <numerusform>%Ln nouveaux objets</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln waiting for a question</source>
        <translation>
            <numerusform>%Ln attend une question</numerusform>
            <numerusform>%Ln attendent une question</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) not merged</source>
        <translation>
            <numerusform>%Ln fichier non fusionné</numerusform>
            <numerusform>%Ln fichiers non fusionnés</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlor::MergeModel</name>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>New answers</source>
        <translation>Nouveaux objets</translation>
    </message>
    <message>
        <source>Which</source>
        <translation>Lesquelles</translation>
    </message>
    <message>
        <source>Not merged. %1</source>
        <translation>Non fusionné. %1</translation>
    </message>
    <message>
        <source>Left out, for want of a question: %1</source>
        <translation>Ignoré, faute de question&#xa0;: %1</translation>
    </message>
    <message>
        <source>Nothing new</source>
        <translation>Rien de nouveau</translation>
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
        <translation>Le meilleur choix était</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Manqué</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coût</translation>
    </message>
</context>
<context>
    <name>parlor::MistakesModel</name>
    <message>
        <source>Solved</source>
        <translation>Résolue</translation>
    </message>
    <message>
        <source>Still open</source>
        <translation>À revoir</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Main</translation>
    </message>
    <message>
        <source>You kept</source>
        <translation>Votre choix</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coût</translation>
    </message>
    <message>
        <source>Second try</source>
        <translation>Nouvel essai</translation>
    </message>
</context>
<context>
    <name>parlor::MoveBar</name>
    <message>
        <source>Fill the boar&amp;d for me</source>
        <translation>Remplir la &amp;grille</translation>
    </message>
</context>
<context>
    <name>parlor::MoveButtons</name>
    <message>
        <source>&amp;Fold</source>
        <translation>Se &amp;coucher</translation>
    </message>
    <message>
        <source>&amp;Check or call</source>
        <translation>Dire &amp;parole ou suivre</translation>
    </message>
    <message>
        <source>Bet or &amp;raise</source>
        <translation>Miser ou &amp;relancer</translation>
    </message>
    <message>
        <source>&amp;Stand pat</source>
        <translation>Rester &amp;servi</translation>
    </message>
    <message>
        <source>&amp;Draw</source>
        <translation>&amp;Tirer</translation>
    </message>
    <message>
        <source>Skip to the &amp;end</source>
        <translation>Passer à &amp;la fin</translation>
    </message>
    <message>
        <source>Next &amp;hand</source>
        <translation>&amp;Main suivante</translation>
    </message>
    <message>
        <source>Buy in for %1</source>
        <translation>Recaver pour %1</translation>
    </message>
    <message>
        <source>Next hand</source>
        <translation>Main suivante</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Tirer</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>Suivre</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>Relancer</translation>
    </message>
    <message>
        <source>Check or fo&amp;ld when my turn comes</source>
        <translation>Parole ou se couc&amp;her à mon tour</translation>
    </message>
    <message>
        <source>Check or c&amp;all when my turn comes</source>
        <translation>Parole ou sui&amp;vre à mon tour</translation>
    </message>
    <message>
        <source>&amp;Back to the endless table</source>
        <translation>Retour à la table sans &amp;fin</translation>
    </message>
    <message>
        <source>Endless table</source>
        <translation>Table sans fin</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>Se coucher</translation>
    </message>
    <message>
        <source>Check or fold</source>
        <translation>Parole/se coucher</translation>
    </message>
    <message>
        <source>Call %1</source>
        <translation>Suivre %1</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Parole</translation>
    </message>
    <message>
        <source>When your turn comes</source>
        <translation>Quand viendra votre tour</translation>
    </message>
</context>
<context>
    <name>parlor::MoveDialog</name>
    <message>
        <source>Move here</source>
        <translation>Déplacer ici</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>&amp;Oui</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>&amp;Non</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Déplacer</translation>
    </message>
    <message>
        <source>E&amp;xchange the two instead</source>
        <translation>Les éc&amp;hanger plutôt</translation>
    </message>
    <message>
        <source>everything under “%1”</source>
        <translation>tout ce qui est sous «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>A new question must tell these apart:
• %1 (moves)
• %2

At the old place, the question “%3” goes.</source>
        <translation>Une nouvelle question doit distinguer&#xa0;:
• %1 (à déplacer)
• %2

À l’ancienne place, la question «&#xa0;%3&#xa0;» disparaît.</translation>
    </message>
    <message>
        <source>&amp;Question</source>
        <translation>&amp;Question</translation>
    </message>
    <message>
        <source>For what moves</source>
        <translation>Pour ce qui est déplacé</translation>
    </message>
</context>
<context>
    <name>parlor::MovesPanel</name>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>Go to the st&amp;art</source>
        <translation>Aller au dé&amp;but</translation>
    </message>
    <message>
        <source>One move &amp;back</source>
        <translation>Re&amp;culer d’un coup</translation>
    </message>
    <message>
        <source>One move &amp;forward</source>
        <translation>A&amp;vancer d’un coup</translation>
    </message>
    <message>
        <source>Go to the &amp;end</source>
        <translation>A&amp;ller à la fin</translation>
    </message>
    <message>
        <source>Play &amp;on from here</source>
        <translation>Re&amp;partir d’ici</translation>
    </message>
    <message>
        <source>No moves yet.</source>
        <translation>Aucun coup joué.</translation>
    </message>
</context>
<context>
    <name>parlor::NewTableDialog</name>
    <message>
        <source>New table</source>
        <translation>Nouvelle table</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Distribuer</translation>
    </message>
    <message>
        <source>&amp;Computers</source>
        <translation>&amp;Ordinateurs</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Niveau</translation>
    </message>
    <message>
        <source>Everyone starts again with %1 chips. If a hand is in play, you check or fold to its end, and it goes into the records.</source>
        <translation>Tout le monde repart avec %1 jetons. Si une main est en cours, vous faites parole ou vous vous couchez jusqu’à sa fin, et elle compte dans les résultats.</translation>
    </message>
    <message>
        <source>Endless table</source>
        <translation>Table sans fin</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Tournoi</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Jeu</translation>
    </message>
    <message>
        <source>Everyone starts with %1 chips, the blinds rise, and the last player with chips wins. It takes about a quarter of an hour. The endless table waits for you.</source>
        <translation>Chacun commence avec %1 jetons, les blinds augmentent, et le dernier à avoir des jetons gagne. Cela dure environ un quart d’heure. La table sans fin vous attend.</translation>
    </message>
    <message>
        <source>You leave the tournament that is under way, in the lowest place still open.</source>
        <translation>Vous quittez le tournoi en cours, à la dernière place encore libre.</translation>
    </message>
</context>
<context>
    <name>parlor::NewTreeDialog</name>
    <message>
        <source>New tree</source>
        <translation>Nouvel arbre</translation>
    </message>
    <message>
        <source>What should the new tree start from?</source>
        <translation>Avec quoi commencer le nouvel arbre&#xa0;?</translation>
    </message>
    <message>
        <source>The everyday things are in English. Your own tree stays as it is, under “Open my own tree” in the File menu.</source>
        <translation>Les objets du quotidien sont en anglais. Votre propre arbre reste tel quel, sous «&#xa0;Ouvrir mon arbre&#xa0;» dans le menu Fichier.</translation>
    </message>
</context>
<context>
    <name>parlor::NodeActions</name>
    <message>
        <source>&amp;Edit text</source>
        <translation>&amp;Modifier le texte</translation>
    </message>
    <message>
        <source>&amp;Split answer…</source>
        <translation>&amp;Scinder l’objet…</translation>
    </message>
    <message>
        <source>Split…</source>
        <translation>Scinder…</translation>
    </message>
    <message>
        <source>&amp;Insert question above…</source>
        <translation>&amp;Insérer une question au-dessus…</translation>
    </message>
    <message>
        <source>Insert…</source>
        <translation>Insérer…</translation>
    </message>
    <message>
        <source>S&amp;wap yes and no</source>
        <translation>In&amp;verser oui et non</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>S&amp;upprimer</translation>
    </message>
    <message>
        <source>Deletes this with its question; the other side takes the question&apos;s place</source>
        <translation>Supprime ce nœud et sa question&#xa0;; l’autre côté prend la place de la question</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Cou&amp;per</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copier</translation>
    </message>
    <message>
        <source>&amp;Paste over</source>
        <translation>Co&amp;ller à la place</translation>
    </message>
    <message>
        <source>&amp;Graft a file here…</source>
        <translation>&amp;Greffer un fichier ici…</translation>
    </message>
    <message>
        <source>Show &amp;only this branch</source>
        <translation>Afficher cette &amp;branche seule</translation>
    </message>
    <message>
        <source>Show &amp;higher levels</source>
        <translation>Afficher les &amp;niveaux supérieurs</translation>
    </message>
    <message>
        <source>↑ Higher</source>
        <translation>↑ Remonter</translation>
    </message>
    <message>
        <source>&amp;Expand all below</source>
        <translation>Tout &amp;déplier en dessous</translation>
    </message>
    <message>
        <source>&amp;Collapse all below</source>
        <translation>T&amp;out replier en dessous</translation>
    </message>
    <message>
        <source>&amp;Go to the top</source>
        <translation>Aller à la &amp;racine</translation>
    </message>
    <message>
        <source>Mark to e&amp;xchange</source>
        <translation>Marquer pour éc&amp;hanger</translation>
    </message>
    <message>
        <source>E&amp;xchange with the marked node</source>
        <translation>Éc&amp;hanger avec le nœud marqué</translation>
    </message>
    <message>
        <source>Graft a tree</source>
        <translation>Greffer un arbre</translation>
    </message>
    <message>
        <source>Swap e&amp;very yes and no</source>
        <translation>Inverser &amp;tous les oui et non</translation>
    </message>
    <message>
        <source>Mark to &amp;move</source>
        <translation>Marquer pour &amp;déplacer</translation>
    </message>
    <message>
        <source>&amp;Move the marked node here…</source>
        <translation>&amp;Déplacer ici le nœud marqué…</translation>
    </message>
    <message>
        <source>This text is too long to edit.</source>
        <translation>Ce texte est trop long pour être modifié.</translation>
    </message>
    <message>
        <source>It has %1 characters, and the limit is %2. Undo brings back what is cut off.</source>
        <translation>Il compte %1 caractères, pour une limite de %2. Annuler rétablit ce qui est coupé.</translation>
    </message>
    <message>
        <source>Cut off the rest</source>
        <translation>Couper le reste</translation>
    </message>
    <message>
        <source>**Building.** Ctrl+K types a branch without the mouse: a line that ends in “?” is a question, and its yes side comes next. To move a branch, drag it, or press Ctrl+J on it and on its new place; you are asked for the question that joins it there. Edit &gt; Swap every yes and no mends a file that lists the no side first. A text can have up to 10,000 characters.

**Tidying.** The buttons below the check-up mend one finding, or all of its kind, after listing every answer that would go. Ctrl+B puts a branch&apos;s questions in a better order, as far as its answers&apos; replies are known. Ctrl+H finds and replaces. Each is one step to undo.</source>
        <translation>**Construire.** Ctrl+K permet de saisir une branche sans la souris&#xa0;: une ligne finissant par «&#xa0;?&#xa0;» est une question, et son côté oui vient ensuite. Pour déplacer une branche, faites-la glisser, ou faites Ctrl+J sur elle puis sur sa nouvelle place&#xa0;; la question qui l’y rattache vous est demandée. Édition &gt; Inverser tous les oui et non corrige un fichier qui donne le côté non en premier. Un texte peut compter jusqu’à 10&#xa0;000 caractères.

**Ranger.** Les boutons sous le bilan corrigent un constat, ou tous ceux de son genre, après avoir nommé chaque objet qui disparaîtrait. Ctrl+B ordonne mieux les questions d’une branche, dans la mesure où les réponses de ses objets sont connues. Ctrl+H recherche et remplace. Chaque opération s’annule en une fois.</translation>
    </message>
    <message>
        <source>T&amp;ype a branch…</source>
        <translation>Saisir une bra&amp;nche…</translation>
    </message>
    <message>
        <source>Re&amp;build shallower…</source>
        <translation>Re&amp;faire moins profond…</translation>
    </message>
    <message>
        <source>Find and rep&amp;lace…</source>
        <translation>Remplacer des m&amp;ots…</translation>
    </message>
    <message>
        <source>Re&amp;arrange</source>
        <translation>Réorg&amp;aniser</translation>
    </message>
</context>
<context>
    <name>parlor::NodePanel</name>
    <message>
        <source>Text of the node</source>
        <translation>Texte du nœud</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Question</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Objet</translation>
    </message>
    <message numerus="yes">
        <source>%Ln deep</source>
        <translation>
            <numerusform>niveau %Ln</numerusform>
            <numerusform>niveau %Ln</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlor::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>parlor::NumberBoard</name>
    <message>
        <source>Board of numbers</source>
        <translation>Tableau de nombres</translation>
    </message>
</context>
<context>
    <name>parlor::NumberBoardModel</name>
    <message>
        <source>%1, my guess</source>
        <translation>%1, mon essai</translation>
    </message>
    <message>
        <source>%1, ruled out</source>
        <translation>%1, éliminé</translation>
    </message>
</context>
<context>
    <name>parlor::NumberLine</name>
    <message>
        <source>Number line</source>
        <translation>Droite graduée</translation>
    </message>
    <message>
        <source>%1 to %2: %3</source>
        <translation>De %1 à %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>No number is left</source>
        <translation>Il ne reste aucun nombre</translation>
    </message>
    <message>
        <source>no lie</source>
        <translation>aucun mensonge</translation>
    </message>
    <message numerus="yes">
        <source>%n lie(s)</source>
        <translation>
            <numerusform>%n mensonge</numerusform>
            <numerusform>%n mensonges</numerusform>
        </translation>
    </message>
    <message>
        <source>one number left</source>
        <translation>il reste un nombre</translation>
    </message>
    <message>
        <source>%1 numbers left</source>
        <translation>il reste %1 nombres</translation>
    </message>
</context>
<context>
    <name>parlor::OddsFiles</name>
    <message>
        <source>&amp;Open hands…</source>
        <translation>&amp;Ouvrir des mains…</translation>
    </message>
    <message>
        <source>Save table as &amp;CSV…</source>
        <translation>Enregistrer le tableau en &amp;CSV…</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Fichiers CSV (*.csv)</translation>
    </message>
    <message>
        <source>Save table as &amp;JSON…</source>
        <translation>Enregistrer le tableau en J&amp;SON…</translation>
    </message>
    <message>
        <source>JSON files (*.json)</source>
        <translation>Fichiers JSON (*.json)</translation>
    </message>
    <message>
        <source>Save hand &amp;log…</source>
        <translation>Enregistrer le journal des &amp;mains…</translation>
    </message>
    <message>
        <source>Open a file of hands</source>
        <translation>Ouvrir un fichier de mains</translation>
    </message>
    <message>
        <source>Files of hands (*.txt *.csv *.log);;All files (*)</source>
        <translation>Fichiers de mains (*.txt *.csv *.log);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Fichier %1 enregistré.</translation>
    </message>
</context>
<context>
    <name>parlor::OddsPage</name>
    <message>
        <source>&amp;Stop</source>
        <translation>A&amp;rrêter</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Poker odds</source>
        <translation>Probabilités au poker</translation>
    </message>
    <message>
        <source>Guess first</source>
        <translation>Deviner d’abord</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Révéler</translation>
    </message>
    <message>
        <source>&amp;Logarithmic scale</source>
        <translation>Échelle lo&amp;garithmique</translation>
    </message>
    <message>
        <source>Parts of the lesson</source>
        <translation>Parties de la leçon</translation>
    </message>
    <message>
        <source>Deal</source>
        <comment>the name of a tab</comment>
        <translation>Distribuer</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Pourquoi</translation>
    </message>
    <message>
        <source>Many runs</source>
        <translation>Séries</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>Et si</translation>
    </message>
    <message>
        <source>Is it fair?</source>
        <translation>Truqué&#xa0;?</translation>
    </message>
    <message>
        <source>Our class</source>
        <translation>Notre classe</translation>
    </message>
    <message>
        <source>This tab would give the exact values away. Reveal them when everyone has guessed.</source>
        <translation>Cet onglet trahirait les valeurs exactes. Révélez-les quand tout le monde aura deviné.</translation>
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
        <translation>### Distribuer

Chaque main provient d’un paquet fraîchement mélangé. Sur sept cartes, les cinq meilleures comptent. Plus vous distribuez de mains, plus leurs fréquences se rapprochent des probabilités exactes, que Parlor obtient en dénombrant toutes les mains possibles.

- **Pas à pas**, une cadence, a des boutons pour 1 à 1&#xa0;000 mains de plus. **Deviner d’abord** cache les valeurs exactes jusqu’à ce que vous les révéliez.
- **Les barres** montrent les fréquences observées, et les traits les valeurs exactes. Sur l’échelle logarithmique, chaque graduation vaut dix fois la précédente.
- **La courbe** suit la main sélectionnée. En tout point, environ 95&#xa0;% des donnes équitables se trouvent dans la bande.
- **IC à 95&#xa0;%** est l’intervalle de confiance&#xa0;: là où les seules mains distribuées situent la vraie probabilité (intervalle de Wilson).
- **Le verdict** au-dessus du tableau est un test du khi-deux. Une donne équitable sur 20 semble un peu inhabituelle.
- **La graine** détermine les mains&#xa0;: tapez la même pour les redistribuer, à n’importe quelle cadence et sur n’importe quel ordinateur.</translation>
    </message>
    <message>
        <source>### The other tabs

- **Why** builds the count of a kind of hand, one choice at a time.
- **Many runs** repeats a deal. Make the runs longer, and their shares crowd together.
- **What if** changes the deck, or fixes cards that are in the hand or gone.
- **Is it fair?** deals from a deck that may be rigged, by Parlor or by you. Decide, and see the answer.
- **Our class** takes tallies from real cards: type them, paste them, or open a file.

A right click on a chart, or the Menu key, shows it full screen, or copies, prints or saves it.</source>
        <translation>### Les autres onglets

- **Pourquoi** construit le dénombrement d’un type de main, choix après choix.
- **Séries** répète une donne. Allongez les séries, et leurs fréquences se resserrent.
- **Et si** change le paquet, ou fixe des cartes en main ou hors jeu.
- **Truqué&#xa0;?** distribue un paquet peut-être truqué, par Parlor ou par vous. Décidez, puis voyez la réponse.
- **Notre classe** reçoit des relevés faits avec de vraies cartes&#xa0;: tapez-les, collez-les ou ouvrez un fichier.

Un clic droit sur un graphique, ou la touche Menu, l’affiche en plein écran, le copie, l’imprime ou l’enregistre.</translation>
    </message>
    <message>
        <source>&amp;Print report…</source>
        <translation>&amp;Imprimer le rapport…</translation>
    </message>
    <message>
        <source>Save report as PDF…</source>
        <translation>Enregistrer le rapport en PDF…</translation>
    </message>
    <message>
        <source>&amp;Copy table</source>
        <translation>&amp;Copier le tableau</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>Fichiers PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Fichier %1 enregistré.</translation>
    </message>
    <message>
        <source>Next tab</source>
        <translation>Onglet suivant</translation>
    </message>
    <message>
        <source>Previous tab</source>
        <translation>Onglet précédent</translation>
    </message>
    <message>
        <source>Ctrl+G reveals the exact values</source>
        <translation>Ctrl+G révèle les valeurs exactes</translation>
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
        <translation>| Touche | Action |
|---|---|
| Entrée | Ce qu’indique le bouton principal |
| Échap | Arrêter |
| F5 | Commencer une nouvelle donne |
| 1 à 4 | Distribuer d’autres mains |
| Ctrl+G | Deviner d’abord, ou révéler |
| Ctrl+Tab | Passer à l’onglet suivant |
| Haut, Bas | Sélectionner un type de main |
| Ctrl+L | Échelle logarithmique ou linéaire |
| Ctrl+C | Copier le tableau, pour un tableur |
| Ctrl+P | Imprimer un rapport de l’onglet |
| Ctrl+O, Ctrl+S | Ouvrir et enregistrer des mains ou des relevés |
| F, R | Décider que le paquet est honnête, ou truqué |
</translation>
    </message>
</context>
<context>
    <name>parlor::OddsTablePanel</name>
    <message>
        <source>Dealt and exact shares</source>
        <translation>Fréquences observées et exactes</translation>
    </message>
    <message>
        <source>What do you expect?</source>
        <translation>Que prévoyez-vous&#xa0;?</translation>
    </message>
</context>
<context>
    <name>parlor::PaceBar</name>
    <message>
        <source>&amp;Step</source>
        <translation>&amp;Un coup</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Pa&amp;use</source>
        <translation>Pau&amp;se</translation>
    </message>
    <message>
        <source>Res&amp;ume</source>
        <translation>C&amp;ontinuer</translation>
    </message>
</context>
<context>
    <name>parlor::Page</name>
    <message>
        <source>Saved %1.</source>
        <translation>Fichier %1 enregistré.</translation>
    </message>
</context>
<context>
    <name>parlor::PastHandsTab</name>
    <message>
        <source>Past hands</source>
        <translation>Mains jouées</translation>
    </message>
    <message>
        <source>Play a hand of five-card draw, and your chips are charted here.</source>
        <translation>Jouez une main de poker fermé pour voir ici la courbe de vos jetons.</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Lire</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>Export the past hands</source>
        <translation>Exporter les mains jouées</translation>
    </message>
    <message>
        <source>Text files (*.txt)</source>
        <translation>Fichiers texte (*.txt)</translation>
    </message>
    <message>
        <source>%1, with Coach</source>
        <translation>%1, avec coach</translation>
    </message>
    <message>
        <source>Folded</source>
        <translation>Couché</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Main</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contre</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Cartes</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gain</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>Cumul</translation>
    </message>
    <message>
        <source>Chips won, hand by hand</source>
        <translation>Jetons gagnés, main par main</translation>
    </message>
    <message numerus="yes">
        <source>%1 in %Ln hand(s)</source>
        <translation>
            <numerusform>%1 en %Ln main</numerusform>
            <numerusform>%1 en %Ln mains</numerusform>
        </translation>
    </message>
    <message>
        <source>Hand %1</source>
        <translation>Main %1</translation>
    </message>
    <message>
        <source>The hands are saved in %1.</source>
        <translation>Les mains sont enregistrées dans %1.</translation>
    </message>
    <message>
        <source>Chips won</source>
        <translation>Jetons gagnés</translation>
    </message>
</context>
<context>
    <name>parlor::PayTableDialog</name>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimer…</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Purse</source>
        <translation>Cagnotte</translation>
    </message>
    <message>
        <source>Strategy card</source>
        <translation>Fiche de stratégie</translation>
    </message>
    <message>
        <source>Each hand&apos;s chance and share of the return</source>
        <translation>Probabilité et part du retour de chaque main</translation>
    </message>
    <message>
        <source>Where a purse is likely to be</source>
        <translation>Où en sera sans doute la cagnotte</translation>
    </message>
    <message>
        <source>the middle player</source>
        <translation>joueur médian</translation>
    </message>
    <message>
        <source>nine players in ten</source>
        <translation>neuf joueurs sur dix</translation>
    </message>
    <message>
        <source>even</source>
        <translation>équilibre</translation>
    </message>
    <message>
        <source>The purse in figures</source>
        <translation>La cagnotte en chiffres</translation>
    </message>
    <message>
        <source>Kinds of hold, best first</source>
        <translation>Types de choix, du meilleur au pire</translation>
    </message>
    <message>
        <source>Trying every hold of every hand…</source>
        <translation>Essai de chaque choix de chaque main…</translation>
    </message>
    <message>
        <source>Perfect play returns %1 of what is staked. The variance is %2, so one hand&apos;s standard deviation is %3 stakes.</source>
        <translation>Le jeu parfait rend %1 des mises. La variance est de %2, soit un écart type de %3 mises par main.</translation>
    </message>
    <message>
        <source>Hands played</source>
        <translation>Mains jouées</translation>
    </message>
    <message>
        <source>Stakes won or lost</source>
        <translation>Mises gagnées ou perdues</translation>
    </message>
</context>
<context>
    <name>parlor::PayTableModel</name>
    <message>
        <source>The chance of each final hand, with the cards that are marked as held.</source>
        <translation>La probabilité de chaque main finale, avec les cartes marquées comme gardées.</translation>
    </message>
    <message>
        <source>Final hand</source>
        <translation>Main finale</translation>
    </message>
    <message>
        <source>Pays</source>
        <translation>Gain</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Proba.</translation>
    </message>
</context>
<context>
    <name>parlor::PayTablePanel</name>
    <message>
        <source>Pay table and chances</source>
        <translation>Table des gains et probabilités</translation>
    </message>
    <message>
        <source>Perfect play returns %1</source>
        <translation>Retour du jeu parfait&#xa0;: %1</translation>
    </message>
    <message>
        <source>Returns %1</source>
        <translation>Retour&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 pays %2</source>
        <translation>%1 rapporte %2</translation>
    </message>
    <message>
        <source>&amp;Return and purse…</source>
        <translation>&amp;Retour et cagnotte…</translation>
    </message>
    <message>
        <source>&amp;Strategy card…</source>
        <translation>Fiche de &amp;stratégie…</translation>
    </message>
    <message>
        <source>Choose a game and a pay table</source>
        <translation>Choisir un jeu et une table des gains</translation>
    </message>
    <message>
        <source>&amp;Video poker game</source>
        <translation>&amp;Jeu de vidéo poker</translation>
    </message>
</context>
<context>
    <name>parlor::PickPanel</name>
    <message>
        <source>The deck; tick five cards</source>
        <translation>Le paquet&#xa0;; cochez cinq cartes</translation>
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
        <translation>Choisir des cartes ou un éventail</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartes</translation>
    </message>
    <message>
        <source>Range</source>
        <comment>poker</comment>
        <translation>Éventail</translation>
    </message>
    <message>
        <source>Take the best hands, in percent</source>
        <translation>Prendre les meilleures mains, en pourcentage</translation>
    </message>
    <message>
        <source>The range of %1</source>
        <translation>L’éventail de %1</translation>
    </message>
    <message>
        <source>for: %1</source>
        <translation>pour&#xa0;: %1</translation>
    </message>
    <message>
        <source>best %1</source>
        <translation>top %1</translation>
    </message>
    <message>
        <source>%1 of all</source>
        <translation>soit %1</translation>
    </message>
</context>
<context>
    <name>parlor::PlacesPanel</name>
    <message>
        <source>Final places</source>
        <translation>Classement final</translation>
    </message>
</context>
<context>
    <name>parlor::PlayerDialog</name>
    <message>
        <source>Hide the pages with &amp;betting</source>
        <translation>&amp;Masquer les pages avec mises</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Animal</source>
        <translation>Animal</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
</context>
<context>
    <name>parlor::PlayerMenu</name>
    <message>
        <source>&amp;Player</source>
        <translation>Jo&amp;ueur</translation>
    </message>
    <message>
        <source>Hide the pages with &amp;betting</source>
        <translation>&amp;Masquer les pages avec mises</translation>
    </message>
    <message>
        <source>&amp;New player…</source>
        <translation>&amp;Nouveau joueur…</translation>
    </message>
    <message>
        <source>Name and badge</source>
        <translation>Nom et badge</translation>
    </message>
    <message>
        <source>&amp;Give your name…</source>
        <translation>&amp;Donner votre nom…</translation>
    </message>
    <message>
        <source>Name and b&amp;adge…</source>
        <translation>Nom et b&amp;adge…</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Nouveau joueur</translation>
    </message>
</context>
<context>
    <name>parlor::PlayerPicker</name>
    <message>
        <source>Opens the list of players</source>
        <translation>Ouvre la liste des joueurs</translation>
    </message>
    <message>
        <source>Playing now: %1</source>
        <translation>Joueur actuel&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>parlor::PlayersPanel</name>
    <message>
        <source>&amp;Play as this player</source>
        <translation>Jouer sous &amp;ce nom</translation>
    </message>
    <message>
        <source>Re&amp;set…</source>
        <translation>Ré&amp;initialiser…</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Supprimer…</translation>
    </message>
    <message>
        <source>computer</source>
        <translation>ordinateur</translation>
    </message>
    <message>
        <source>playing now</source>
        <translation>joueur actuel</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Reset the player “%1”?</source>
        <translation>Réinitialiser le joueur «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Their results in every game are forgotten for good.</source>
        <translation>Ses résultats dans tous les jeux seront définitivement effacés.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Réinitialiser</translation>
    </message>
    <message>
        <source>Delete the player “%1”?</source>
        <translation>Supprimer le joueur «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Name and b&amp;adge…</source>
        <translation>Nom et b&amp;adge…</translation>
    </message>
    <message>
        <source>Their name, their results and their unfinished games are forgotten for good.</source>
        <translation>Son nom, ses résultats et ses parties en cours seront oubliés pour de bon.</translation>
    </message>
</context>
<context>
    <name>parlor::PokerStudyWiring</name>
    <message>
        <source>Poker odds</source>
        <translation>Probabilités</translation>
    </message>
    <message>
        <source>Draw advisor</source>
        <translation>Aide au tirage</translation>
    </message>
    <message>
        <source>Draw practice</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>The hand log is still being saved.</source>
        <translation>Le journal des mains est encore en cours d’enregistrement.</translation>
    </message>
    <message>
        <source>&amp;Stop saving</source>
        <translation>A&amp;rrêter l’enregistrement</translation>
    </message>
    <message>
        <source>The class&apos;s tallies could not be read. A copy of them is kept in the records.</source>
        <translation>Impossible de lire les relevés de la classe. Une copie est conservée avec les résultats.</translation>
    </message>
</context>
<context>
    <name>parlor::PokerTablePage</name>
    <message>
        <source>&amp;Slow</source>
        <translation>&amp;Lente</translation>
    </message>
    <message>
        <source>&amp;Normal</source>
        <translation>&amp;Normale</translation>
    </message>
    <message>
        <source>&amp;Fast</source>
        <translation>&amp;Rapide</translation>
    </message>
    <message>
        <source>&amp;Instant</source>
        <translation>&amp;Instantanée</translation>
    </message>
    <message>
        <source>C&amp;oach</source>
        <translation>C&amp;oach</translation>
    </message>
    <message>
        <source>&amp;New table…</source>
        <translation>&amp;Nouvelle table…</translation>
    </message>
    <message>
        <source>New table</source>
        <translation>Nouvelle table</translation>
    </message>
    <message>
        <source>&amp;Mark a discard</source>
        <translation>Mar&amp;quer une carte à écarter</translation>
    </message>
    <message>
        <source>Card &amp;%1</source>
        <translation>Carte &amp;%1</translation>
    </message>
    <message>
        <source>&amp;Speed</source>
        <translation>&amp;Vitesse</translation>
    </message>
    <message>
        <source>Enter buys in again</source>
        <translation>Entrée&#xa0;: recaver</translation>
    </message>
    <message>
        <source>Enter deals the next hand</source>
        <translation>Entrée&#xa0;: main suivante</translation>
    </message>
    <message>
        <source>1–5 mark a card, Enter draws, S stands pat</source>
        <translation>1–5&#xa0;: écarter, Entrée&#xa0;: tirer, S&#xa0;: servi</translation>
    </message>
    <message>
        <source>Enter skips to the end</source>
        <translation>Entrée&#xa0;: passer à la fin</translation>
    </message>
    <message>
        <source>F folds, C calls, R raises</source>
        <translation>F&#xa0;: se coucher, C&#xa0;: suivre, R&#xa0;: relancer</translation>
    </message>
    <message>
        <source>C checks, B bets</source>
        <translation>C&#xa0;: parole, B&#xa0;: miser</translation>
    </message>
    <message>
        <source>C checks, R raises</source>
        <translation>C&#xa0;: parole, R&#xa0;: relancer</translation>
    </message>
    <message>
        <source>Discard %1</source>
        <translation>Écarter %1</translation>
    </message>
    <message>
        <source>Keep %1</source>
        <translation>Garder %1</translation>
    </message>
    <message>
        <source>## Five-card draw

Everyone gets five cards and bets, may swap any of them once, and bets again. The best hand wins the pot, unless all but one have folded. The chips are only for play.

The two players left of the dealer&apos;s button **D** post blinds of 5 and 10; with two players, the button posts the 5. A bet or raise is 10 before the draw and 20 after it, and a round has at most four. A player who is all in can win from each of the others only as much as they put in; the rest forms a side pot.

### The hands, best first

Straight flush, four of a kind, full house, flush, straight, three of a kind, two pair, pair, high card. Between hands of one kind the higher cards win. Suits never break a tie.

</source>
        <translation>## Poker fermé

Chacun reçoit cinq cartes et mise, peut échanger une fois les cartes de son choix, puis mise de nouveau. La meilleure main remporte le pot, sauf si tous les joueurs sauf un se sont couchés. Les jetons ne servent qu’à jouer.

Les deux joueurs à gauche du bouton du donneur **D** posent des blinds de 5 et de 10&#xa0;; à deux joueurs, le bouton pose celle de 5. Une mise ou une relance vaut 10 avant le tirage et 20 après, et un tour d’enchères en compte au plus quatre. Un joueur à tapis ne peut gagner de chacun des autres qu’autant qu’il a misé&#xa0;; le reste forme un pot secondaire.

### Les mains, de la plus forte à la plus faible

Quinte flush, carré, full, couleur, quinte, brelan, double paire, paire, carte haute. Entre deux mains du même type, les cartes les plus hautes l’emportent. Pique, cœur, carreau et trèfle ont la même valeur.

</translation>
    </message>
    <message>
        <source>At the showdown a hand that is already beaten is not shown, unless a player is all in. The Game menu can show yours all the same, and can explain a hand step by step.

</source>
        <translation>À l’abattage, une main déjà battue n’est pas montrée, sauf si un joueur est à tapis. Le menu Jeu permet de montrer la vôtre quand même, et d’expliquer une main pas à pas.

</translation>
    </message>
    <message>
        <source>### The Coach

It shows exactly what your marked discards lead to, how often a call must win to pay, and what Expert would do in your seat, and why. Your chance is an estimate: how often you hold the best hand if nobody else folds, judged by the others&apos; bets and draws. After a hand it names the decision that cost most on average, however the cards fell. It knows only the cards that you can see.

</source>
        <translation>### Le coach

Il montre exactement ce que peut donner l’échange des cartes marquées, à quelle fréquence il faut gagner pour que suivre soit rentable, ce que ferait Expert à votre place, et pourquoi. Vos chances sont une estimation&#xa0;: la fréquence à laquelle vous avez la meilleure main si plus personne ne se couche, d’après les mises et les tirages des autres. Après une main, il indique la décision qui coûte le plus en moyenne, quelles qu’aient été les cartes. Il ne connaît que les cartes que vous voyez.

</translation>
    </message>
    <message>
        <source>### The Shark

It starts as Expert, watches how each player bets, draws and shows, and plays against their habits. It never sees a hidden card. It remembers your last hands against Sharks, and will tell you what it has noticed.

</source>
        <translation>### Le Requin

Il commence comme Expert, observe ce que chacun mise, tire et montre, et joue contre ses habitudes. Il ne voit jamais une carte cachée. Il se souvient de vos dernières mains contre des Requins et vous dit ce qu’il a remarqué.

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
        <translation>### Touches

| Touche | Action |
|---|---|
| F | Se coucher&#xa0;; avant votre tour, choisir de dire parole ou de se coucher |
| C | Dire parole ou suivre&#xa0;; avant votre tour, le choisir, sauf si le prix monte |
| R ou B | Miser ou relancer |
| 1 à 5 | Marquer une carte à écarter, ou la reprendre |
| S | Rester servi&#xa0;: garder les cinq cartes |
| Entrée | Tirer, passer à la fin de la main ou distribuer la suivante |
| H | Afficher ou masquer le coach |
| K | Afficher ou masquer l’ordre des mains |
| E | Expliquer la main, ou ne plus l’expliquer |
| N | Demander au Requin ce qu’il a remarqué |
| T | Revenir à la table sans fin après un tournoi |
</translation>
    </message>
    <message>
        <source>Sho&amp;w my beaten hands</source>
        <translation>Montrer mes mains &amp;battues</translation>
    </message>
    <message>
        <source>Chosen for your turn; F takes it back</source>
        <translation>Choisi pour votre tour&#xa0;; F annule</translation>
    </message>
    <message>
        <source>Chosen for your turn; C takes it back</source>
        <translation>Choisi pour votre tour&#xa0;; C annule</translation>
    </message>
    <message>
        <source>F or C chooses ahead of your turn</source>
        <translation>F ou C&#xa0;: choisir d’avance</translation>
    </message>
    <message>
        <source>K shows the rankings</source>
        <translation>K&#xa0;: ordre des mains</translation>
    </message>
    <message>
        <source>Enter starts another tournament, T goes back to the endless table</source>
        <translation>Entrée&#xa0;: nouveau tournoi, T&#xa0;: retour à la table sans fin</translation>
    </message>
    <message>
        <source>### Tournaments

**New table** also starts a tournament. Everyone has 500 chips, the blinds and bets rise every ten hands, and whoever has no chips is out. The last player left wins. You can stop at any time and go on another day; your chips at the endless table wait for you.

</source>
        <translation>### Les tournois

**Nouvelle table** lance aussi un tournoi. Chacun a 500 jetons, les blinds et les mises augmentent toutes les dix mains, et qui n’a plus de jetons est éliminé. Le dernier joueur gagne. Vous pouvez arrêter à tout moment et reprendre un autre jour&#xa0;; vos jetons de la table sans fin vous attendent.

</translation>
    </message>
</context>
<context>
    <name>parlor::PokerTableWiring</name>
    <message>
        <source>The saved table could not be read, so this is a new one. Your records are unchanged.</source>
        <translation>La table enregistrée n’a pas pu être lue&#xa0;; en voici une nouvelle. Votre palmarès est inchangé.</translation>
    </message>
    <message>
        <source>Five-card draw</source>
        <translation>Poker fermé</translation>
    </message>
    <message>
        <source>Poker</source>
        <translation>Poker</translation>
    </message>
    <message>
        <source>Tournaments</source>
        <translation>Tournois</translation>
    </message>
</context>
<context>
    <name>parlor::PositionDialog</name>
    <message>
        <source>Set up a position</source>
        <translation>Composer une position</translation>
    </message>
    <message>
        <source>Next disc</source>
        <translation>Prochain pion</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vider</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Jouer d’ici</translation>
    </message>
    <message>
        <source>Click an empty cell to drop a disc, and a disc to change its colour. A right click takes the top disc out.</source>
        <translation>Cliquez sur une case vide pour lâcher un pion, et sur un pion pour changer sa couleur. Un clic droit retire celui du haut.</translation>
    </message>
    <message>
        <source>← → choose, Space drops, ↑ changes the next disc, ↓ takes one out</source>
        <translation>← → choisir, Espace&#xa0;: lâcher, ↑ changer le prochain pion, ↓ en retirer un</translation>
    </message>
</context>
<context>
    <name>parlor::PositionEditor</name>
    <message>
        <source>This disc is there from the start.</source>
        <translation>Ce pion est là dès le départ.</translation>
    </message>
    <message>
        <source>A game can end like this.</source>
        <translation>Une partie peut finir ainsi.</translation>
    </message>
    <message>
        <source>A game can reach this position. %1 is to move.</source>
        <translation>Cette position est possible. %1 a le trait.</translation>
    </message>
    <message>
        <source>A game can reach this position, but only if %1 is to move.</source>
        <translation>Cette position est possible, mais seulement si %1 a le trait.</translation>
    </message>
    <message>
        <source>column %1, row %2</source>
        <translation>la colonne %1, rangée %2</translation>
    </message>
    <message>
        <source>The players take turns, so the one who began has as many discs as the other, or one more. %1 has %2, and %3 has %4.</source>
        <translation>On joue à tour de rôle&#xa0;: celui qui a commencé a donc autant de pions que l’autre, ou un de plus. %1 en a %2, et %3 en a %4.</translation>
    </message>
    <message>
        <source>Both sides have a line, through %1 and through %2. The game would have ended with the first.</source>
        <translation>Les deux camps ont un alignement, par %1 et par %2. La partie se serait arrêtée au premier.</translation>
    </message>
    <message>
        <source>The line through %1 would have ended the game before the last disc fell.</source>
        <translation>L’alignement qui passe par %1 aurait fini la partie avant le dernier pion.</translation>
    </message>
    <message>
        <source>These discs cannot be dropped in turn. At best, %1 has no disc for move %2, because those that could come next are the other side&apos;s, as in %3.</source>
        <translation>Ces pions ne peuvent pas être joués à tour de rôle. Au mieux, %1 n’a pas de pion pour le coup %2, car ceux qui pourraient suivre sont à l’autre camp, comme à %3.</translation>
    </message>
    <message>
        <source>No order of moves was found, but there are too many to try them all.</source>
        <translation>Aucun ordre de coups n’a été trouvé, mais il y en a trop pour tous les essayer.</translation>
    </message>
</context>
<context>
    <name>parlor::PracticePanel</name>
    <message>
        <source>Which hands practice deals</source>
        <translation>Mains distribuées à l’entraînement</translation>
    </message>
    <message>
        <source>No mistakes yet, so here is a close decision.</source>
        <translation>Pas encore d’erreur&#xa0;: voici un choix serré.</translation>
    </message>
    <message>
        <source>Keep the cards that pay most on average.</source>
        <translation>Gardez les cartes qui rapportent le plus en moyenne.</translation>
    </message>
    <message>
        <source>Right: it pays %1 on average.</source>
        <translation>Exact&#xa0;: ce choix rapporte %1 en moyenne.</translation>
    </message>
    <message>
        <source>Drawing five pays %1 more on average.</source>
        <translation>Tirer cinq cartes rapporte en moyenne %1 de plus.</translation>
    </message>
    <message>
        <source>Holding %1 pays %2 more on average.</source>
        <translation>Garder %1 rapporte en moyenne %2 de plus.</translation>
    </message>
    <message>
        <source>Your results will be kept in Records.</source>
        <translation>Vos résultats seront conservés dans le palmarès.</translation>
    </message>
    <message numerus="yes">
        <source>Best hold in %1 of %n hand(s). Mistakes have cost %2 stakes in all.</source>
        <translation>
            <numerusform>Meilleur choix&#xa0;: %1 sur %n main. Coût total des erreurs, en mises&#xa0;: %2.</numerusform>
            <numerusform>Meilleur choix&#xa0;: %1 sur %n mains. Coût total des erreurs, en mises&#xa0;: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Any hand</source>
        <translation>Toute main</translation>
    </message>
    <message>
        <source>Close decisions</source>
        <translation>Choix serrés</translation>
    </message>
    <message>
        <source>Like my mistakes</source>
        <translation>Comme mes erreurs</translation>
    </message>
    <message>
        <source>Second try</source>
        <translation>Nouvel essai</translation>
    </message>
    <message>
        <source>Hand %1 of %2</source>
        <translation>Main %1 sur %2</translation>
    </message>
</context>
<context>
    <name>parlor::PrintPreview</name>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimer…</translation>
    </message>
    <message>
        <source>&amp;Save as PDF or PNG…</source>
        <translation>&amp;Enregistrer en PDF ou PNG…</translation>
    </message>
    <message>
        <source>Print preview</source>
        <translation>Aperçu avant impression</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>Portrait</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>Paysage</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Orientation</source>
        <translation>Orientation</translation>
    </message>
    <message>
        <source>Page shown</source>
        <translation>Page affichée</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Toutes</translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s)</source>
        <translation>
            <numerusform>%Ln page</numerusform>
            <numerusform>%Ln pages</numerusform>
        </translation>
    </message>
    <message>
        <source>The printer did not take the pages. Check it, or save them as a PDF.</source>
        <translation>L’imprimante n’a pas accepté les pages. Vérifiez-la, ou enregistrez-les en PDF.</translation>
    </message>
    <message>
        <source>Save as PDF or PNG</source>
        <translation>Enregistrer en PDF ou PNG</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>Documents PDF (*.pdf)</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>Images PNG (*.png)</translation>
    </message>
    <message>
        <source>The PDF could not be made.</source>
        <translation>Le PDF n’a pas pu être créé.</translation>
    </message>
    <message>
        <source>One picture holds at most %1 pages. Save these as a PDF.</source>
        <translation>Une image contient au plus %1 pages. Enregistrez celles-ci en PDF.</translation>
    </message>
    <message>
        <source>Page %L1 of %L2…</source>
        <translation>Page %L1 sur %L2…</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>No printer is set up. Add one, or save the pages as a PDF.</source>
        <translation>Aucune imprimante n’est configurée. Ajoutez-en une, ou enregistrez les pages en PDF.</translation>
    </message>
</context>
<context>
    <name>parlor::PurseModel</name>
    <message>
        <source>After %1 hands, nine purses in ten are between %2 and %4 stakes. The middle one is at %3, and %5 are ahead.</source>
        <translation>Après %1 mains, neuf cagnottes sur dix sont entre %2 et %4 mises. La médiane est à %3, et %5 sont gagnantes.</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>Mains</translation>
    </message>
    <message>
        <source>Unlucky</source>
        <translation>Malchanceux</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>Médiane</translation>
    </message>
    <message>
        <source>Lucky</source>
        <translation>Chanceux</translation>
    </message>
    <message>
        <source>Ahead</source>
        <translation>Gagnants</translation>
    </message>
    <message>
        <source>Hands played</source>
        <translation>Mains jouées</translation>
    </message>
    <message>
        <source>One player in twenty ends lower.</source>
        <translation>Un joueur sur vingt finit plus bas.</translation>
    </message>
    <message>
        <source>Half of all players end lower.</source>
        <translation>La moitié des joueurs finit plus bas.</translation>
    </message>
    <message>
        <source>One player in twenty ends higher.</source>
        <translation>Un joueur sur vingt finit plus haut.</translation>
    </message>
    <message>
        <source>The chance of having won more than was staked.</source>
        <translation>La probabilité d’avoir gagné plus que les mises.</translation>
    </message>
</context>
<context>
    <name>parlor::PuzzleSourcesPanel</name>
    <message>
        <source>Puzzles and lessons</source>
        <translation>Problèmes et leçons</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
    <message numerus="yes">
        <source>%n due</source>
        <translation>
            <numerusform>%n à revoir</numerusform>
            <numerusform>%n à revoir</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n jour</numerusform>
            <numerusform>%n jours</numerusform>
        </translation>
    </message>
    <message>
        <source>new</source>
        <translation>nouveau</translation>
    </message>
</context>
<context>
    <name>parlor::PuzzlesPage</name>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Indice</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Montrer</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Problème suivant</translation>
    </message>
</context>
<context>
    <name>parlor::QuestionTreeModel</name>
    <message numerus="yes">
        <source>%Ln answer(s)</source>
        <translation>
            <numerusform>%Ln objet</numerusform>
            <numerusform>%Ln objets</numerusform>
        </translation>
    </message>
    <message>
        <source>Question: %1, %2</source>
        <translation>Question&#xa0;: %1, %2</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>Objet&#xa0;: %1</translation>
    </message>
    <message>
        <source>Yes. %1</source>
        <translation>Oui. %1</translation>
    </message>
    <message>
        <source>No. %1</source>
        <translation>Non. %1</translation>
    </message>
</context>
<context>
    <name>parlor::QuestionTreeView</name>
    <message>
        <source>Question tree</source>
        <translation>Arbre de questions</translation>
    </message>
</context>
<context>
    <name>parlor::QuestionsPage</name>
    <message>
        <source>The tree has changed, so a new round has begun.</source>
        <translation>L’arbre a changé&#xa0;: une nouvelle partie a commencé.</translation>
    </message>
    <message>
        <source>You %1 · Computer %2</source>
        <translation>Vous %1 · Ordinateur %2</translation>
    </message>
    <message>
        <source>&amp;New round</source>
        <translation>&amp;Nouvelle partie</translation>
    </message>
    <message>
        <source>Show in the &amp;tree</source>
        <translation>&amp;Voir dans l’arbre</translation>
    </message>
    <message numerus="yes">
        <source>%Ln answer(s)</source>
        <translation>
            <numerusform>%Ln objet</numerusform>
            <numerusform>%Ln objets</numerusform>
        </translation>
    </message>
    <message>
        <source>%1</source>
        <extracomment>%1 is the size of the starter tree, which is not translated. Add that it is in English.</extracomment>
        <translation>%1, en anglais</translation>
    </message>
    <message>
        <source>&amp;World</source>
        <translation>&amp;Monde</translation>
    </message>
    <message>
        <source>The computer guesses, from all that it knows</source>
        <translation>L’ordinateur devine, avec tout ce qu’il sait</translation>
    </message>
    <message>
        <source>&amp;My tree</source>
        <translation>Mon &amp;arbre</translation>
    </message>
    <message>
        <source>The computer guesses, from the open question tree</source>
        <translation>L’ordinateur devine, avec l’arbre de questions ouvert</translation>
    </message>
    <message>
        <source>&amp;You guess</source>
        <translation>À vo&amp;us</translation>
    </message>
    <message>
        <source>The computer thinks of a thing</source>
        <translation>L’ordinateur pense à une chose</translation>
    </message>
    <message numerus="yes">
        <source>%Ln thing(s)</source>
        <translation>
            <numerusform>%Ln chose</numerusform>
            <numerusform>%Ln choses</numerusform>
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
        <translation>## Monde

Pensez à n’importe quoi. L’ordinateur connaît des milliers de choses et dispose de 20 questions et propositions pour trouver la vôtre. Une mauvaise réponse ne le fait pas perdre. S’il échoue, vous avez gagné&#xa0;: nommez votre chose, répondez à cinq questions de plus au maximum, et il la connaîtra désormais. La page Palmarès montre ce qu’il a appris et permet de l’effacer.

## Mon arbre

L’ordinateur ne connaît que ce qui figure dans l’arbre de questions ouvert. Pour lui apprendre un objet, vous donnez une question qui le distingue de l’objet le plus proche. Le mode **Tolérant** propose cinq réponses, s’accommode d’une erreur et mémorise vos réponses. Le mode **Classique** descend tout droit dans l’arbre par oui ou par non, et ne fait qu’une proposition.

Votre propre arbre est enregistré après chaque leçon. Un fichier que vous avez ouvert ne change que si vous l’enregistrez. L’arbre fourni avec Parlor est en anglais&#xa0;; Fichier &gt; Nouvel arbre permet d’en commencer un dans la langue de votre choix.

## À vous

L’ordinateur pense à une chose, et vous avez 20 questions et propositions. Tapez quelques mots, comme «&#xa0;voler&#xa0;», et choisissez l’une des questions qui apparaissent&#xa0;; pour deviner, tapez le nom de la chose. Le niveau Facile s’en tient à ce que tous les enfants connaissent. Un indice donne la question qui vous en apprend le plus.

## Touches

| Touche | Action |
|---|---|
| O ou 1 | Oui |
| P ou 2 | Probable |
| J, «&#xa0;?&#xa0;» ou 3 | Je ne sais pas |
| I ou 4 | Improbable |
| N ou 5 | Non |
| Retour arrière | Annuler la dernière réponse |
| ↑ ↓ | Choisir une suggestion |
| Entrée | Continuer, ou rejouer |
| F5 | Nouvelle partie |
| Ctrl+Z | Annuler la dernière leçon de l’arbre |
| Ctrl+T | Montre cet endroit dans l’arbre |
</translation>
    </message>
</context>
<context>
    <name>parlor::QuestionsWiring</name>
    <message>
        <source>20 Questions</source>
        <translation>20 questions</translation>
    </message>
    <message>
        <source>Question tree</source>
        <translation>Arbre de questions</translation>
    </message>
</context>
<context>
    <name>parlor::QuickEntryDialog</name>
    <message>
        <source>Type a branch</source>
        <translation>Saisir une branche</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Retour</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>At the top</source>
        <translation>À la racine</translation>
    </message>
    <message>
        <source>Yes to “%1”</source>
        <translation>Oui à «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>No to “%1”</source>
        <translation>Non à «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Type a question that ends in “?”. The branch that is here goes to its no side.</source>
        <translation>Saisissez une question finissant par «&#xa0;?&#xa0;». La branche qui est ici passe de son côté non.</translation>
    </message>
    <message>
        <source>Type an answer, or a question that ends in “?”, and press Enter.</source>
        <translation>Saisissez un objet, ou une question finissant par «&#xa0;?&#xa0;», puis appuyez sur Entrée.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln place(s) to fill</source>
        <translation>
            <numerusform>%Ln place à remplir</numerusform>
            <numerusform>%Ln places à remplir</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlor::RangeGridModel</name>
    <message>
        <source>%1: %2 of %3 hands</source>
        <translation>%1&#xa0;: %2 sur %3 mains</translation>
    </message>
    <message>
        <source>two %1</source>
        <translation>deux %1</translation>
    </message>
    <message>
        <source>%1 and %2 of one suit</source>
        <translation>%1 et %2 de même couleur</translation>
    </message>
    <message>
        <source>%1 and %2 of different suits</source>
        <translation>%1 et %2 de couleurs différentes</translation>
    </message>
</context>
<context>
    <name>parlor::RangePanel</name>
    <message>
        <source>Range</source>
        <translation>Intervalle</translation>
    </message>
    <message>
        <source>&amp;Open a range…</source>
        <translation>&amp;Ouvrir un intervalle…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Ouvrir…</translation>
    </message>
    <message>
        <source>Read the range from a text file</source>
        <translation>Lire l’intervalle dans un fichier texte</translation>
    </message>
    <message>
        <source>Open a range</source>
        <translation>Ouvrir un intervalle</translation>
    </message>
    <message>
        <source>Text files (*.txt *.csv);;All files (*)</source>
        <translation>Fichiers texte (*.txt *.csv);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Type the two ends, then press Enter</source>
        <translation>Tapez les deux bornes, puis appuyez sur Entrée</translation>
    </message>
    <message>
        <source>Lies allowed</source>
        <translation>Mensonges permis</translation>
    </message>
    <message numerus="yes">
        <source>Up to %n lie(s)</source>
        <translation>
            <numerusform>Jusqu’à %n mensonge</numerusform>
            <numerusform>Jusqu’à %n mensonges</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 à %2</translation>
    </message>
</context>
<context>
    <name>parlor::RankingsPanel</name>
    <message>
        <source>Best first</source>
        <translation>Ordre</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>The hands, best first</source>
        <translation>Les mains, de la plus forte à la plus faible</translation>
    </message>
    <message>
        <source>%1, your hand: %2</source>
        <translation>%1, votre main&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1, such as %2</source>
        <translation>%1, par exemple %2</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>À vous</translation>
    </message>
</context>
<context>
    <name>parlor::Records</name>
    <message>
        <source>A computer player keeps its name.</source>
        <translation>Un joueur ordinateur ne peut pas changer de nom.</translation>
    </message>
    <message>
        <source>A name cannot be blank.</source>
        <translation>Un nom ne peut pas être vide.</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>Un nom compte au plus %1 caractères.</translation>
    </message>
    <message>
        <source>Another player is already called %1.</source>
        <translation>Un autre joueur s’appelle déjà %1.</translation>
    </message>
    <message>
        <source>What was stored is damaged.</source>
        <translation>Ce qui était enregistré est endommagé.</translation>
    </message>
</context>
<context>
    <name>parlor::RecordsDatabase</name>
    <message>
        <source>%1 Parlor keeps what is not stored yet, and will try again.</source>
        <translation>%1 Parlor garde ce qui n’est pas encore enregistré et réessaiera.</translation>
    </message>
</context>
<context>
    <name>parlor::RecordsPage</name>
    <message>
        <source>Records</source>
        <translation>Palmarès</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Jeux</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Win twice in a row, or guess a number, and your first best appears here.</source>
        <translation>Gagnez deux fois de suite ou trouvez un nombre pour voir ici votre premier record.</translation>
    </message>
    <message>
        <source>Personal bests</source>
        <translation>Records personnels</translation>
    </message>
    <message>
        <source>Bests</source>
        <translation>Records</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Famille</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tableaux</translation>
    </message>
    <message>
        <source>Everyone&apos;s records</source>
        <translation>Palmarès de tous</translation>
    </message>
    <message>
        <source>Your records</source>
        <translation>Votre palmarès</translation>
    </message>
    <message>
        <source>%1&apos;s records</source>
        <translation>Palmarès de %1</translation>
    </message>
    <message>
        <source>A column&apos;s title sorts by it</source>
        <translation>Cliquer sur un en-tête pour trier</translation>
    </message>
    <message>
        <source>← → show more · F4 changes the player</source>
        <translation>← → voir plus · F4 changer de joueur</translation>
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
        <translation>## Palmarès

Cette page raconte l’histoire du joueur actuel, que vous choisissez en haut de la liste latérale.

- **Jeux** montre une fiche par jeu, avec la courbe de vos 50 dernières parties.
- **Records** liste vos records personnels. Une série compte les victoires de suite&#xa0;; une défaite ou une partie nulle y met fin. Un score obtenu avec un indice ou le coach n’est pas un record.
- **Famille** vous compare à un autre joueur.
- **Tableaux** contient les résultats de tous, et les enregistre pour un tableur. Sous Joueurs, vous pouvez effacer les résultats d’un joueur ou le supprimer. Ses adversaires gardent les leurs.

### Touches

| Touche | Action |
|---|---|
| ← → | Choisir la vue |
| Tab | Passer au graphique ou au tableau suivant |
| Entrée | Revoir la partie sélectionnée |
| F2 | Changer le nom et le badge du joueur sélectionné |
| Espace | Trie un tableau selon la colonne active |
</translation>
    </message>
</context>
<context>
    <name>parlor::RecordsPanel</name>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>The table is saved in %1.</source>
        <translation>Le tableau est enregistré dans %1.</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>En CSV…</translation>
    </message>
    <message>
        <source>Save the table</source>
        <translation>Enregistrer le tableau</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Fichiers CSV (*.csv)</translation>
    </message>
</context>
<context>
    <name>parlor::RecordsWiring</name>
    <message>
        <source>Records</source>
        <translation>Palmarès</translation>
    </message>
</context>
<context>
    <name>parlor::RepairDialog</name>
    <message>
        <source>Repair the tree</source>
        <translation>Réparer l’arbre</translation>
    </message>
    <message>
        <source>“%1” is broken. Open it repaired?</source>
        <translation>«&#xa0;%1&#xa0;» est abîmé. L’ouvrir réparé&#xa0;?</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Modifications</translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s)</source>
        <translation>
            <numerusform>%Ln modification</numerusform>
            <numerusform>%Ln modifications</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The tree then has %Ln answer(s).</source>
        <translation>
            <numerusform>L’arbre aura alors %Ln objet.</numerusform>
            <numerusform>L’arbre aura alors %Ln objets.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Repair</source>
        <translation>&amp;Réparer</translation>
    </message>
    <message>
        <source>Every text is kept, and the broken file is not lost when you save.</source>
        <translation>Tous les textes sont conservés, et le fichier abîmé n’est pas perdu à l’enregistrement.</translation>
    </message>
</context>
<context>
    <name>parlor::ReplayModel</name>
    <message>
        <source>no guess</source>
        <translation>aucun essai</translation>
    </message>
    <message>
        <source>%1: %2, %3 left</source>
        <extracomment>A guess, &quot;higher&quot; or &quot;lower&quot;, and how many numbers are still possible.</extracomment>
        <translation>%1&#xa0;: %2, il en reste %3</translation>
    </message>
    <message>
        <source>Your guesses</source>
        <translation>Vos essais</translation>
    </message>
    <message>
        <source>Always the middle, if it were %1</source>
        <translation>Toujours le milieu, si c’était %1</translation>
    </message>
    <message>
        <source>Always the middle</source>
        <translation>Toujours le milieu</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>parlor::ReplyGrid</name>
    <message>
        <source>Replies of the answers to the questions</source>
        <translation>Réponses des objets aux questions</translation>
    </message>
    <message>
        <source>Y</source>
        <extracomment>The key for yes</extracomment>
        <translation>O</translation>
    </message>
</context>
<context>
    <name>parlor::ReplyGridModel</name>
    <message>
        <source>not known</source>
        <translation>inconnu</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>oui</translation>
    </message>
    <message>
        <source>no</source>
        <translation>non</translation>
    </message>
</context>
<context>
    <name>parlor::ReturnModel</name>
    <message>
        <source>Final hand</source>
        <translation>Main finale</translation>
    </message>
    <message>
        <source>Pays</source>
        <translation>Gain</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Proba.</translation>
    </message>
    <message>
        <source>How often</source>
        <translation>Fréquence</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Variance</source>
        <translation>Variance</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Rien</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>Au total</translation>
    </message>
</context>
<context>
    <name>parlor::ReviewPanel</name>
    <message>
        <source>Next &amp;mistake</source>
        <translation>&amp;Erreur suivante</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Montrer</translation>
    </message>
    <message>
        <source>&amp;Try that move again</source>
        <translation>&amp;Retenter ce coup</translation>
    </message>
    <message>
        <source>Close the review</source>
        <translation>Fermer la revue</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
</context>
<context>
    <name>parlor::RigDialog</name>
    <message>
        <source>Rig the deck</source>
        <translation>Truquer le paquet</translation>
    </message>
    <message>
        <source>Take cards out</source>
        <translation>Retirer des cartes</translation>
    </message>
    <message>
        <source>Put cards in twice</source>
        <translation>Doubler des cartes</translation>
    </message>
    <message>
        <source>The shuffle</source>
        <translation>Le mélange</translation>
    </message>
    <message>
        <source>A thorough shuffle</source>
        <translation>Bien mélangé</translation>
    </message>
    <message numerus="yes">
        <source>A lazy shuffle: %n riffle(s)</source>
        <translation>
            <numerusform>Mélangé %n seule fois</numerusform>
            <numerusform>Mélangé %n fois seulement</numerusform>
        </translation>
    </message>
    <message>
        <source>Use this deck</source>
        <translation>Utiliser ce paquet</translation>
    </message>
    <message>
        <source>Do not let the class see this. You may also leave the deck as it is.</source>
        <translation>Ne laissez pas la classe voir ceci. Vous pouvez aussi laisser le paquet tel quel.</translation>
    </message>
    <message>
        <source>Taken out</source>
        <translation>Retirée</translation>
    </message>
    <message>
        <source>In twice</source>
        <translation>En double</translation>
    </message>
    <message>
        <source>The deck has %1 cards.</source>
        <translation>Le paquet a %1 cartes.</translation>
    </message>
</context>
<context>
    <name>parlor::RivalryPanel</name>
    <message>
        <source>Head to head</source>
        <translation>Face à face</translation>
    </message>
    <message>
        <source>Your personal bests will stand here side by side.</source>
        <translation>Vos records personnels figureront ici côte à côte.</translation>
    </message>
    <message>
        <source>Add a second player, at the top of the side list, and see who is ahead.</source>
        <translation>Ajoutez un deuxième joueur, en haut de la liste latérale, pour voir qui mène.</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Comparer avec</translation>
    </message>
    <message>
        <source>Play each other at Connect Four!</source>
        <translation>Affrontez-vous au Puissance 4&#xa0;!</translation>
    </message>
    <message>
        <source>Wins at Connect Four</source>
        <translation>Victoires au Puissance 4</translation>
    </message>
    <message numerus="yes">
        <source>Wins at Connect Four, and %Ln tie(s)</source>
        <translation>
            <numerusform>Victoires au Puissance 4, et %Ln nulle</numerusform>
            <numerusform>Victoires au Puissance 4, et %Ln nulles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlor::RoundDialog</name>
    <message>
        <source>Turns used</source>
        <translation>Tours utilisés</translation>
    </message>
    <message>
        <source>Key %1 or %2</source>
        <translation>Touche %1 ou %2</translation>
    </message>
    <message>
        <source>That&apos;s it</source>
        <translation>Valider</translation>
    </message>
    <message>
        <source>Keep guessing</source>
        <translation>Cherchez encore</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Add it a second time</source>
        <translation>L’ajouter quand même</translation>
    </message>
    <message>
        <source>‹ Back</source>
        <translation>‹ Retour</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>Demander</translation>
    </message>
    <message>
        <source>Mine is something else</source>
        <translation>C’est autre chose</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Abandonner</translation>
    </message>
</context>
<context>
    <name>parlor::RoundReviewView</name>
    <message>
        <source>Mistakes by cost</source>
        <translation>Erreurs par coût</translation>
    </message>
    <message>
        <source>Every hold was the best. For harder hands, let practice deal close decisions.</source>
        <translation>Chaque choix était le meilleur. Pour des mains plus difficiles, entraînez-vous sur les choix serrés.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Mistakes by kind</source>
        <translation>Erreurs par type</translation>
    </message>
    <message>
        <source>%1 stakes in all</source>
        <translation>%1 mises au total</translation>
    </message>
</context>
<context>
    <name>parlor::RoundSidebar</name>
    <message>
        <source>we disagree</source>
        <translation>désaccord</translation>
    </message>
    <message>
        <source>My hunch</source>
        <translation>Mon intuition</translation>
    </message>
    <message>
        <source>Turns so far</source>
        <translation>Tours joués</translation>
    </message>
    <message>
        <source>So far</source>
        <translation>Jusqu’ici</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>Rien pour l’instant</translation>
    </message>
    <message>
        <source>The questions and their replies will be listed here.</source>
        <translation>Les questions et leurs réponses s’afficheront ici.</translation>
    </message>
</context>
<context>
    <name>parlor::RunHistogramModel</name>
    <message>
        <source>From</source>
        <translation>À partir de</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Séries</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Attendu</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>%1 of %2
Runs: %3, expected %4</source>
        <translation>%1 sur %2
Séries&#xa0;: %3, attendues %4</translation>
    </message>
</context>
<context>
    <name>parlor::RunRangesModel</name>
    <message>
        <source>Run %1: %2
Its range, %3 to %4, holds the exact share</source>
        <translation>Série %1&#xa0;: %2
Son intervalle, de %3 à %4, contient la valeur exacte</translation>
    </message>
    <message>
        <source>Run %1: %2
Its range, %3 to %4, misses the exact share</source>
        <translation>Série %1&#xa0;: %2
Son intervalle, de %3 à %4, manque la valeur exacte</translation>
    </message>
</context>
<context>
    <name>parlor::RunsTab</name>
    <message>
        <source>Run again</source>
        <translation>Relancer</translation>
    </message>
    <message>
        <source>Many runs</source>
        <translation>Séries</translation>
    </message>
    <message>
        <source>%1 · %2 cards</source>
        <translation>%1 · %2 cartes</translation>
    </message>
    <message>
        <source>Kind of hand</source>
        <translation>Type de main</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>Mains</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Séries</translation>
    </message>
    <message>
        <source>dealt</source>
        <translation>observée</translation>
    </message>
    <message>
        <source>exact binomial curve</source>
        <translation>loi binomiale exacte</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>exacte</translation>
    </message>
    <message>
        <source>holds it</source>
        <translation>la contient</translation>
    </message>
    <message>
        <source>misses it</source>
        <translation>la manque</translation>
    </message>
    <message>
        <source>Count in a run</source>
        <translation>Effectif dans une série</translation>
    </message>
    <message>
        <source>Share of a run</source>
        <translation>Fréquence dans une série</translation>
    </message>
    <message>
        <source>show shares</source>
        <translation>voir les fréquences</translation>
    </message>
    <message>
        <source>zoom in on the counts</source>
        <translation>zoomer sur les effectifs</translation>
    </message>
    <message>
        <source>%1 in runs of %2</source>
        <translation>%1 par série de %2</translation>
    </message>
    <message>
        <source>%1 expected</source>
        <translation>%1 attendu</translation>
    </message>
    <message>
        <source>Runs 1 to %1</source>
        <translation>Séries 1 à %1</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Fréquence</translation>
    </message>
    <message>
        <source>The 95% range held the truth in %1 of %2 runs</source>
        <translation>L’IC à 95&#xa0;% était juste dans %1 séries sur %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s) of %1 · seed %2</source>
        <translation>
            <numerusform>%Ln série de %1 · graine %2</numerusform>
            <numerusform>%Ln séries de %1 · graine %2</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlor::Settings</name>
    <message>
        <source>%1 Your preferences last only until you quit.</source>
        <translation>%1 Vos préférences ne dureront que jusqu’à la fermeture.</translation>
    </message>
</context>
<context>
    <name>parlor::SharesPanel</name>
    <message>
        <source>How often each hand comes</source>
        <translation>Fréquence de chaque main</translation>
    </message>
    <message>
        <source>Share of hands</source>
        <translation>Fréquence</translation>
    </message>
    <message>
        <source>Switch between a logarithmic and a linear scale</source>
        <translation>Basculer entre l’échelle logarithmique et l’échelle linéaire</translation>
    </message>
    <message>
        <source>dealt</source>
        <translation>observée</translation>
    </message>
    <message>
        <source>standard deck</source>
        <translation>paquet normal</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>exacte</translation>
    </message>
    <message>
        <source>linear scale</source>
        <translation>échelle linéaire</translation>
    </message>
    <message>
        <source>Shares</source>
        <translation>Fréquences</translation>
    </message>
    <message>
        <source>log scale</source>
        <translation>échelle log.</translation>
    </message>
</context>
<context>
    <name>parlor::SheetModel</name>
    <message>
        <source>The table is empty.</source>
        <translation>Le tableau est vide.</translation>
    </message>
    <message>
        <source>names</source>
        <translation>noms</translation>
    </message>
    <message numerus="yes">
        <source>%Ln value(s)</source>
        <translation>
            <numerusform>%Ln valeur</numerusform>
            <numerusform>%Ln valeurs</numerusform>
        </translation>
    </message>
    <message>
        <source>yes or no</source>
        <translation>oui ou non</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>ignorée</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vide</translation>
    </message>
</context>
<context>
    <name>parlor::SheetView</name>
    <message>
        <source>The table</source>
        <translation>La table</translation>
    </message>
</context>
<context>
    <name>parlor::SideList</name>
    <message>
        <source>Pages</source>
        <translation>Pages</translation>
    </message>
</context>
<context>
    <name>parlor::SoundMenu</name>
    <message>
        <source>S&amp;ound</source>
        <translation>S&amp;on</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Muet</translation>
    </message>
    <message>
        <source>Volume %1%</source>
        <translation>Volume %1&#xa0;%</translation>
    </message>
</context>
<context>
    <name>parlor::StatisticsModel</name>
    <message>
        <source>Hand</source>
        <translation>Main</translation>
    </message>
    <message>
        <source>Dealt</source>
        <translation>Effectif</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Fréquence</translation>
    </message>
    <message>
        <source>95% range</source>
        <translation>IC à 95&#xa0;%</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Exacte</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Chances</translation>
    </message>
    <message>
        <source>95% range, low</source>
        <translation>IC à 95&#xa0;%, borne inférieure</translation>
    </message>
    <message>
        <source>95% range, high</source>
        <translation>IC à 95&#xa0;%, borne supérieure</translation>
    </message>
    <message>
        <source>One in</source>
        <translation>Une sur</translation>
    </message>
    <message>
        <source>Where the dealt hands alone put the true share. It holds the exact value 19 times in 20.</source>
        <translation>Intervalle de confiance&#xa0;: là où les seules mains distribuées situent la vraie probabilité. Il contient la valeur exacte 19 fois sur 20.</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <extracomment>For a screen reader: a kind of hand, a column&apos;s title, and the value.</extracomment>
        <translation>%1, %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Attendu</translation>
    </message>
    <message>
        <source>This or better</source>
        <translation>Ou mieux</translation>
    </message>
    <message>
        <source>Dealt: %1, or %2 of %3</source>
        <translation>Fréquence observée&#xa0;: %1, soit %2 sur %3</translation>
    </message>
    <message>
        <source>Exact: %1, or %2 of all %3 (%4)</source>
        <translation>Probabilité exacte&#xa0;: %1, soit %2 sur un total de %3 (%4)</translation>
    </message>
    <message>
        <source>This or better: %1 dealt, %2 exact</source>
        <translation>Celle-ci ou mieux&#xa0;: %1 observée, %2 exacte</translation>
    </message>
</context>
<context>
    <name>parlor::StoryCardView</name>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a button that opens a game</comment>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Game no.</source>
        <translation>Partie nº</translation>
    </message>
</context>
<context>
    <name>parlor::StrategyModel</name>
    <message>
        <source>Dealt</source>
        <translation>Donne</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Garder</translation>
    </message>
    <message>
        <source>Which</source>
        <translation>Lesquelles</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Exemple</translation>
    </message>
    <message>
        <source>Following this card returns %1, which is %2 points below perfect play.</source>
        <translation>Suivre cette fiche rend %1, soit %2 point de moins que le jeu parfait.</translation>
    </message>
</context>
<context>
    <name>parlor::SuggestingField</name>
    <message>
        <source>Suggestions</source>
        <translation>Suggestions</translation>
    </message>
</context>
<context>
    <name>parlor::TableCoachPanel</name>
    <message>
        <source>Expert would</source>
        <translation>Le choix d’Expert</translation>
    </message>
    <message>
        <source>If you stand pat</source>
        <translation>Sans tirer de carte</translation>
    </message>
    <message numerus="yes">
        <source>If you draw %n</source>
        <translation>
            <numerusform>En tirant %n carte</numerusform>
            <numerusform>En tirant %n cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>Pot odds</source>
        <translation>Cote du pot</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Coach</translation>
    </message>
    <message>
        <source>The odds appear here on your turn.</source>
        <translation>Les probabilités s’affichent ici à votre tour.</translation>
    </message>
    <message>
        <source>A call costs</source>
        <translation>Suivre coûte</translation>
    </message>
    <message>
        <source>It can win</source>
        <translation>Gain possible</translation>
    </message>
    <message>
        <source>Chance needed</source>
        <translation>Chances requises</translation>
    </message>
    <message>
        <source>What cost most</source>
        <translation>Le plus coûteux</translation>
    </message>
    <message>
        <source>The Coach finds no costly decision in this hand.</source>
        <translation>Le coach ne voit aucune décision coûteuse dans cette main.</translation>
    </message>
    <message>
        <source>Expert would: %1. %2</source>
        <translation>Le choix d’Expert&#xa0;: %1. %2</translation>
    </message>
    <message>
        <source>Staying in costs</source>
        <translation>Rester coûte</translation>
    </message>
    <message>
        <source>Chance to win</source>
        <translation>Chances de gain</translation>
    </message>
</context>
<context>
    <name>parlor::TableDialog</name>
    <message>
        <source>A tree from a table</source>
        <translation>Un arbre à partir d’un tableau</translation>
    </message>
    <message>
        <source>The table is saved as %1.</source>
        <translation>Le tableau est enregistré sous %1.</translation>
    </message>
    <message>
        <source>&amp;Names</source>
        <translation>&amp;Noms</translation>
    </message>
    <message>
        <source>&amp;Questions</source>
        <translation>&amp;Questions</translation>
    </message>
    <message>
        <source>&amp;Leave out</source>
        <translation>&amp;Ignorer</translation>
    </message>
    <message>
        <source>What to look at</source>
        <translation>À vérifier</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>Open a table</source>
        <translation>Ouvrir un tableau</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt);;All files (*)</source>
        <translation>Tableaux (*.csv *.tsv *.txt);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>Co&amp;ller</translation>
    </message>
    <message>
        <source>&amp;Save the table…</source>
        <translation>&amp;Enregistrer…</translation>
    </message>
    <message>
        <source>Save the table</source>
        <translation>Enregistrer le tableau</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>Tableaux (*.csv)</translation>
    </message>
    <message>
        <source>&amp;Build the tree</source>
        <translation>C&amp;réer l’arbre</translation>
    </message>
    <message>
        <source>Copy the table&apos;s cells in a spreadsheet first.</source>
        <translation>Copiez d’abord les cellules du tableau dans un tableur.</translation>
    </message>
    <message>
        <source>Discard what you typed into this table?</source>
        <translation>Abandonner ce que vous avez saisi dans ce tableau&#xa0;?</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Ne pas enregistrer</translation>
    </message>
    <message>
        <source>Reading the table…</source>
        <translation>Lecture du tableau…</translation>
    </message>
    <message>
        <source>Building the tree…</source>
        <translation>Création de l’arbre…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln thing(s)</source>
        <translation>
            <numerusform>%Ln chose</numerusform>
            <numerusform>%Ln choses</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s)</source>
        <translation>
            <numerusform>%Ln question</numerusform>
            <numerusform>%Ln questions</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 asked on average</source>
        <translation>%1 posées en moyenne</translation>
    </message>
    <message>
        <source>Open, paste or type a table</source>
        <translation>Ouvrez, collez ou saisissez un tableau</translation>
    </message>
    <message>
        <source>This table gives no tree yet</source>
        <translation>Ce tableau ne donne pas encore d’arbre</translation>
    </message>
    <message>
        <source>A row is a thing, a column a question, and a cell yes, no, ? or a value. Type into a cell to correct it.</source>
        <translation>Une ligne est une chose, une colonne une question, une cellule oui, non,&#xa0;? ou une valeur. Tapez dans une cellule pour la corriger.</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Colonne %1</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Ligne %1</translation>
    </message>
    <message>
        <source>Use row %1 again</source>
        <translation>Reprendre la ligne %1</translation>
    </message>
    <message>
        <source>Leave out row %1</source>
        <translation>Ignorer la ligne %1</translation>
    </message>
    <message>
        <source>Use column %1 again</source>
        <translation>Reprendre la colonne %1</translation>
    </message>
    <message>
        <source>Leave out column %1</source>
        <translation>Ignorer la colonne %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more remark(s)</source>
        <translation>
            <numerusform>%Ln autre remarque</numerusform>
            <numerusform>%Ln autres remarques</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlor::TableSide</name>
    <message>
        <source>Hand ran&amp;kings</source>
        <translation>Or&amp;dre des mains</translation>
    </message>
    <message>
        <source>E&amp;xplain the hand</source>
        <translation>E&amp;xpliquer la main</translation>
    </message>
    <message>
        <source>What the Shark has no&amp;ticed</source>
        <translation>Ce que le Req&amp;uin a remarqué</translation>
    </message>
    <message>
        <source>Rankings</source>
        <translation>Ordre</translation>
    </message>
    <message>
        <source>The rankings are open. You hold: %1</source>
        <translation>L’ordre des mains est affiché. Vous avez&#xa0;: %1</translation>
    </message>
    <message>
        <source>Ask the Shark</source>
        <translation>Demander au Requin</translation>
    </message>
    <message>
        <source>This hand</source>
        <translation>Cette main</translation>
    </message>
</context>
<context>
    <name>parlor::TallyTable</name>
    <message>
        <source>The groups&apos; tallies</source>
        <translation>Les relevés des groupes</translation>
    </message>
</context>
<context>
    <name>parlor::TreeDocument</name>
    <message>
        <source>New tree</source>
        <translation>Nouvel arbre</translation>
    </message>
    <message>
        <source>Graft %1</source>
        <translation>Greffer %1</translation>
    </message>
    <message>
        <source>Paste “%1”</source>
        <translation>Coller «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>The clipboard does not hold a tree. %1</source>
        <translation>Le presse-papiers ne contient pas d’arbre. %1</translation>
    </message>
    <message>
        <source>Unsaved edits of “%1” have been recovered.</source>
        <translation>Les modifications non enregistrées de «&#xa0;%1&#xa0;» ont été récupérées.</translation>
    </message>
    <message>
        <source>%1 The tree is still unsaved; try Save As.</source>
        <translation>%1 L’arbre n’est toujours pas enregistré&#xa0;; essayez «&#xa0;Enregistrer sous&#xa0;».</translation>
    </message>
    <message>
        <source>A crash would lose your edits, so save soon. %1</source>
        <translation>Un plantage ferait perdre vos modifications&#xa0;: enregistrez sans tarder. %1</translation>
    </message>
    <message>
        <source>Restore an earlier version</source>
        <translation>Restaurer une version antérieure</translation>
    </message>
    <message>
        <source>The edits that were left unsaved are damaged, and have been set aside as %1. %2</source>
        <translation>Les modifications non enregistrées sont endommagées et ont été mises de côté sous le nom %1. %2</translation>
    </message>
    <message>
        <source>What came in does not say which side is yes, so check its sides.</source>
        <translation>Ce qui a été inséré ne dit pas quel côté est le oui&#xa0;: vérifiez ses côtés.</translation>
    </message>
</context>
<context>
    <name>parlor::TreeDocumentPage</name>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>&amp;Forgiving</source>
        <translation>T&amp;olérant</translation>
    </message>
    <message>
        <source>&amp;Classic</source>
        <translation>&amp;Classique</translation>
    </message>
    <message>
        <source>Five replies, and a wrong one does not lose the game</source>
        <translation>Cinq réponses possibles, et une erreur ne gâche pas la partie</translation>
    </message>
    <message>
        <source>Yes or no, straight down the tree</source>
        <translation>Oui ou non, tout droit dans l’arbre</translation>
    </message>
    <message>
        <source>Reading the tree</source>
        <translation>Lecture de l’arbre</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Reading the tree…</source>
        <translation>Lecture de l’arbre…</translation>
    </message>
    <message>
        <source>File &gt; Earlier versions… shows your own tree as it was minutes, days or months ago, and brings any of those versions back.</source>
        <translation>Fichier &gt; Versions antérieures… montre votre arbre tel qu’il était il y a des minutes, des jours ou des mois, et rétablit l’une de ces versions.</translation>
    </message>
    <message>
        <source>File &gt; Open… also reads trees in JSON, YAML or XML, indented outlines, and plain lists whose questions end in “?”. If one comes out backwards, choose Edit &gt; Swap every yes and no. For a broken file, Parlor offers a repair and shows each change first.</source>
        <translation>Fichier &gt; Ouvrir… lit aussi les arbres en JSON, YAML ou XML, les plans indentés et les simples listes dont les questions finissent par «&#xa0;?&#xa0;». Si un arbre sort à l’envers, choisissez Édition &gt; Inverser tous les oui et non. Pour un fichier abîmé, Parlor propose une réparation et montre d’abord chaque modification.</translation>
    </message>
</context>
<context>
    <name>parlor::TreeEditor</name>
    <message>
        <source>Edit “%1”</source>
        <translation>Modifier «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Insert “%1”</source>
        <translation>Insérer «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Split “%1”</source>
        <translation>Scinder «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Learn “%1”</source>
        <translation>Apprendre «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Delete “%1”</source>
        <translation>Supprimer «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Swap yes and no of “%1”</source>
        <translation>Inverser oui et non pour «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Exchange “%1” and “%2”</source>
        <translation>Échanger «&#xa0;%1&#xa0;» et «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>The node is no longer in the tree.</source>
        <translation>Le nœud n’est plus dans l’arbre.</translation>
    </message>
    <message>
        <source>The tree would have more than 5 million nodes.</source>
        <translation>L’arbre compterait plus de 5 millions de nœuds.</translation>
    </message>
    <message>
        <source>Swap every yes and no</source>
        <translation>Inverser tous les oui et non</translation>
    </message>
    <message>
        <source>Move “%1”</source>
        <translation>Déplacer «&#xa0;%1&#xa0;»</translation>
    </message>
</context>
<context>
    <name>parlor::TreeFileActions</name>
    <message>
        <source>Open &amp;recent</source>
        <translation>Fichiers &amp;récents</translation>
    </message>
    <message>
        <source>&amp;New tree…</source>
        <translation>&amp;Nouvel arbre…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>Open a tree</source>
        <translation>Ouvrir un arbre</translation>
    </message>
    <message>
        <source>Open &amp;my own tree</source>
        <translation>Ouvrir &amp;mon arbre</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>Graphviz files (*.dot *.gv)</source>
        <translation>Fichiers Graphviz (*.dot *.gv)</translation>
    </message>
    <message>
        <source>Text files (*.txt)</source>
        <translation>Fichiers texte (*.txt)</translation>
    </message>
    <message>
        <source>Question trees (*.txt);;All files (*)</source>
        <translation>Arbres de questions (*.txt);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Enregistrer les modifications de «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>If you do not, they will be lost.</source>
        <translation>Sinon, elles seront perdues.</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Ne pas enregistrer</translation>
    </message>
    <message>
        <source>If you overwrite it, the other version is kept as a backup.</source>
        <translation>Si vous le remplacez, l’autre version sera conservée comme copie de secours.</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>&amp;Remplacer</translation>
    </message>
    <message>
        <source>&amp;Discard my changes</source>
        <translation>Abandonner mes &amp;modifications</translation>
    </message>
    <message>
        <source>&amp;Everyday things</source>
        <translation>&amp;Objets du quotidien</translation>
    </message>
    <message>
        <source>&amp;Only “computer”</source>
        <translation>&amp;Seulement «&#xa0;computer&#xa0;»</translation>
    </message>
    <message>
        <source>Save the tree</source>
        <translation>Enregistrer l’arbre</translation>
    </message>
    <message>
        <source>Export the tree</source>
        <translation>Exporter l’arbre</translation>
    </message>
    <message>
        <source>The tree is exported to %1.</source>
        <translation>L’arbre a été exporté dans %1.</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>E&amp;xporter</translation>
    </message>
    <message>
        <source>Graphviz DOT…</source>
        <translation>DOT de Graphviz…</translation>
    </message>
    <message>
        <source>Outline…</source>
        <translation>Plan…</translation>
    </message>
    <message>
        <source>Trees and tables (*.txt *.json *.yaml *.yml *.xml *.csv *.tsv);;All files (*)</source>
        <translation>Arbres et tableaux (*.txt *.json *.yaml *.yml *.xml *.csv *.tsv);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Earlier versions…</source>
        <translation>Versions antérieures…</translation>
    </message>
    <message>
        <source>Another program has changed “%1”.</source>
        <translation>Un autre programme a modifié « %1 ».</translation>
    </message>
    <message>
        <source>Your own tree has no earlier versions yet. Each lesson and each edit makes one.</source>
        <translation>Votre arbre n’a pas encore de version antérieure. Chaque leçon et chaque modification en crée une.</translation>
    </message>
    <message>
        <source>JSON…</source>
        <translation>JSON…</translation>
    </message>
    <message>
        <source>JSON files (*.json)</source>
        <translation>Fichiers JSON (*.json)</translation>
    </message>
    <message>
        <source>An export does not replace the tree&apos;s file, so choose another name.</source>
        <translation>Une exportation ne remplace pas le fichier de l’arbre&#xa0;: choisissez un autre nom.</translation>
    </message>
    <message>
        <source>From the &amp;World…</source>
        <translation>Du &amp;Monde…</translation>
    </message>
    <message>
        <source>From a &amp;table…</source>
        <translation>D’un &amp;tableau…</translation>
    </message>
    <message>
        <source>Trees (*.txt *.json *.yaml *.yml *.xml);;All files (*)</source>
        <translation>Arbres (*.txt *.json *.yaml *.yml *.xml);;Tous les fichiers (*)</translation>
    </message>
</context>
<context>
    <name>parlor::TreePage</name>
    <message>
        <source>The tree has changed, so the round has ended.</source>
        <translation>L’arbre a changé&#xa0;: la partie a pris fin.</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>R&amp;echercher</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jouer</translation>
    </message>
    <message>
        <source>Play from &amp;here</source>
        <translation>Jouer à par&amp;tir d’ici</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Search the tree</source>
        <translation>Rechercher dans l’arbre</translation>
    </message>
    <message>
        <source>One answer so far · split it (Ctrl+D), or play a round to teach more</source>
        <translation>Un seul objet · scindez-le (Ctrl+D), ou jouez pour enrichir l’arbre</translation>
    </message>
    <message numerus="yes">
        <source>at most %Ln question(s) deep</source>
        <translation>
            <numerusform>au plus %Ln question par objet</numerusform>
            <numerusform>au plus %Ln questions par objet</numerusform>
        </translation>
    </message>
    <message>
        <source>On another node, Ctrl+J moves it there and Ctrl+E exchanges the two · Esc cancels</source>
        <translation>Sur un autre nœud, Ctrl+J l’y déplace et Ctrl+E les échange · Échap&#xa0;: annuler</translation>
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
        <translation>L’arbre contient tout ce que sait l’ordinateur au jeu des 20 questions. Chaque question a un côté oui et un côté non&#xa0;; chaque objet est une chose qu’il peut deviner. Toute modification peut être annulée.

| Touche | Action |
|---|---|
| Flèches | Se déplacer, déplier et replier |
| Maj+Droite, Maj+Gauche | Tout déplier ou replier en dessous |
| Alt+Droite, Alt+Gauche, Alt+Début | Afficher cette branche seule, les niveaux supérieurs, la racine |
| Entrée, F2 ou double-clic | Modifier le texte |
| Ctrl+D | Scinder un objet en une question et deux objets |
| Ctrl+I | Insérer une question au-dessus |
| Ctrl+T | Inverser oui et non |
| Ctrl+E sur deux nœuds | Les échanger |
| Suppr | Supprimer le nœud&#xa0;; l’autre côté prend la place de sa question |
| Ctrl+X, Ctrl+C, Ctrl+V | Couper ou copier une branche sous forme de texte, en coller une à la place du nœud |
| Ctrl+G | Greffer un fichier à la place du nœud |
| Ctrl+F | Rechercher&#xa0;; Haut et Bas parcourent les résultats |
| F5, Maj+F5 | Jouer, ou jouer à partir du nœud |

Votre propre arbre est enregistré après chaque modification. Un fichier que vous avez ouvert ne change que si vous l’enregistrez&#xa0;; d’ici là, un point suit son nom.</translation>
    </message>
</context>
<context>
    <name>parlor::TreePresenter</name>
    <message>
        <source>Thinking…</source>
        <translation>Je réfléchis…</translation>
    </message>
    <message>
        <source>To put “%1” in the right place, I need to know:</source>
        <translation>Pour ranger «&#xa0;%1&#xa0;» au bon endroit, j’ai besoin de savoir&#xa0;:</translation>
    </message>
    <message>
        <source>Type, then press Enter</source>
        <translation>Tapez, puis appuyez sur Entrée</translation>
    </message>
    <message>
        <source>Which yes/no question tells “%1” from “%2”?</source>
        <translation>Quelle question (oui ou non) distingue «&#xa0;%1&#xa0;» de «&#xa0;%2&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Your question</source>
        <translation>Votre question</translation>
    </message>
    <message>
        <source>And what is the answer for “%1”?</source>
        <translation>Et quelle est la réponse pour «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Enter plays again · Ctrl+T shows it in the tree</source>
        <translation>Entrée&#xa0;: rejouer · Ctrl+T&#xa0;: voir dans l’arbre</translation>
    </message>
</context>
<context>
    <name>parlor::TreePrintActions</name>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimer…</translation>
    </message>
    <message>
        <source>Print this branch…</source>
        <translation>Imprimer cette branche…</translation>
    </message>
    <message>
        <source>Copy the diagram as a picture</source>
        <translation>Copier le diagramme comme image</translation>
    </message>
    <message>
        <source>What is open in the diagram is on the clipboard, as a picture.</source>
        <translation>Ce qui est déplié dans le diagramme est dans le presse-papiers, en image.</translation>
    </message>
    <message>
        <source>Text files (*.txt)</source>
        <translation>Fichiers texte (*.txt)</translation>
    </message>
    <message>
        <source>Poster or key as PDF or PNG…</source>
        <translation>Affiche ou clé en PDF ou PNG…</translation>
    </message>
    <message>
        <source>Picture of the diagram…</source>
        <translation>Image du diagramme…</translation>
    </message>
    <message>
        <source>Numbered key as text…</source>
        <translation>Clé de détermination en texte…</translation>
    </message>
    <message>
        <source>Question tree</source>
        <translation>Arbre de questions</translation>
    </message>
</context>
<context>
    <name>parlor::TreePrintPreview</name>
    <message>
        <source>Print as</source>
        <translation>Imprimer en</translation>
    </message>
    <message>
        <source>Diagram on one page</source>
        <translation>Diagramme, une page</translation>
    </message>
    <message>
        <source>Poster, up to %1 pages</source>
        <translation>Affiche, jusqu’à %1 pages</translation>
    </message>
    <message>
        <source>Numbered key</source>
        <translation>Clé de détermination</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>The whole tree</source>
        <translation>Tout l’arbre</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Sens</translation>
    </message>
    <message>
        <source>Whichever fits best</source>
        <translation>Le mieux adapté</translation>
    </message>
    <message>
        <source>Left to right</source>
        <translation>Horizontal</translation>
    </message>
    <message>
        <source>Top down</source>
        <translation>Vertical</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>What is unfolded</source>
        <translation>Ce qui est déplié</translation>
    </message>
    <message>
        <source>The current branch</source>
        <translation>La branche actuelle</translation>
    </message>
</context>
<context>
    <name>parlor::TreeRowDelegate</name>
    <message>
        <source>Text of the node</source>
        <translation>Texte du nœud</translation>
    </message>
    <message>
        <source>YES</source>
        <translation>OUI</translation>
    </message>
    <message>
        <source>NO</source>
        <translation>NON</translation>
    </message>
</context>
<context>
    <name>parlor::TreeSearchPanel</name>
    <message>
        <source>Search</source>
        <translation>Recherche</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>Résultats de la recherche</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Recherche…</translation>
    </message>
    <message>
        <source>No question or answer holds these letters.</source>
        <translation>Aucune question ni aucun objet ne contient ces lettres.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln result(s)</source>
        <translation>
            <numerusform>%Ln résultat</numerusform>
            <numerusform>%Ln résultats</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlor::TreeVersionsModel</name>
    <message>
        <source>Today, %1</source>
        <translation>Aujourd’hui, %1</translation>
    </message>
    <message>
        <source>Yesterday, %1</source>
        <translation>Hier, %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln answer(s)</source>
        <translation>
            <numerusform>%Ln objet</numerusform>
            <numerusform>%Ln objets</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, before many were removed</source>
        <translation>%1, avant une grande suppression</translation>
    </message>
    <message numerus="yes">
        <source>It has %Ln answer(s) that the open tree lacks: %1</source>
        <translation>
            <numerusform>Elle a %Ln objet qui manque à l’arbre ouvert : %1</numerusform>
            <numerusform>Elle a %Ln objets qui manquent à l’arbre ouvert : %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It lacks %Ln answer(s) of the open tree: %1</source>
        <translation>
            <numerusform>Il lui manque %Ln objet de l’arbre ouvert : %1</numerusform>
            <numerusform>Il lui manque %Ln objets de l’arbre ouvert : %1</numerusform>
        </translation>
    </message>
    <message>
        <source>It is the same as the open tree.</source>
        <translation>Elle est identique à l’arbre ouvert.</translation>
    </message>
    <message>
        <source>It has the same answers as the open tree, but not the same questions.</source>
        <translation>Elle a les mêmes objets que l’arbre ouvert, mais pas les mêmes questions.</translation>
    </message>
</context>
<context>
    <name>parlor::TreeViews</name>
    <message>
        <source>How many questions come before a guess, on average over all answers, and in the most even tree with as many answers</source>
        <translation>Nombre de questions avant une proposition, en moyenne sur tous les objets et dans l’arbre le plus équilibré qui en compte autant</translation>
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
        <translation>**Le diagramme** montre le même arbre en cases, et toute modification y est possible. Une manche éclaire son chemin.

| Touche | Action |
|---|---|
| Ctrl+Maj+D | Afficher le diagramme ou le plan |
| Flèches | Aller à la case dans cette direction |
| Espace, ou un clic sur un cercle | Replier ou déplier une question |
| Ctrl avec +, − ou la molette ; Ctrl+Maj+F | Zoomer ; ajuster |
| Ctrl avec les flèches, ou faire glisser le fond | Déplacer le diagramme |
| Ctrl+R | De haut en bas, ou de gauche à droite |
| Ctrl+Maj+C | Copier ce qui est déplié comme image |
| Ctrl+P | Imprimer un diagramme, une affiche ou une clé de détermination, ou l’enregistrer en PDF ou PNG |</translation>
    </message>
    <message>
        <source>Diagram from the top down</source>
        <translation>Diagramme de haut en bas</translation>
    </message>
    <message>
        <source>Top down</source>
        <translation>Vertical</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Agrandir</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Réduire</translation>
    </message>
    <message>
        <source>Fit the diagram</source>
        <translation>Ajuster le diagramme</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Ajuster</translation>
    </message>
    <message>
        <source>How the tree is shown</source>
        <translation>Affichage de l’arbre</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Diagram</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Les deux</translation>
    </message>
    <message>
        <source>Show the outline</source>
        <translation>Afficher le plan</translation>
    </message>
    <message>
        <source>Show the diagram</source>
        <translation>Afficher le diagramme</translation>
    </message>
    <message>
        <source>Average depth %1 · least possible %2</source>
        <translation>Profondeur moyenne %1 · minimum possible %2</translation>
    </message>
    <message>
        <source>Branches</source>
        <translation>Branches</translation>
    </message>
</context>
<context>
    <name>parlor::TurnsModel</name>
    <message>
        <source>yes</source>
        <translation>oui</translation>
    </message>
    <message>
        <source>no</source>
        <translation>non</translation>
    </message>
    <message>
        <source>%1, a lie</source>
        <translation>%1, mensonge</translation>
    </message>
    <message>
        <source>correct</source>
        <translation>correct</translation>
    </message>
    <message>
        <source>higher</source>
        <translation>plus</translation>
    </message>
    <message>
        <source>lower</source>
        <translation>moins</translation>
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
        <translation>Versions antérieures de votre arbre</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versions</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Restaurer</translation>
    </message>
    <message>
        <source>Restoring can be undone, and your tree as it is now stays in this list.</source>
        <translation>La restauration peut être annulée, et votre arbre actuel reste dans cette liste.</translation>
    </message>
    <message>
        <source>The chosen version</source>
        <translation>La version choisie</translation>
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
Ce paquet&#xa0;: %2 exacte, %3 observée
Paquet normal&#xa0;: %4 exacte, %5 observée
%6</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Main</translation>
    </message>
    <message>
        <source>Ways</source>
        <translation>Façons</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Exacte</translation>
    </message>
    <message>
        <source>Dealt</source>
        <translation>Observée</translation>
    </message>
    <message>
        <source>Standard deck</source>
        <translation>Paquet normal</translation>
    </message>
    <message>
        <source>Standard, dealt</source>
        <translation>Normal, observée</translation>
    </message>
    <message>
        <source>Order of rarity</source>
        <translation>Ordre de rareté</translation>
    </message>
    <message>
        <source>impossible</source>
        <translation>impossible</translation>
    </message>
    <message>
        <source>only with wild cards</source>
        <translation>avec jokers seulement</translation>
    </message>
    <message>
        <source>▲ commoner than %1</source>
        <extracomment>%1 is a kind of hand, such as &quot;Full house&quot;.</extracomment>
        <translation>▲ moins rare que %1</translation>
    </message>
    <message>
        <source>▼ rarer than %1</source>
        <translation>▼ plus rare que %1</translation>
    </message>
</context>
<context>
    <name>parlor::WhatIfTab</name>
    <message>
        <source>In the hand</source>
        <translation>En main</translation>
    </message>
    <message>
        <source>Gone</source>
        <translation>Hors jeu</translation>
    </message>
    <message>
        <source>Put all cards back</source>
        <translation>Remettre toutes les cartes</translation>
    </message>
    <message>
        <source>%1 · F5 puts all cards back</source>
        <translation>%1 · F5&#xa0;: tout remettre</translation>
    </message>
    <message>
        <source>Deal again</source>
        <translation>Redistribuer</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>Et si</translation>
    </message>
    <message>
        <source>%1 · %2 cards</source>
        <translation>%1 · %2 cartes</translation>
    </message>
    <message>
        <source>The deck</source>
        <translation>Le jeu de cartes</translation>
    </message>
    <message>
        <source>Where the cards go that you pick from the deck</source>
        <translation>Où vont les cartes que vous choisissez dans le paquet</translation>
    </message>
    <message>
        <source>Not in this deck</source>
        <translation>Pas dans ce paquet</translation>
    </message>
    <message>
        <source>%1 dealt · seed %2</source>
        <translation>Donne de %1 · graine %2</translation>
    </message>
</context>
<context>
    <name>parlor::WhyTab</name>
    <message>
        <source>Kinds of hand</source>
        <translation>Types de main</translation>
    </message>
    <message>
        <source>The count, step by step</source>
        <translation>Le dénombrement, pas à pas</translation>
    </message>
    <message>
        <source>Up and Down choose a kind of hand</source>
        <translation>Haut et Bas&#xa0;: choisir un type de main</translation>
    </message>
    <message>
        <source>Other examples</source>
        <translation>Autres exemples</translation>
    </message>
    <message>
        <source>%1 · %2 cards</source>
        <translation>%1 · %2 cartes</translation>
    </message>
    <message>
        <source>%1: how many ways?</source>
        <translation>%1&#xa0;: combien de façons&#xa0;?</translation>
    </message>
    <message>
        <source>%1 = %2, of C(52,5) = %3 in all</source>
        <translation>%1 = %2, sur C(52,5) = %3 en tout</translation>
    </message>
    <message>
        <source>%1, of %2 in all</source>
        <translation>%1, sur %2 en tout</translation>
    </message>
    <message>
        <source>C(n,k) is the number of ways to choose k things out of n.</source>
        <translation>C(n,k) est le nombre de façons de choisir k objets parmi n.</translation>
    </message>
    <message>
        <source>No short formula fits here, so Parlor counts the hands for every set of ranks.</source>
        <translation>Aucune formule courte ne convient ici&#xa0;: Parlor compte les mains pour chaque ensemble de valeurs.</translation>
    </message>
    <message>
        <source>This hand cannot be dealt.</source>
        <translation>Cette main ne peut pas sortir.</translation>
    </message>
    <message>
        <source>The chance is %1/%2, or %3, or %4.</source>
        <translation>La probabilité est %1/%2, soit %3, soit %4.</translation>
    </message>
</context>
<context>
    <name>parlor::WorkshopActions</name>
    <message>
        <source>Merge files…</source>
        <translation>Fusionner des fichiers…</translation>
    </message>
    <message>
        <source>Compare with a file…</source>
        <translation>Comparer à un fichier…</translation>
    </message>
    <message>
        <source>Compare two trees</source>
        <translation>Comparer deux arbres</translation>
    </message>
    <message>
        <source>File &gt; New tree… can build a tree from the World, such as 30 animals in German, or from a table in which a row is a thing and a column a question. You can also open or drop a table&apos;s file, or paste cells from a spreadsheet.

File &gt; Merge files… gathers what others have taught their copies of a tree, as one step that can be undone. File &gt; Compare with a file… marks what another tree adds, removes or words differently.</source>
        <translation>Fichier &gt; Nouvel arbre… crée un arbre à partir du Monde, par exemple 30 animaux en allemand, ou d’un tableau où une ligne est une chose et une colonne une question. Vous pouvez aussi ouvrir ou déposer le fichier d’un tableau, ou coller des cellules d’un tableur.

Fichier &gt; Fusionner des fichiers… rassemble ce que d’autres ont appris à leurs copies d’un arbre, en une seule étape annulable. Fichier &gt; Comparer à un fichier… marque ce qu’un autre arbre ajoute, retire ou formule autrement.</translation>
    </message>
    <message>
        <source>Merge files</source>
        <translation>Fusionner des fichiers</translation>
    </message>
    <message numerus="yes">
        <source>Merge %Ln file(s)</source>
        <translation>
            <numerusform>Fusionner %Ln fichier</numerusform>
            <numerusform>Fusionner %Ln fichiers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The tree has %Ln new answer(s).</source>
        <translation>
            <numerusform>L’arbre a %Ln nouvel objet.</numerusform>
            <numerusform>L’arbre a %Ln nouveaux objets.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlor::WorldPresenter</name>
    <message>
        <source>I am checking your reply to “%1”</source>
        <translation>Je vérifie votre réponse à «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>To tell “%1” from “%2”, I need to know:</source>
        <translation>Pour distinguer «&#xa0;%1&#xa0;» de «&#xa0;%2&#xa0;», je dois savoir&#xa0;:</translation>
    </message>
    <message>
        <source>Do you mean “%1”?</source>
        <translation>Voulez-vous dire «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>If not, I will learn “%1” as a new thing.</source>
        <translation>Sinon, j’apprendrai «&#xa0;%1&#xa0;» comme une nouvelle chose.</translation>
    </message>
    <message>
        <source>%1 yes · %2 no · Backspace goes back</source>
        <translation>%1 oui · %2 non · Retour arrière&#xa0;: annuler</translation>
    </message>
</context>
<context>
    <name>parlor::WorldTreeDialog</name>
    <message>
        <source>A tree from the World</source>
        <translation>Un arbre tiré du Monde</translation>
    </message>
    <message>
        <source>&amp;Build the tree</source>
        <translation>C&amp;réer l’arbre</translation>
    </message>
    <message>
        <source>Which things should the tree know?</source>
        <translation>Quelles choses l’arbre doit-il connaître&#xa0;?</translation>
    </message>
    <message>
        <source>Parlor takes the best known ones, and finds questions that tell them apart.</source>
        <translation>Parlor prend les plus connues et trouve des questions qui les distinguent.</translation>
    </message>
    <message>
        <source>&amp;Kind</source>
        <translation>&amp;Genre</translation>
    </message>
    <message>
        <source>How &amp;many</source>
        <translation>Co&amp;mbien</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>Anything</source>
        <translation>De tout</translation>
    </message>
    <message>
        <source>of %L1</source>
        <translation>sur %L1</translation>
    </message>
</context>
<context>
    <name>parlor::YouGuessChoices</name>
    <message>
        <source>Kind</source>
        <translation>Catégorie</translation>
    </message>
    <message>
        <source>Anything</source>
        <translation>N’importe quoi</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Difficulté</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
</context>
<context>
    <name>parlor::YouGuessPresenter</name>
    <message>
        <source>I know no question or thing with these words.</source>
        <translation>Je ne connais ni question ni chose avec ces mots.</translation>
    </message>
    <message>
        <source>%1 %2.</source>
        <extracomment>A question, then its reply: &quot;Can it fly? Seldom.&quot;</extracomment>
        <translation>%1 %2.</translation>
    </message>
    <message>
        <source>This question tells you most: “%1”</source>
        <translation>Cette question vous en apprend le plus&#xa0;: «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>It is time to guess. Its name begins with “%1”.</source>
        <translation>Il est temps de deviner. Son nom commence par «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Guess my thing</source>
        <translation>Devinez ma chose</translation>
    </message>
    <message>
        <source>Type a few words · ↑ ↓ choose · Enter asks</source>
        <translation>Tapez quelques mots · ↑ ↓ choisir · Entrée demande</translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>Question %1 sur %2</translation>
    </message>
    <message>
        <source>I have thought of something.</source>
        <translation>J’ai pensé à quelque chose.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln thing(s) still fit</source>
        <translation>
            <numerusform>%Ln chose convient encore</numerusform>
            <numerusform>%Ln choses conviennent encore</numerusform>
        </translation>
    </message>
    <message>
        <source>Your question, or your guess</source>
        <translation>Votre question ou votre proposition</translation>
    </message>
    <message>
        <source>You win</source>
        <translation>Vous gagnez</translation>
    </message>
    <message>
        <source>The computer wins</source>
        <translation>L’ordinateur gagne</translation>
    </message>
    <message>
        <source>Enter plays again</source>
        <translation>Entrée&#xa0;: rejouer</translation>
    </message>
    <message numerus="yes">
        <source>You found it in %Ln turn(s)</source>
        <translation>
            <numerusform>Vous avez trouvé en %Ln tour</numerusform>
            <numerusform>Vous avez trouvé en %Ln tours</numerusform>
        </translation>
    </message>
    <message>
        <source>I win</source>
        <translation>J’ai gagné</translation>
    </message>
    <message>
        <source>Yes, “%1”!</source>
        <translation>Oui, «&#xa0;%1&#xa0;»&#xa0;!</translation>
    </message>
    <message>
        <source>I was thinking of “%1”.</source>
        <translation>Je pensais à «&#xa0;%1&#xa0;».</translation>
    </message>
    <message numerus="yes">
        <source>Best play, which always asks what tells most, takes %Ln turn(s):</source>
        <translation>
            <numerusform>En posant toujours la meilleure question, il faut %Ln tour&#xa0;:</numerusform>
            <numerusform>En posant toujours la meilleure question, il faut %Ln tours&#xa0;:</numerusform>
        </translation>
    </message>
</context>
</TS>
