<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Badge</name>
    <message>
        <source>Fox</source>
        <translation>Zorro</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Búho</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Oso</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Gato</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Conejo</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Rana</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>León</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Ratón</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>Cerdo</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Pingüino</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Perro</translation>
    </message>
    <message>
        <source>Wolf</source>
        <translation>Lobo</translation>
    </message>
    <message>
        <source>Shark</source>
        <translation>Tiburón</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Naranja</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Morado</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Turquesa</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Amarillo</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
</context>
<context>
    <name>BoardNotation</name>
    <message>
        <source>A size is columns by rows, such as 7x6, not &quot;%1&quot;.</source>
        <translation>El tamaño se escribe como columnas por filas, por ejemplo 7x6, no «%1».</translation>
    </message>
    <message>
        <source>This version of Parlor does not know the variant &quot;%1&quot;.</source>
        <translation>Esta versión de Parlor no conoce la variante «%1».</translation>
    </message>
</context>
<context>
    <name>BoardRules</name>
    <message>
        <source>%1 is played on %2 only.</source>
        <translation>La variante «%1» solo se juega en %2.</translation>
    </message>
    <message>
        <source>%1 is played on boards from %2 to %3.</source>
        <translation>La variante «%1» se juega en tableros de %2 a %3.</translation>
    </message>
    <message>
        <source>The game is already over.</source>
        <translation>La partida ya terminó.</translation>
    </message>
    <message>
        <source>%1 has no such move.</source>
        <translation>Esa jugada no existe en la variante «%1».</translation>
    </message>
    <message>
        <source>The board has no column %1.</source>
        <translation>El tablero no tiene columna %1.</translation>
    </message>
    <message>
        <source>You have no disc at the bottom of column %1.</source>
        <translation>La ficha de abajo de la columna %1 no es tuya.</translation>
    </message>
    <message>
        <source>Column %1 is full.</source>
        <translation>La columna %1 está llena.</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>&quot;%1&quot; is not one card.</source>
        <translation>«%1» no es una sola carta.</translation>
    </message>
</context>
<context>
    <name>CardCollection</name>
    <message>
        <source>There is no room for %1: a hand holds five cards.</source>
        <translation>No hay lugar para %1: una mano tiene cinco cartas.</translation>
    </message>
    <message>
        <source>%1 is not among the cards.</source>
        <translation>%1 no está entre las cartas.</translation>
    </message>
</context>
<context>
    <name>CardText</name>
    <message>
        <source>&quot;%1&quot; is not a card. Write cards like AS, 10h or Queen of Clubs.</source>
        <translation>«%1» no es una carta. Escríbelas en notación inglesa: AS, 10h o Queen of Clubs.</translation>
    </message>
    <message>
        <source>A hand has 5 to 7 cards, not %1.</source>
        <translation>Una mano tiene de 5 a 7 cartas, no %1.</translation>
    </message>
    <message>
        <source>%1 is there twice, and a deck has only one.</source>
        <translation>La carta %1 aparece dos veces, y en la baraja solo hay una.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a card. Bare numbers are not read, since their codes for the suits differ from file to file. Write cards like AS or 10h.</source>
        <translation>«%1» no es una carta. No se leen números sueltos, porque cada archivo numera los palos a su manera. Escribe las cartas como AS o 10h.</translation>
    </message>
    <message>
        <source>This line has groups of %1 and %2 cards. Give one or two hands of 5 to 7 cards, or one or two holdings and their board.</source>
        <translation>Esta línea tiene grupos de %1 y %2 cartas. Escribe una o dos manos de 5 a 7 cartas, o las cartas de uno o dos jugadores y las comunes.</translation>
    </message>
</context>
<context>
    <name>ClassicRules</name>
    <message>
        <source>Classic</source>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>Take turns to drop a disc. Four in a line, in any direction, wins.</source>
        <translation>Suelta una ficha en cada turno. Gana quien alinea cuatro en cualquier dirección.</translation>
    </message>
    <message>
        <source>The players take turns to drop a disc into a column that is not full. Four or more in a line, across, upright or diagonal, wins. A full board with no line is a tie.</source>
        <translation>Por turnos, los jugadores sueltan una ficha en una columna que no esté llena. Gana quien alinea cuatro o más en horizontal, vertical o diagonal. Si el tablero se llena sin ninguna línea, hay empate.</translation>
    </message>
</context>
<context>
    <name>CoachWords</name>
    <message>
        <source>Red</source>
        <comment>a player, as the subject of a sentence</comment>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Yellow</source>
        <comment>a player, as the subject of a sentence</comment>
        <translation>Amarillo</translation>
    </message>
    <message>
        <source>A missed win</source>
        <translation>Victoria no vista</translation>
    </message>
    <message>
        <source>A missed block</source>
        <translation>Faltó bloquear</translation>
    </message>
    <message>
        <source>Played under a threat</source>
        <translation>Jugada bajo una amenaza</translation>
    </message>
    <message>
        <source>Walked into a trap</source>
        <translation>Caída en una trampa</translation>
    </message>
    <message>
        <source>A missed trap</source>
        <translation>Trampa no vista</translation>
    </message>
    <message>
        <source>A win slipped away</source>
        <translation>Se escapó una victoria</translation>
    </message>
    <message>
        <source>A losing move</source>
        <translation>Una jugada perdedora</translation>
    </message>
    <message>
        <source>Gave way too soon</source>
        <translation>Poca resistencia</translation>
    </message>
    <message>
        <source>A doubtful move</source>
        <translation>Una jugada dudosa</translation>
    </message>
    <message>
        <source>The move: %1.</source>
        <translation>La jugada: %1.</translation>
    </message>
    <message>
        <source>%1 could have won at once: a disc in column %2 finishes the marked line.</source>
        <translation>%1 podía ganar ya: una ficha en la columna %2 completa la línea marcada.</translation>
    </message>
    <message>
        <source>%1 could have won at once.</source>
        <translation>%1 podía ganar ya.</translation>
    </message>
    <message>
        <source>%1 needs just one more disc, in column %2, and %3 did not block it.</source>
        <translation>A %1 solo le falta una ficha, en la columna %2, y %3 no la bloqueó.</translation>
    </message>
    <message>
        <source>%1 was about to win, and %2 did not stop it.</source>
        <translation>%1 estaba a punto de ganar, y %2 no lo impidió.</translation>
    </message>
    <message>
        <source>%1 played right under the cell that %2 needs. Now %2 can drop a disc on top and win.</source>
        <translation>%1 jugó justo debajo de la casilla que necesita %2. Ahora %2 puede soltar una ficha encima y ganar.</translation>
    </message>
    <message>
        <source>This lets %1 win at once.</source>
        <translation>Así %1 puede ganar ya.</translation>
    </message>
    <message>
        <source>Now %1 can set a trap with a disc in column %2.</source>
        <translation>Ahora %1 puede tender una trampa con una ficha en la columna %2.</translation>
    </message>
    <message>
        <source>Now %1 can set a trap.</source>
        <translation>Ahora %1 puede tender una trampa.</translation>
    </message>
    <message>
        <source>%1 could have set a trap with a disc in column %2.</source>
        <translation>%1 podía tender una trampa con una ficha en la columna %2.</translation>
    </message>
    <message>
        <source>%1 could have set a trap.</source>
        <translation>%1 podía tender una trampa.</translation>
    </message>
    <message>
        <source>Better: %1. That wins.</source>
        <translation>Mejor: %1. Eso gana.</translation>
    </message>
    <message>
        <source>Better, by an estimate: %1.</source>
        <translation>Mejor, según una estimación: %1.</translation>
    </message>
    <message>
        <source>Better: %1. That holds a draw.</source>
        <translation>Mejor: %1. Eso asegura el empate.</translation>
    </message>
    <message>
        <source>Better: %1. That holds out longer.</source>
        <translation>Mejor: %1. Eso resiste más.</translation>
    </message>
    <message>
        <source>The plan: %1 makes one threat after another, until the two marked ones come at once.</source>
        <translation>El plan: %1 amenaza una y otra vez, hasta que las dos amenazas marcadas llegan a la vez.</translation>
    </message>
    <message>
        <source>The plan: %1 builds the marked line and waits. In the end, %2 has to play right under its last cell.</source>
        <translation>El plan: %1 arma la línea marcada y espera. Al final, %2 tiene que jugar justo debajo de su última casilla.</translation>
    </message>
    <message>
        <source>The plan: %1 builds up two threats like the marked ones, and %2 can stop only one.</source>
        <translation>El plan: %1 prepara dos amenazas como las marcadas, y %2 solo puede parar una.</translation>
    </message>
    <message>
        <source>The disc went right under a cell that %1 needs, so %2 can block it now.</source>
        <translation>La ficha quedó justo debajo de una casilla que necesita %1, y ahora %2 puede bloquearla.</translation>
    </message>
    <message>
        <source>The ring marks the cell that mattered: %1 took it, and won with the line through it.</source>
        <translation>El anillo marca la casilla clave: %1 la tomó y ganó con la línea que pasa por ella.</translation>
    </message>
    <message>
        <source>That win is too far off to see at a glance, but you can watch it.</source>
        <translation>Esa victoria queda demasiado lejos para verla de un vistazo, pero puedes verla jugada.</translation>
    </message>
    <message>
        <source>That stops the line that %1 was about to finish.</source>
        <translation>Eso corta la línea que %1 iba a completar.</translation>
    </message>
    <message>
        <source>That keeps the cell that %1 needs out of reach.</source>
        <translation>Así la casilla que necesita %1 sigue fuera de su alcance.</translation>
    </message>
    <message>
        <source>That leaves %1 no trap to set next.</source>
        <translation>Así %1 no puede tender una trampa enseguida.</translation>
    </message>
    <message numerus="yes">
        <source>With perfect play %1 still wins, but needs %n move(s).</source>
        <translation>
            <numerusform>Con juego perfecto %1 aún gana, pero necesita %n jugada.</numerusform>
            <numerusform>Con juego perfecto %1 aún gana, pero necesita %n jugadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Now %1 can hold a draw.</source>
        <translation>Ahora %1 puede asegurar el empate.</translation>
    </message>
    <message>
        <source>The game is still open.</source>
        <translation>La partida sigue abierta.</translation>
    </message>
    <message>
        <source>That wins the game.</source>
        <translation>Eso gana la partida.</translation>
    </message>
    <message numerus="yes">
        <source>Now %1 can force a win in %n move(s).</source>
        <translation>
            <numerusform>Ahora %1 puede forzar la victoria en %n jugada.</numerusform>
            <numerusform>Ahora %1 puede forzar la victoria en %n jugadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Another hint says where.</source>
        <translation>Otra pista dice dónde.</translation>
    </message>
    <message>
        <source>Look at columns %1 to %2. One more hint gives the move.</source>
        <translation>Mira las columnas %1 a %2. Una pista más da la jugada.</translation>
    </message>
    <message>
        <source>Look at the buttons below the board. One more hint gives the move.</source>
        <translation>Mira los botones bajo el tablero. Una pista más da la jugada.</translation>
    </message>
    <message>
        <source>Hint: %1 (%2)</source>
        <translation>Pista: %1 (%2)</translation>
    </message>
    <message>
        <source>Hint, by an estimate: %1 (%2)</source>
        <translation>Pista estimada: %1 (%2)</translation>
    </message>
    <message>
        <source>Before each move, look whether you can win at once.</source>
        <translation>Antes de cada jugada, mira si puedes ganar ya.</translation>
    </message>
    <message>
        <source>Before each move, look whether the other side is about to win.</source>
        <translation>Antes de cada jugada, mira si el rival está a punto de ganar.</translation>
    </message>
    <message>
        <source>Before you drop a disc, look at the cell above it.</source>
        <translation>Antes de soltar una ficha, mira la casilla de encima.</translation>
    </message>
    <message>
        <source>Watch for cells where one disc makes two threats.</source>
        <translation>Vigila las casillas donde una ficha crea dos amenazas.</translation>
    </message>
    <message>
        <source>Play near the centre, where most lines cross, and count both sides&apos; threats.</source>
        <translation>Juega cerca del centro, donde se cruzan más líneas, y cuenta las amenazas de ambos.</translation>
    </message>
    <message>
        <source>This looks like a mistake, but the search could not prove it.</source>
        <translation>Parece un error, pero la búsqueda no pudo demostrarlo.</translation>
    </message>
    <message numerus="yes">
        <source>%1 was in trouble, but could have held out for %n move(s).</source>
        <translation>
            <numerusform>%1 estaba en apuros, pero podía resistir %n jugada.</numerusform>
            <numerusform>%1 estaba en apuros, pero podía resistir %n jugadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 could still have held a draw.</source>
        <translation>%1 aún podía asegurar el empate.</translation>
    </message>
    <message numerus="yes">
        <source>%1 could have forced a win in %n move(s).</source>
        <translation>
            <numerusform>%1 podía forzar la victoria en %n jugada.</numerusform>
            <numerusform>%1 podía forzar la victoria en %n jugadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>You can win right now. Look for a line that is nearly finished.</source>
        <translation>Puedes ganar ya. Busca una línea casi completa.</translation>
    </message>
    <message>
        <source>%1 is about to win. Look for the line that you must stop.</source>
        <translation>%1 está a punto de ganar. Busca la línea que debes cortar.</translation>
    </message>
    <message>
        <source>You can set a trap. Look for a move that leaves %1 no good reply.</source>
        <translation>Puedes tender una trampa. Busca una jugada que deje a %1 sin buena respuesta.</translation>
    </message>
    <message>
        <source>%1 is about to set a trap. Look for a move that spoils it.</source>
        <translation>%1 va a tender una trampa. Busca una jugada que la estropee.</translation>
    </message>
    <message>
        <source>Look for a move that leaves you one disc short of a line.</source>
        <translation>Busca una jugada que te deje a una ficha de una línea.</translation>
    </message>
    <message>
        <source>Look for the cells that %1 needs, and do not play under them.</source>
        <translation>Busca las casillas que necesita %1 y no juegues debajo.</translation>
    </message>
    <message>
        <source>Look for a cell that many lines pass through.</source>
        <translation>Busca una casilla por la que pasen muchas líneas.</translation>
    </message>
    <message>
        <source>There is no quick trick here. Look for a move that gives nothing away.</source>
        <translation>Aquí no hay truco rápido. Busca una jugada que no regale nada.</translation>
    </message>
    <message>
        <source>That makes two ways to win, and only one can be blocked.</source>
        <translation>Así hay dos formas de ganar, y solo se puede bloquear una.</translation>
    </message>
    <message>
        <source>That makes two winning cells, one on top of the other: blocking the lower one opens the upper.</source>
        <translation>Así hay dos casillas ganadoras, una sobre otra: bloquear la de abajo abre la de arriba.</translation>
    </message>
    <message>
        <source>After that, every reply loses.</source>
        <translation>Después, toda respuesta pierde.</translation>
    </message>
    <message>
        <source>A disc in the ring could be part of %1 different lines, and the one that was played of only %2.</source>
        <translation>Una ficha en el anillo podría formar parte de %1 líneas distintas, y la que se jugó, solo de %2.</translation>
    </message>
    <message numerus="yes">
        <source>Better: %1. With best play, that wins in %n move(s).</source>
        <translation>
            <numerusform>Mejor: %1. Con el mejor juego, gana en %n jugada.</numerusform>
            <numerusform>Mejor: %1. Con el mejor juego, gana en %n jugadas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ComputerRound</name>
    <message>
        <source>You said that %1 is too low and that %2 is too high, but no number lies between them.</source>
        <translation>Dijiste que %1 es demasiado bajo y que %2 es demasiado alto, pero no hay ningún número entre ellos.</translation>
    </message>
    <message>
        <source>You said that %1 is too high, but the range starts at %1.</source>
        <translation>Dijiste que %1 es demasiado alto, pero el rango empieza en %1.</translation>
    </message>
    <message>
        <source>You said that %1 is too low, but the range ends at %1.</source>
        <translation>Dijiste que %1 es demasiado bajo, pero el rango termina en %1.</translation>
    </message>
</context>
<context>
    <name>Connect4Records</name>
    <message>
        <source>Tie</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>%1 (with help)</source>
        <translation>%1 (con ayuda)</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Derrotas</translation>
    </message>
    <message>
        <source>Tied</source>
        <translation>Empates</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Racha</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>Mejor</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Con ayuda</translation>
    </message>
    <message>
        <source>Finish a game of Connect Four, and its result appears here.</source>
        <translation>Termina una partida de Cuatro en raya y aquí verás el resultado.</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contra %2</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Ganador</translation>
    </message>
    <message>
        <source>Finished games</source>
        <translation>Partidas terminadas</translation>
    </message>
    <message>
        <source>Each finished game is kept, so that you can review it.</source>
        <translation>Cada partida terminada se guarda para que puedas repasarla.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Repasar</translation>
    </message>
    <message>
        <source>Connect Four, %1</source>
        <translation>Cuatro en raya, %1</translation>
    </message>
    <message>
        <source>Connect Four</source>
        <translation>Cuatro en raya</translation>
    </message>
    <message>
        <source>Finish a game, and your wins are counted here.</source>
        <translation>Termina una partida y aquí se contarán tus victorias.</translation>
    </message>
</context>
<context>
    <name>Connect4Setup</name>
    <message>
        <source>Each person needs a name.</source>
        <translation>Cada persona necesita un nombre.</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>Un nombre puede tener como máximo %1 caracteres.</translation>
    </message>
    <message>
        <source>The two players need different names.</source>
        <translation>Los dos jugadores necesitan nombres distintos.</translation>
    </message>
</context>
<context>
    <name>Connect4Texts</name>
    <message>
        <source>The game is tied</source>
        <translation>Hay empate</translation>
    </message>
    <message>
        <source>You win</source>
        <translation>Ganas tú</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>Gana %1</translation>
    </message>
    <message>
        <source>A move plays on from here, End returns</source>
        <translation>Una jugada sigue desde aquí, Fin vuelve</translation>
    </message>
    <message>
        <source>O plays on from here, End returns</source>
        <translation>Tecla O: seguir desde aquí, Fin: volver</translation>
    </message>
    <message>
        <source>Space pauses, S makes one move</source>
        <translation>Espacio pausa, S hace una jugada</translation>
    </message>
    <message>
        <source>Space resumes, S makes one move</source>
        <translation>Espacio reanuda, S hace una jugada</translation>
    </message>
    <message>
        <source>← → choose a column</source>
        <translation>← → eligen columna</translation>
    </message>
    <message>
        <source>No disc to pop: Space passes</source>
        <translation>Nada que sacar: Espacio pasa</translation>
    </message>
    <message>
        <source>← → choose, Space pops, = claims a draw</source>
        <translation>← → eligen, Espacio saca, = pide empate</translation>
    </message>
    <message>
        <source>← → choose a column, Space pops</source>
        <translation>← → eligen columna, Espacio saca</translation>
    </message>
    <message>
        <source>← → choose, Space drops, ↓ pops</source>
        <translation>← → eligen, Espacio suelta, ↓ saca</translation>
    </message>
    <message>
        <source>← → choose, Space drops, L and R turn</source>
        <translation>← → eligen, Espacio suelta, L y R giran</translation>
    </message>
    <message>
        <source>← → choose a column, Space drops</source>
        <translation>← → eligen columna, Espacio suelta</translation>
    </message>
    <message>
        <source>The same position came up three times.</source>
        <translation>La misma posición se dio tres veces.</translation>
    </message>
    <message>
        <source>The board is full.</source>
        <translation>El tablero está lleno.</translation>
    </message>
    <message>
        <source>Congratulations, you win!</source>
        <translation>¡Felicidades, ganas tú!</translation>
    </message>
    <message>
        <source>Congratulations, %1 wins!</source>
        <translation>¡Felicidades, gana %1!</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Partidas ganadas</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Played: %1 · tied: %2</source>
        <translation>Partidas: %1 · empates: %2</translation>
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
        <translation>## Teclas

- **← →** eligen una columna, y **Espacio** o **Intro** juega en ella. Un clic, o el número o la letra de la columna, hace ambas cosas.
- **↓** saca una ficha de la columna elegida. También sirve un clic en tu ficha de abajo, o **P** y la columna.
- **L** y **R** giran el tablero a la izquierda y a la derecha, **=** pide empate, **-** pasa y **%1** llena el tablero en Pop 10.
- **%2** da una pista, y **%3** activa o desactiva el análisis.
- **Re Pág**, **Av Pág**, **Inicio** y **Fin** recorren las jugadas. Juega en cualquier punto, o presiona la letra **O**, para seguir desde ahí.
- **M** muestra el siguiente error, y **T** te deja corregir esa jugada.
- Mientras juegan dos máquinas, **Espacio** pausa y **S** hace una jugada.
- **Mayúsculas** con **↑ ↓** recorre una columna con el lector de pantalla.

</translation>
    </message>
    <message>
        <source>%1 is thinking…</source>
        <translation>%1 está pensando…</translation>
    </message>
    <message>
        <source>Drop the disc back in</source>
        <translation>Vuelve a soltar la ficha</translation>
    </message>
    <message>
        <source>%1, drop the disc back in</source>
        <translation>%1, vuelve a soltar la ficha</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Tu turno</translation>
    </message>
    <message>
        <source>%1&apos;s turn</source>
        <translation>Turno de %1</translation>
    </message>
    <message>
        <source>Record: %1 won · %2 lost · %3 tied</source>
        <translation>Victorias: %1 · derrotas: %2 · empates: %3</translation>
    </message>
    <message>
        <source>The game is too long to go on</source>
        <translation>La partida es demasiado larga</translation>
    </message>
    <message>
        <source>Take a move back, or start a new game</source>
        <translation>Deshaz una jugada o empieza otra partida</translation>
    </message>
    <message>
        <source>Enter plays again, M reviews the game</source>
        <translation>Intro: otra vez, M: repasar</translation>
    </message>
    <message>
        <source>Good try! Congratulations to %1.</source>
        <translation>¡Buen intento! Felicidades a %1.</translation>
    </message>
    <message>
        <source>## The review

After a game, **M** goes through your mistakes and says why each was one. A cross marks the mistake, a dotted ring a better move, and a small disc a cell that would finish a line. **W** plays out the forced win. **T** lets you try another move and says whether it is right; the game stays as it was. **Esc** closes the review. Mistakes from the classic game come back on the Puzzles page.

A hint comes in three steps: what to look for, where, and the move. **%1** marks both sides&apos; threats.

</source>
        <translation>## El repaso

Tras una partida, **M** recorre tus errores y explica cada uno. Una cruz marca el error, un anillo de puntos una jugada mejor, y una ficha pequeña una casilla que completaría una línea. **W** muestra la victoria forzada. **T** te deja probar otra jugada y dice si es correcta; la partida no cambia. **Esc** cierra el repaso. Los errores del juego clásico vuelven en la página Problemas.

Una pista llega en tres pasos: qué buscar, dónde y la jugada. **%1** marca las amenazas de ambos.

</translation>
    </message>
    <message>
        <source>## Analysis

&quot;Win in 5&quot; counts the winner&apos;s moves with best play on both sides. A verdict marked ≈ is an estimate. Where the top level cannot be sure of every move, it is called Expert instead of Perfect. In the move list, ? marks a mistake and ?? a grave one.

A player who uses undo, a hint, the threats or analysis is marked as helped in Records. The Edit menu copies and pastes a game as its moves, such as 4453.

</source>
        <translation>## Análisis

«Gana en 5» cuenta las jugadas del ganador si ambos juegan lo mejor posible. Un veredicto con ≈ es una estimación. Donde el nivel más alto no puede estar seguro de cada jugada, se llama Experto en vez de Perfecto. En la lista de jugadas, ? marca un error y ?? uno grave.

Quien deshace una jugada o usa una pista, las amenazas o el análisis figura «con ayuda» en Resultados. El menú Editar copia y pega una partida como lista de jugadas, por ejemplo 4453.

</translation>
    </message>
    <message>
        <source>## Games from elsewhere

**Paste game** also reads 4 4 5 3, a list in brackets, letters (ddec), cells (d1 d2 e1 c1), numbered moves and a solver site&apos;s link.

**Set up a position**, in the Edit menu, lets you click discs in, in any order. Parlor finds drops that lead there, or says why there are none. The review leaves those moves out.

</source>
        <translation>## Partidas de otros sitios

**Pegar una partida** también lee 4 4 5 3, una lista entre corchetes, letras (ddec), casillas (d1 d2 e1 c1), jugadas numeradas y el enlace de una web de análisis.

Con **Montar una posición**, en el menú Editar, pones las fichas con clics, en cualquier orden. Parlor encuentra jugadas que llevan hasta ahí o dice por qué no las hay. El repaso omite esas jugadas.

</translation>
    </message>
    <message>
        <source>Enter plays the next rung, M reviews the game</source>
        <translation>Intro: siguiente peldaño, M: repasar</translation>
    </message>
    <message>
        <source>Pop Out has an exact search too, which looks 21 moves ahead, counting both players&apos;. On 7x6 the first player can always win, and Expert does.

</source>
        <translation>Pop Out también tiene una búsqueda exacta, que mira 21 jugadas adelante, contando las de ambos. En 7x6 quien empieza siempre puede ganar, y Experto lo hace.

</translation>
    </message>
</context>
<context>
    <name>DealOrder</name>
    <message>
        <source>The number of hands must be a whole number from 1 to %1, not &quot;%2&quot;.</source>
        <translation>El número de manos debe ser un entero de 1 a %1, no «%2».</translation>
    </message>
    <message>
        <source>A seed is a whole number from 0 to 2^64 - 1, such as 1721, not &quot;%1&quot;. Leave it empty for a new one.</source>
        <translation>Una semilla es un número entero de 0 a 2^64 - 1, como 1721, no «%1». Déjala vacía para obtener una nueva.</translation>
    </message>
</context>
<context>
    <name>Deck</name>
    <message>
        <source>The deck is empty.</source>
        <translation>La baraja está vacía.</translation>
    </message>
</context>
<context>
    <name>DeckSetup</name>
    <message>
        <source>Standard deck</source>
        <translation>Baraja normal</translation>
    </message>
    <message>
        <source>Short deck</source>
        <translation>Baraja corta</translation>
    </message>
    <message>
        <source>One joker</source>
        <translation>Un comodín</translation>
    </message>
    <message>
        <source>Two jokers</source>
        <translation>Dos comodines</translation>
    </message>
    <message>
        <source>Deuces wild</source>
        <translation>Doses comodín</translation>
    </message>
    <message>
        <source>%1 cannot be both known to be in the hand and dead.</source>
        <translation>%1 no puede estar a la vez en la mano y fuera de juego.</translation>
    </message>
    <message>
        <source>%1 is not in the short deck, which begins at the sixes.</source>
        <translation>%1 no está en la baraja corta, que empieza en los seises.</translation>
    </message>
    <message>
        <source>A deck with wild cards deals hands of 5 cards, not %1.</source>
        <translation>Con comodines, las manos son de 5 cartas, no de %1.</translation>
    </message>
    <message>
        <source>%1 cards are known, but a hand has only %2.</source>
        <translation>Se conocen %1 cartas, pero una mano solo tiene %2.</translation>
    </message>
    <message>
        <source>Too few cards are left: the deck has %1, and a hand needs %2.</source>
        <translation>Quedan muy pocas cartas: la baraja tiene %1 y una mano necesita %2.</translation>
    </message>
    <message>
        <source>%1, holding %2</source>
        <translation>%1, con %2 en la mano</translation>
    </message>
    <message>
        <source>%1, without %2</source>
        <translation>%1, sin %2</translation>
    </message>
</context>
<context>
    <name>Diagram</name>
    <message>
        <source>no</source>
        <translation>no</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sí</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>%1 already exists.</source>
        <translation>%1 ya existe.</translation>
    </message>
    <message>
        <source>&amp;Replace it</source>
        <translation>&amp;Reemplazarlo</translation>
    </message>
</context>
<context>
    <name>DrawOutcomes</name>
    <message>
        <source>%1: %2, or exactly %3 in %4</source>
        <translation>%1: %2, o exactamente %3 de %4</translation>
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
        <translation>Mesa</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Jugador %1</translation>
    </message>
    <message>
        <source>Dead cards</source>
        <translation>Cartas muertas</translation>
    </message>
    <message>
        <source>One more card is needed.</source>
        <translation>Falta una carta.</translation>
    </message>
</context>
<context>
    <name>EquityWords</name>
    <message>
        <source>exact</source>
        <translation>exacta</translation>
    </message>
    <message>
        <source>simulated, ±%1</source>
        <translation>simulada, ±%1</translation>
    </message>
    <message>
        <source>%1 is ahead with %2</source>
        <translation>%1 va delante con %2</translation>
    </message>
    <message>
        <source>%1 is ahead with about %2</source>
        <translation>%1 va delante con ≈%2</translation>
    </message>
    <message>
        <source>The lead is shared</source>
        <translation>Hay empate en cabeza</translation>
    </message>
    <message>
        <source>Too close to tell</source>
        <translation>Demasiado igualado</translation>
    </message>
    <message>
        <source>Give the board three cards to see which next cards change the lead.</source>
        <translation>Pon tres cartas en la mesa para ver qué cartas cambian el favorito.</translation>
    </message>
    <message>
        <source>The board is complete: no card is to come.</source>
        <translation>La mesa está completa: no quedan cartas por salir.</translation>
    </message>
    <message>
        <source>%1 stays ahead whichever card comes next.</source>
        <translation>%1 sigue delante salga la carta que salga.</translation>
    </message>
    <message numerus="yes">
        <source>%1 loses the lead with %n of the %2 cards that can come next.</source>
        <translation>
            <numerusform>%1 deja de ir delante con %n de las %2 cartas que pueden salir.</numerusform>
            <numerusform>%1 deja de ir delante con %n de las %2 cartas que pueden salir.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has no outs: no next card gives them the lead.</source>
        <translation>%1 no tiene outs: ninguna carta le pone delante.</translation>
    </message>
    <message numerus="yes">
        <source>%1 leads or draws level with %n of the %2 cards that can come next.</source>
        <translation>
            <numerusform>%1 se pone delante o empata con %n de las %2 cartas que pueden salir.</numerusform>
            <numerusform>%1 se pone delante o empata con %n de las %2 cartas que pueden salir.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 takes the lead with %n of the %2 cards that can come next.</source>
        <translation>
            <numerusform>%1 se pone delante con %n de las %2 cartas que pueden salir.</numerusform>
            <numerusform>%1 se pone delante con %n de las %2 cartas que pueden salir.</numerusform>
        </translation>
    </message>
    <message>
        <source>The equity of %1 as the board came: %2</source>
        <translation>La equity de %1, calle a calle: %2</translation>
    </message>
    <message>
        <source>How often %1 (blue) and %2 (grey) end with each hand.</source>
        <translation>Con qué mano acaban %1 (azul) y %2 (gris).</translation>
    </message>
    <message>
        <source>%1 pays %2 into a pot of %3, so needs %4 of it, and has %5. This holds if nobody bets again.</source>
        <translation>%1 pone %2 en un bote de %3: necesita el %4 y tiene el %5. Vale si nadie vuelve a apostar.</translation>
    </message>
    <message>
        <source>A call breaks even.</source>
        <translation>Igualar ni gana ni pierde.</translation>
    </message>
    <message>
        <source>A call pays: it gains %1 on average.</source>
        <translation>Igualar compensa: gana %1 de media.</translation>
    </message>
    <message>
        <source>A call does not pay: it loses %1 on average.</source>
        <translation>Igualar no compensa: pierde %1 de media.</translation>
    </message>
</context>
<context>
    <name>FairnessTest</name>
    <message>
        <source>Too few hands to judge</source>
        <translation>Faltan manos para juzgar</translation>
    </message>
    <message>
        <source>The deal looks fair</source>
        <translation>El reparto parece limpio</translation>
    </message>
    <message>
        <source>The deal looks a little unusual</source>
        <translation>El reparto parece algo inusual</translation>
    </message>
    <message>
        <source>The deal does not look fair</source>
        <translation>El reparto no parece limpio</translation>
    </message>
    <message>
        <source>The deal looks too even</source>
        <translation>El reparto parece demasiado regular</translation>
    </message>
    <message>
        <source>χ² = %1, df = %2</source>
        <extracomment>df stands for degrees of freedom.</extracomment>
        <translation>χ² = %1, gl = %2</translation>
    </message>
    <message>
        <source>a test of fairness needs more</source>
        <translation>la prueba necesita más</translation>
    </message>
    <message>
        <source>chance alone strays this far less than once in 1,000 (%1)</source>
        <translation>por azar, un desvío así se da menos de 1 vez de cada 1000 (%1)</translation>
    </message>
    <message>
        <source>chance alone comes this close less than once in 1,000 (%1)</source>
        <translation>por azar, un ajuste así se da menos de 1 vez de cada 1000 (%1)</translation>
    </message>
    <message>
        <source>chance alone strays this far %1 of the time (%2)</source>
        <translation>por azar, un desvío así se da el %1 de las veces (%2)</translation>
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
        <translation>Pareja baja</translation>
    </message>
    <message>
        <source>Jacks or better</source>
        <translation>Jotas o mejor</translation>
    </message>
    <message>
        <source>Four 5s to kings</source>
        <translation>Póquer de 5 a K</translation>
    </message>
    <message>
        <source>Four 2s to 4s</source>
        <translation>Póquer de 2 a 4</translation>
    </message>
    <message>
        <source>Four aces</source>
        <translation>Póquer de ases</translation>
    </message>
    <message>
        <source>Tens or better</source>
        <translation>Dieces o mejor</translation>
    </message>
    <message>
        <source>Four 2s–4s + A–4</source>
        <translation>Póquer 2–4 + A–4</translation>
    </message>
    <message>
        <source>Four aces + 2–4</source>
        <translation>Póquer A + 2–4</translation>
    </message>
    <message>
        <source>Natural royal</source>
        <translation>Real natural</translation>
    </message>
    <message>
        <source>Wild royal</source>
        <translation>Real con comodín</translation>
    </message>
    <message>
        <source>Four deuces</source>
        <translation>Cuatro doses</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>Kings or better</source>
        <translation>Reyes o mejor</translation>
    </message>
</context>
<context>
    <name>FiveInARowRules</name>
    <message>
        <source>Five-in-a-Row</source>
        <translation>Cinco en raya</translation>
    </message>
    <message>
        <source>The two side columns start full, and their discs count. Five in a line wins.</source>
        <translation>Las dos columnas laterales empiezan llenas y sus fichas cuentan. Gana quien alinea cinco.</translation>
    </message>
    <message>
        <source>The board has nine columns, and the outer two start full of alternating discs. Five in a line wins, and the side discs count.</source>
        <translation>El tablero tiene nueve columnas, y las dos de los lados empiezan llenas de fichas alternadas. Gana quien alinea cinco, y las fichas laterales cuentan.</translation>
    </message>
</context>
<context>
    <name>GravityRules</name>
    <message>
        <source>Gravity Wins</source>
        <translation>Gravedad</translation>
    </message>
    <message>
        <source>Drop a disc, or turn the board on its side and let all discs fall. Four in a line wins.</source>
        <translation>Suelta una ficha, o gira el tablero para que caigan todas. Gana quien alinea cuatro.</translation>
    </message>
    <message>
        <source>These are Parlor&apos;s own rules for the rotating board. Instead of dropping a disc, you may give the board a quarter turn to the left or right, and all discs fall. You cannot turn an empty board, or straight after another turn. If a turn makes lines for both players, the one who turned wins; if for one player, that player. A full board with no line is a tie.</source>
        <translation>Estas son las reglas propias de Parlor para el tablero giratorio. En vez de soltar una ficha, puedes girar el tablero un cuarto de vuelta a la izquierda o a la derecha, y todas las fichas caen. No puedes girar un tablero vacío, ni justo después de otro giro. Si un giro forma líneas para ambos jugadores, gana quien giró; si las forma solo para uno, gana ese. Si el tablero se llena sin ninguna línea, hay empate.</translation>
    </message>
    <message>
        <source>The board cannot be turned twice in a row.</source>
        <translation>No se puede girar el tablero dos veces seguidas.</translation>
    </message>
    <message>
        <source>An empty board cannot be turned.</source>
        <translation>No se puede girar un tablero vacío.</translation>
    </message>
</context>
<context>
    <name>GuessRecords</name>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>Guesses taken</source>
        <translation>Intentos usados</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Rango</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>Fewest</source>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Promedio</translation>
    </message>
    <message>
        <source>Best possible average</source>
        <translation>Promedio óptimo</translation>
    </message>
    <message>
        <source>Guess the computer&apos;s number, and your best count appears here.</source>
        <translation>Adivina el número de la máquina y aquí verás tu mejor marca.</translation>
    </message>
    <message>
        <source>Found</source>
        <comment>how many numbers</comment>
        <translation>Acertados</translation>
    </message>
    <message>
        <source>Best play</source>
        <translation>Juego óptimo</translation>
    </message>
    <message>
        <source>Guesses ahead of best play</source>
        <translation>Intentos menos que el juego óptimo</translation>
    </message>
    <message>
        <source>Guess the number, %1</source>
        <translation>Adivina el número, %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln guess(es)</source>
        <translation>
            <numerusform>%Ln intento</numerusform>
            <numerusform>%Ln intentos</numerusform>
        </translation>
    </message>
    <message>
        <source>Guess the number</source>
        <translation>Adivina el número</translation>
    </message>
    <message>
        <source>How few guesses do you need?</source>
        <translation>¿Con cuántos intentos lo consigues?</translation>
    </message>
</context>
<context>
    <name>GuessWording</name>
    <message>
        <source>Enter plays again, Backspace takes an answer back</source>
        <translation>Intro: otra vez, Retroceso: deshacer una respuesta</translation>
    </message>
    <message>
        <source>Enter plays again</source>
        <translation>Intro: otra vez</translation>
    </message>
    <message>
        <source>Think of a number from %1 to %2</source>
        <translation>Piensa un número de %1 a %2</translation>
    </message>
    <message>
        <source>Guess my number, from %1 to %2</source>
        <translation>Adivina mi número, de %1 a %2</translation>
    </message>
    <message>
        <source>Type a number, Enter guesses</source>
        <translation>Escribe un número y presiona Intro</translation>
    </message>
    <message>
        <source>What is your first guess?</source>
        <translation>¿Tu primer intento?</translation>
    </message>
    <message numerus="yes">
        <source>You got it in %n guess(es)!</source>
        <translation>
            <numerusform>¡Acertaste en %n intento!</numerusform>
            <numerusform>¡Acertaste en %n intentos!</numerusform>
        </translation>
    </message>
    <message>
        <source>Yes, it is %1!</source>
        <translation>¡Sí, es el %1!</translation>
    </message>
    <message numerus="yes">
        <source>Always guessing the middle finds this number in %n guess(es).</source>
        <translation>
            <numerusform>Probando siempre el del medio, este número sale en %n intento.</numerusform>
            <numerusform>Probando siempre el del medio, este número sale en %n intentos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Is it %1?</source>
        <translation>¿Es el %1?</translation>
    </message>
    <message numerus="yes">
        <source>I will need at most %n guess(es).</source>
        <translation>
            <numerusform>Necesitaré %n intento como máximo.</numerusform>
            <numerusform>Necesitaré %n intentos como máximo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>at most %n</source>
        <translation>
            <numerusform>%n como máximo</numerusform>
            <numerusform>%n como máximo</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>I got it in %n guess(es)!</source>
        <translation>
            <numerusform>¡Acerté en %n intento!</numerusform>
            <numerusform>¡Acerté en %n intentos!</numerusform>
        </translation>
    </message>
    <message>
        <source>Your number is %1</source>
        <translation>Tu número es el %1</translation>
    </message>
    <message>
        <source>Your answers conflict</source>
        <translation>Tus respuestas no cuadran</translation>
    </message>
    <message>
        <source>That cannot be</source>
        <translation>Eso no puede ser</translation>
    </message>
    <message>
        <source>Y yes, N no, Backspace goes back</source>
        <translation>S sí, N no, Retroceso vuelve</translation>
    </message>
    <message>
        <source>Is it greater than %1?</source>
        <translation>¿Es mayor que %1?</translation>
    </message>
    <message numerus="yes">
        <source>You may tell up to %n lie(s). I will find your number all the same.</source>
        <translation>
            <numerusform>Puedes decir %n mentira. Aun así, encontraré tu número.</numerusform>
            <numerusform>Puedes decir hasta %n mentiras. Aun así, encontraré tu número.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %n in all</source>
        <translation>
            <numerusform>cerca de %n en total</numerusform>
            <numerusform>unas %n en total</numerusform>
        </translation>
    </message>
    <message>
        <source>You told no lie.</source>
        <translation>No dijiste ninguna mentira.</translation>
    </message>
    <message numerus="yes">
        <source>You lied in answer(s) %1.</source>
        <translation>
            <numerusform>Mentiste en la respuesta %1.</numerusform>
            <numerusform>Mentiste en las respuestas %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>More lies than we agreed</source>
        <translation>Más mentiras de lo acordado</translation>
    </message>
    <message numerus="yes">
        <source>That takes %n lie(s)</source>
        <translation>
            <numerusform>Eso supone %n mentira</numerusform>
            <numerusform>Eso supone %n mentiras</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>I got it in %n question(s)!</source>
        <translation>
            <numerusform>¡Acerté con %n pregunta!</numerusform>
            <numerusform>¡Acerté con %n preguntas!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s) out of 3.</source>
        <translation>
            <numerusform>%n estrella de 3.</numerusform>
            <numerusform>%n estrellas de 3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>3 stars for %n or fewer</source>
        <translation>
            <numerusform>3 estrellas con %n o menos</numerusform>
            <numerusform>3 estrellas con %n o menos</numerusform>
        </translation>
    </message>
    <message>
        <source>Higher!</source>
        <translation>¡Mayor!</translation>
    </message>
    <message>
        <source>Lower!</source>
        <translation>¡Menor!</translation>
    </message>
    <message>
        <source>My number is higher than %1.</source>
        <translation>Mi número es mayor que %1.</translation>
    </message>
    <message>
        <source>My number is lower than %1.</source>
        <translation>Mi número es menor que %1.</translation>
    </message>
    <message>
        <source>↑ higher, ↓ lower, C correct, Backspace goes back</source>
        <translation>↑ mayor, ↓ menor, C correcto, Retroceso vuelve</translation>
    </message>
</context>
<context>
    <name>HandLog</name>
    <message>
        <source>Cannot save %1: the log would take about %2, and the disk has %3 free. Deal fewer hands.</source>
        <translation>No se puede guardar %1: el registro ocuparía cerca de %2, y el espacio libre en el disco es de %3. Reparte menos manos.</translation>
    </message>
    <message>
        <source>%1 was not saved, as saving was stopped.</source>
        <translation>No se guardó %1 porque se detuvo la operación.</translation>
    </message>
    <message>
        <source>This hand has %1 cards, but the file&apos;s first has %2.</source>
        <translation>Esta mano tiene %1 cartas, pero la primera del archivo tiene %2.</translation>
    </message>
    <message>
        <source>%1 holds no poker hands. %2</source>
        <translation>%1 no contiene manos de póquer. %2</translation>
    </message>
    <message>
        <source>Line %1 was left out: %2</source>
        <translation>Se omitió la línea %1: %2</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>y %1 más</translation>
    </message>
    <message>
        <source>Line %1 was left out too.</source>
        <translation>También se omitió la línea %1.</translation>
    </message>
    <message>
        <source>Lines %1 were left out too.</source>
        <translation>También se omitieron las líneas %1.</translation>
    </message>
</context>
<context>
    <name>HeadsUpStrategy</name>
    <message>
        <source>%1 is not a strategy that this version of Parlor trained.</source>
        <translation>%1 no es una estrategia entrenada por esta versión de Parlor.</translation>
    </message>
    <message>
        <source>%1 is damaged: it has the wrong length for a strategy.</source>
        <translation>El archivo %1 está dañado: su longitud no es la de una estrategia.</translation>
    </message>
</context>
<context>
    <name>HoldWords</name>
    <message>
        <source>no gap</source>
        <translation>sin huecos</translation>
    </message>
    <message numerus="yes">
        <source>%n gap(s)</source>
        <translation>
            <numerusform>%n hueco</numerusform>
            <numerusform>%n huecos</numerusform>
        </translation>
    </message>
    <message>
        <source>high cards: %1</source>
        <translation>cartas altas: %1</translation>
    </message>
    <message>
        <source>With no deuce</source>
        <translation>Sin doses</translation>
    </message>
    <message numerus="yes">
        <source>With %n deuce(s)</source>
        <translation>
            <numerusform>Con %n dos</numerusform>
            <numerusform>Con %n doses</numerusform>
        </translation>
    </message>
    <message>
        <source>Without the joker</source>
        <translation>Sin comodín</translation>
    </message>
    <message>
        <source>With the joker</source>
        <translation>Con comodín</translation>
    </message>
    <message>
        <source>Keep the first line that your hand has, and within a list, the first that fits.</source>
        <translation>Conserva la primera línea que tenga tu mano y, en una lista, lo primero que encaje.</translation>
    </message>
    <message>
        <source>Wild cards are always kept, and count among a line&apos;s cards.</source>
        <translation>Los comodines se conservan siempre y cuentan entre las cartas de la línea.</translation>
    </message>
    <message>
        <source>High cards are %1.</source>
        <translation>Las cartas altas son %1.</translation>
    </message>
    <message>
        <source>five new cards</source>
        <translation>cinco cartas nuevas</translation>
    </message>
    <message>
        <source>Draw five new cards</source>
        <translation>Cambia las cinco cartas</translation>
    </message>
    <message>
        <source>Keep %1</source>
        <translation>Conserva %1</translation>
    </message>
    <message>
        <source>%1: %2, which is worth %3, the same as %4.</source>
        <extracomment>The advice, its reason, its expected payout, and another hold.</extracomment>
        <translation>%1: %2. Vale %3, igual que %4.</translation>
    </message>
    <message>
        <source>%1: %2, which is worth %3 against %4 for your choice, %5.</source>
        <extracomment>The advice, its reason, its expected payout, and the payout and name of another hold.</extracomment>
        <translation>%1: %2. Vale %3, frente a %4 de tu opción, %5.</translation>
    </message>
    <message>
        <source>%1: %2, which is worth %3 against %4 for %5.</source>
        <translation>%1: %2. Vale %3, frente a %4 con %5.</translation>
    </message>
    <message>
        <source>only the joker</source>
        <translation>solo el comodín</translation>
    </message>
    <message>
        <source>only the deuce</source>
        <translation>solo el dos</translation>
    </message>
    <message>
        <source>only the deuces</source>
        <translation>solo los doses</translation>
    </message>
    <message>
        <source>all five cards</source>
        <translation>las cinco cartas</translation>
    </message>
    <message>
        <source>a pair</source>
        <translation>una pareja</translation>
    </message>
    <message>
        <source>three of a kind</source>
        <translation>un trío</translation>
    </message>
    <message>
        <source>four of a kind</source>
        <translation>un póquer</translation>
    </message>
    <message>
        <source>a low pair</source>
        <translation>una pareja baja</translation>
    </message>
    <message>
        <source>a high pair</source>
        <translation>una pareja alta</translation>
    </message>
    <message>
        <source>two pair</source>
        <translation>doble pareja</translation>
    </message>
    <message>
        <source>two to a royal flush</source>
        <translation>dos a escalera real</translation>
    </message>
    <message>
        <source>three to a royal flush</source>
        <translation>tres a escalera real</translation>
    </message>
    <message>
        <source>four to a royal flush</source>
        <translation>cuatro a escalera real</translation>
    </message>
    <message>
        <source>three to a straight flush</source>
        <translation>tres a escalera de color</translation>
    </message>
    <message>
        <source>four to a straight flush</source>
        <translation>cuatro a escalera de color</translation>
    </message>
    <message>
        <source>three to a flush</source>
        <translation>tres a color</translation>
    </message>
    <message>
        <source>four to a flush</source>
        <translation>cuatro a color</translation>
    </message>
    <message>
        <source>four to an open straight</source>
        <translation>cuatro a escalera abierta</translation>
    </message>
    <message>
        <source>four to an inside straight</source>
        <translation>cuatro a escalera interna</translation>
    </message>
    <message>
        <source>three to a straight</source>
        <translation>tres a escalera</translation>
    </message>
    <message>
        <source>four to a straight</source>
        <translation>cuatro a escalera</translation>
    </message>
    <message>
        <source>one high card</source>
        <translation>una carta alta</translation>
    </message>
    <message>
        <source>two unsuited high cards</source>
        <translation>dos cartas altas de distinto palo</translation>
    </message>
    <message>
        <source>three unsuited high cards</source>
        <translation>tres cartas altas de distinto palo</translation>
    </message>
    <message>
        <source>the joker and one card</source>
        <translation>el comodín y una carta</translation>
    </message>
    <message>
        <source>one card beside the wild ones</source>
        <translation>una carta junto a los comodines</translation>
    </message>
    <message>
        <source>an unusual hold</source>
        <translation>una opción poco habitual</translation>
    </message>
    <message>
        <source>they pay as they are (%1)</source>
        <translation>ya pagan tal cual (%1)</translation>
    </message>
    <message>
        <source>1 of %1 cards makes it</source>
        <translation>1 de %1 cartas completa la jugada</translation>
    </message>
    <message>
        <source>%1 of %2 cards make it</source>
        <translation>%1 de %2 cartas completan la jugada</translation>
    </message>
    <message>
        <source>1 of %1 draws makes it</source>
        <translation>1 de %1 cambios completa la jugada</translation>
    </message>
    <message>
        <source>%1 of %2 draws make it</source>
        <translation>%1 de %2 cambios completan la jugada</translation>
    </message>
    <message>
        <source>%1 of draws end in a paying hand</source>
        <translation>el %1 de los cambios da una mano con pago</translation>
    </message>
    <message>
        <source>every draw pays %1</source>
        <translation>todos los cambios pagan %1</translation>
    </message>
    <message>
        <source>%1 is certain and %2 of draws pay more</source>
        <translation>un pago de %1 es seguro y el %2 de los cambios paga más</translation>
    </message>
    <message>
        <source>A gap is a missing rank between the cards; with little room below, %1 counts as one gap and %2 as two.</source>
        <translation>Un hueco es un valor que falta entre las cartas; como queda poco sitio por debajo, %1 cuenta como un hueco y %2 como dos.</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %Ln other(s) pay too</source>
        <extracomment>%1 says how many cards or draws make the hand that is aimed at. The others make another paying hand.</extracomment>
        <translation>
            <numerusform>%1 y %Ln más también paga</numerusform>
            <numerusform>%1 y %Ln más también pagan</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LabControls</name>
    <message>
        <source>Cards in a hand</source>
        <translation>Cartas por mano</translation>
    </message>
    <message>
        <source>5 cards</source>
        <translation>5 cartas</translation>
    </message>
    <message>
        <source>7 cards</source>
        <translation>7 cartas</translation>
    </message>
    <message>
        <source>As in What if</source>
        <translation>Según Supuestos</translation>
    </message>
    <message>
        <source>Deal %1 more</source>
        <translation>Repartir %1 más</translation>
    </message>
</context>
<context>
    <name>LabReport</name>
    <message numerus="yes">
        <source>The page has no room for %n more column(s).</source>
        <translation>
            <numerusform>No cabe %n columna más.</numerusform>
            <numerusform>No caben %n columnas más.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LadderProgress</name>
    <message>
        <source>The ladder has no rung %1.</source>
        <translation>La escalera no tiene un peldaño %1.</translation>
    </message>
</context>
<context>
    <name>LadderTexts</name>
    <message>
        <source>Hardly looks at your discs</source>
        <translation>Apenas mira tus fichas</translation>
    </message>
    <message>
        <source>Often forgets to block</source>
        <translation>A menudo olvida bloquear</translation>
    </message>
    <message>
        <source>Sometimes forgets to block</source>
        <translation>A veces olvida bloquear</translation>
    </message>
    <message>
        <source>Blocks, but overlooks diagonals</source>
        <translation>Bloquea, pero se le escapan diagonales</translation>
    </message>
    <message>
        <source>Starts to see traps</source>
        <translation>Empieza a ver trampas</translation>
    </message>
    <message>
        <source>Sets traps, and sees most of yours</source>
        <translation>Tiende trampas y ve casi todas las tuyas</translation>
    </message>
    <message>
        <source>Plans a few moves ahead</source>
        <translation>Planea unas jugadas por delante</translation>
    </message>
    <message>
        <source>Plans far ahead</source>
        <translation>Planea con mucha antelación</translation>
    </message>
    <message>
        <source>Hardly ever slips</source>
        <translation>Casi nunca falla</translation>
    </message>
    <message>
        <source>Plays like the top level</source>
        <translation>Juega como el nivel más alto</translation>
    </message>
    <message>
        <source>Well played! To move up the ladder, win without undo, hints, threats or analysis.</source>
        <translation>¡Bien jugado! Para subir, gana sin deshacer, pistas, amenazas ni análisis.</translation>
    </message>
    <message>
        <source>You have reached the top of the ladder!</source>
        <translation>¡Has llegado a lo alto de la escalera!</translation>
    </message>
    <message>
        <source>Up the ladder! Next is %1, on rung %2 of %3.</source>
        <translation>¡Subes! Ahora te espera %1, en el peldaño %2 de %3.</translation>
    </message>
    <message>
        <source>## The ladder

Ten animals wait on the ladder, each a little stronger than the one below. **%1** shows how far you have climbed, and starts a game on any rung. Win without help, and you move up. A loss never moves you down.

</source>
        <translation>## La escalera

En la escalera esperan diez animales, cada uno algo más fuerte que el de abajo. **%1** muestra hasta dónde has subido y empieza una partida en cualquier peldaño. Si ganas sin ayuda, subes. Perder nunca te hace bajar.

</translation>
    </message>
</context>
<context>
    <name>LiarsRound</name>
    <message>
        <source>The liar&apos;s game takes a range of at most a billion numbers.</source>
        <translation>El juego del mentiroso admite un rango de mil millones de números como máximo.</translation>
    </message>
</context>
<context>
    <name>LineReader</name>
    <message>
        <source>the line is longer than %1 characters.</source>
        <translation>la línea tiene más de %1 caracteres.</translation>
    </message>
</context>
<context>
    <name>Matchup</name>
    <message>
        <source>There can be 2 to 6 players, not %1.</source>
        <translation>Puede haber de 2 a 6 jugadores, no %1.</translation>
    </message>
    <message>
        <source>A board has 3, 4 or 5 cards, or none. This one has %1.</source>
        <translation>La mesa tiene 3, 4 o 5 cartas, o ninguna. Esta tiene %1.</translation>
    </message>
    <message>
        <source>So many cards are dead that too few are left to deal.</source>
        <translation>Hay tantas cartas muertas que no quedan bastantes para repartir.</translation>
    </message>
    <message>
        <source>The board and the dead cards leave no hand of this range, so there is no way to deal.</source>
        <translation>La mesa y las cartas muertas no dejan ninguna mano de este rango, así que no se puede repartir.</translation>
    </message>
    <message>
        <source>These ranges leave no way to deal: two players would always need the same card.</source>
        <translation>Con estos rangos no se puede repartir: dos jugadores necesitarían siempre la misma carta.</translation>
    </message>
    <message>
        <source>Player %1: %2</source>
        <translation>Jugador %1: %2</translation>
    </message>
</context>
<context>
    <name>MoveVerdict</name>
    <message>
        <source>Draw</source>
        <translation>Empate</translation>
    </message>
    <message numerus="yes">
        <source>Win in %n</source>
        <translation>
            <numerusform>Gana en %n</numerusform>
            <numerusform>Gana en %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Loss in %n</source>
        <translation>
            <numerusform>Pierde en %n</numerusform>
            <numerusform>Pierde en %n</numerusform>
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
        <translation>%1 si ambos juegan lo mejor posible. Puntuación: %2.</translation>
    </message>
    <message>
        <source>An estimate: %1 points for the player to move, where 60 is a clear lead.</source>
        <translation>Estimación: %1 puntos para quien tiene el turno; 60 es una ventaja clara.</translation>
    </message>
    <message>
        <source>An estimate: %1, as far as a short search can see.</source>
        <translation>Estimación: %1, hasta donde alcanza una búsqueda breve.</translation>
    </message>
    <message>
        <source>%1 with best play on both sides. This is exact.</source>
        <translation>%1 si ambos juegan lo mejor posible. Es exacto.</translation>
    </message>
</context>
<context>
    <name>MoveWords</name>
    <message>
        <source>There are no moves. A game looks like 4453.</source>
        <translation>No hay jugadas. Una partida se escribe así: 4453.</translation>
    </message>
    <message>
        <source>A game can have at most %1 moves.</source>
        <translation>Una partida puede tener como máximo %1 jugadas.</translation>
    </message>
    <message>
        <source>This is not a move.</source>
        <translation>Esto no es una jugada.</translation>
    </message>
    <message>
        <source>A disc in this column lands in row %1.</source>
        <translation>Una ficha en esta columna cae en la fila %1.</translation>
    </message>
    <message>
        <source>Move %1, &quot;%2&quot;: %3</source>
        <translation>Jugada %1, «%2»: %3</translation>
    </message>
</context>
<context>
    <name>NameList</name>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 y %2 más</translation>
    </message>
</context>
<context>
    <name>NodeField</name>
    <message>
        <source>A text can have up to %1 characters.</source>
        <translation>Un texto puede tener hasta %1 caracteres.</translation>
    </message>
</context>
<context>
    <name>NumberInput</name>
    <message>
        <source>&quot;%1&quot; is a fraction. Write whole numbers, with no dot.</source>
        <translation>«%1» se lee como una fracción. Escribe números enteros, sin punto.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number.</source>
        <translation>«%1» no es un número entero.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
    <message>
        <source>There are no numbers. Give the two ends of the range, such as 1 100.</source>
        <translation>No hay números. Escribe los dos extremos del rango, por ejemplo 1 100.</translation>
    </message>
    <message>
        <source>There is only one number, %1. Give both ends of the range.</source>
        <translation>Solo hay un número, %1. Escribe los dos extremos del rango.</translation>
    </message>
    <message>
        <source>There are %1 numbers. Give only the two ends of the range.</source>
        <translation>Hay %1 números. Escribe solo los dos extremos del rango.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could be one number or two. Put a space between the two ends.</source>
        <translation>«%1» podría ser un número o dos. Separa los dos extremos con un espacio.</translation>
    </message>
    <message>
        <source>%1 is too large: an end must fit in 64 bits.</source>
        <translation>%1 es demasiado grande: cada extremo debe caber en 64 bits.</translation>
    </message>
    <message>
        <source>Please give a whole number from %1 to %2.</source>
        <translation>Escribe un número entero de %1 a %2.</translation>
    </message>
</context>
<context>
    <name>OwnTree</name>
    <message>
        <source>Your own tree is damaged, and has been set aside as %1. %2</source>
        <translation>Tu propio árbol está dañado y se ha apartado como %1. %2</translation>
    </message>
    <message>
        <source>Your tree is saved, but not among its earlier versions. %1</source>
        <translation>Tu árbol está guardado, pero no entre sus versiones anteriores. %1</translation>
    </message>
</context>
<context>
    <name>PastTournaments</name>
    <message>
        <source>%1, with Coach</source>
        <translation>%1, con entrenador</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contra</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Ganador</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>Manos</translation>
    </message>
    <message>
        <source>Tournaments</source>
        <translation>Torneos</translation>
    </message>
    <message>
        <source>At five-card draw, choose New table and then Tournament. Your places appear here.</source>
        <translation>En el póquer cerrado, elige Nueva mesa y luego Torneo. Tus puestos aparecerán aquí.</translation>
    </message>
</context>
<context>
    <name>PayTable</name>
    <message>
        <source>&quot;%1&quot; is not a pay table. Give its short name, as %2, or all its pays, as %3, each from 0 to %4.</source>
        <translation>«%1» no es una tabla de pagos. Indica su nombre corto, como %2, o todos sus pagos, como %3, cada uno de 0 a %4.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no paying hand of %2. These are: %3.</source>
        <translation>«%1» no es una mano con pago de %2. Lo son: %3.</translation>
    </message>
    <message>
        <source>The pay of %1 is given twice.</source>
        <translation>El pago de %1 aparece dos veces.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; gives no pay. Write %2=N, with a whole number from 0 to %3.</source>
        <translation>«%1» no indica un pago. Escribe %2=N, con un número entero de 0 a %3.</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>There is not enough memory for so large a picture. Save it as a PDF.</source>
        <translation>No hay memoria para una imagen tan grande. Se puede guardar como PDF.</translation>
    </message>
    <message>
        <source>Save as PNG or PDF</source>
        <translation>Guardar como PNG o PDF</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>Imágenes PNG (*.png)</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>Documentos PDF (*.pdf)</translation>
    </message>
</context>
<context>
    <name>PlayerName</name>
    <message>
        <source>Random</source>
        <translation>Azar</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>Fuerte</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>Perfecto</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experto</translation>
    </message>
    <message>
        <source>Random 2</source>
        <translation>Azar 2</translation>
    </message>
    <message>
        <source>Easy 2</source>
        <translation>Fácil 2</translation>
    </message>
    <message>
        <source>Medium 2</source>
        <translation>Medio 2</translation>
    </message>
    <message>
        <source>Strong 2</source>
        <translation>Fuerte 2</translation>
    </message>
    <message>
        <source>Perfect 2</source>
        <translation>Perfecto 2</translation>
    </message>
    <message>
        <source>Expert 2</source>
        <translation>Experto 2</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Ratón</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Rana</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Conejo</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Pingüino</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Gato</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Perro</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Oso</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Zorro</translation>
    </message>
    <message>
        <source>Wolf</source>
        <translation>Lobo</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Búho</translation>
    </message>
    <message>
        <source>Mouse 2</source>
        <translation>Ratón 2</translation>
    </message>
    <message>
        <source>Frog 2</source>
        <translation>Rana 2</translation>
    </message>
    <message>
        <source>Rabbit 2</source>
        <translation>Conejo 2</translation>
    </message>
    <message>
        <source>Penguin 2</source>
        <translation>Pingüino 2</translation>
    </message>
    <message>
        <source>Cat 2</source>
        <translation>Gato 2</translation>
    </message>
    <message>
        <source>Dog 2</source>
        <translation>Perro 2</translation>
    </message>
    <message>
        <source>Bear 2</source>
        <translation>Oso 2</translation>
    </message>
    <message>
        <source>Fox 2</source>
        <translation>Zorro 2</translation>
    </message>
    <message>
        <source>Wolf 2</source>
        <translation>Lobo 2</translation>
    </message>
    <message>
        <source>Owl 2</source>
        <translation>Búho 2</translation>
    </message>
</context>
<context>
    <name>PokerControls</name>
    <message>
        <source>&amp;Copy table</source>
        <translation>&amp;Copiar la tabla</translation>
    </message>
</context>
<context>
    <name>PokerHand</name>
    <message>
        <source>The deck has too few cards for a hand.</source>
        <translation>No quedan cartas suficientes en la baraja para una mano.</translation>
    </message>
    <message>
        <source>An empty hand cannot be discarded.</source>
        <translation>No se puede descartar una mano vacía.</translation>
    </message>
    <message>
        <source>A hand needs five cards, not %1.</source>
        <translation>Una mano necesita cinco cartas, no %1.</translation>
    </message>
</context>
<context>
    <name>PokerNames</name>
    <message>
        <source>High card</source>
        <translation>Carta alta</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Pareja</translation>
    </message>
    <message>
        <source>Two pair</source>
        <translation>Doble pareja</translation>
    </message>
    <message>
        <source>Three of a kind</source>
        <translation>Trío</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>Escalera</translation>
    </message>
    <message>
        <source>Flush</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Full house</source>
        <translation>Full</translation>
    </message>
    <message>
        <source>Four of a kind</source>
        <translation>Póquer</translation>
    </message>
    <message>
        <source>Straight flush</source>
        <translation>Escalera de color</translation>
    </message>
    <message>
        <source>Royal flush</source>
        <translation>Escalera real</translation>
    </message>
    <message>
        <source>High card, %1</source>
        <translation>Carta alta, %1</translation>
    </message>
    <message>
        <source>Pair of %1</source>
        <translation>Pareja de %1</translation>
    </message>
    <message>
        <source>Two pair, %1 and %2</source>
        <translation>Doble pareja, %1 y %2</translation>
    </message>
    <message>
        <source>Three %1</source>
        <translation>Trío de %1</translation>
    </message>
    <message>
        <source>Straight, %1 high</source>
        <translation>Escalera hasta %1</translation>
    </message>
    <message>
        <source>Flush, %1 high</source>
        <translation>Color con %1</translation>
    </message>
    <message>
        <source>Full house, %1 over %2</source>
        <translation>Full de %1 y %2</translation>
    </message>
    <message>
        <source>Four %1</source>
        <translation>Póquer de %1</translation>
    </message>
    <message>
        <source>Straight flush, %1 high</source>
        <translation>Escalera de color hasta %1</translation>
    </message>
    <message>
        <source>%1 of clubs</source>
        <translation>%1 de tréboles</translation>
    </message>
    <message>
        <source>%1 of diamonds</source>
        <translation>%1 de diamantes</translation>
    </message>
    <message>
        <source>%1 of hearts</source>
        <translation>%1 de corazones</translation>
    </message>
    <message>
        <source>%1 of spades</source>
        <translation>%1 de picas</translation>
    </message>
    <message>
        <source>two</source>
        <translation>dos</translation>
    </message>
    <message>
        <source>three</source>
        <translation>tres</translation>
    </message>
    <message>
        <source>four</source>
        <translation>cuatro</translation>
    </message>
    <message>
        <source>five</source>
        <translation>cinco</translation>
    </message>
    <message>
        <source>six</source>
        <translation>seis</translation>
    </message>
    <message>
        <source>seven</source>
        <translation>siete</translation>
    </message>
    <message>
        <source>eight</source>
        <translation>ocho</translation>
    </message>
    <message>
        <source>nine</source>
        <translation>nueve</translation>
    </message>
    <message>
        <source>ten</source>
        <translation>diez</translation>
    </message>
    <message>
        <source>jack</source>
        <translation>jota</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>reina</translation>
    </message>
    <message>
        <source>king</source>
        <translation>rey</translation>
    </message>
    <message>
        <source>ace</source>
        <translation>as</translation>
    </message>
    <message>
        <source>twos</source>
        <translation>doses</translation>
    </message>
    <message>
        <source>threes</source>
        <translation>treses</translation>
    </message>
    <message>
        <source>fours</source>
        <translation>cuatros</translation>
    </message>
    <message>
        <source>fives</source>
        <translation>cincos</translation>
    </message>
    <message>
        <source>sixes</source>
        <translation>seises</translation>
    </message>
    <message>
        <source>sevens</source>
        <translation>sietes</translation>
    </message>
    <message>
        <source>eights</source>
        <translation>ochos</translation>
    </message>
    <message>
        <source>nines</source>
        <translation>nueves</translation>
    </message>
    <message>
        <source>tens</source>
        <translation>dieces</translation>
    </message>
    <message>
        <source>jacks</source>
        <translation>jotas</translation>
    </message>
    <message>
        <source>queens</source>
        <translation>reinas</translation>
    </message>
    <message>
        <source>kings</source>
        <translation>reyes</translation>
    </message>
    <message>
        <source>aces</source>
        <translation>ases</translation>
    </message>
    <message>
        <source>Five of a kind</source>
        <translation>Repóquer</translation>
    </message>
    <message>
        <source>joker</source>
        <translation>comodín</translation>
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
        <translation>1 entre %1</translation>
    </message>
    <message>
        <source>1 hand</source>
        <translation>1 mano</translation>
    </message>
    <message>
        <source>%1 hands</source>
        <translation>%1 manos</translation>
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
        <translation>Suelta una ficha, o saca una tuya de la fila de abajo. Gana quien alinea cuatro.</translation>
    </message>
    <message>
        <source>Instead of dropping a disc, you may pop one of your own out of the bottom of a column, and the rest fall. If a pop makes a line for both players, the one who popped wins; if only for the opponent, the opponent wins. On a full board you pop or claim a draw. The third occurrence of a position is a draw.</source>
        <translation>En vez de soltar una ficha, puedes sacar una tuya de la base de una columna, y las demás caen. Si al sacarla se forma una línea para ambos jugadores, gana quien la sacó; si solo se forma para el rival, gana el rival. Con el tablero lleno, sacas una ficha o pides empate. Si una posición se da por tercera vez, hay empate.</translation>
    </message>
    <message>
        <source>A draw can be claimed only on a full board.</source>
        <translation>Solo se puede pedir empate con el tablero lleno.</translation>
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
        <translation>Llena el tablero y saca tus fichas. Te quedas las que estaban en línea; con diez ganas.</translation>
    </message>
    <message>
        <source>First the players fill the board, row by row; lines mean nothing yet. Then you pop one of your own discs out of the bottom row. If it stood in a line of four, you keep it and move again. If not, you drop it into another column, or into the same one if no other has room, and your turn ends. With no disc in the bottom row you pass. Ten kept discs win. The third occurrence of a position is a draw.</source>
        <translation>Primero los jugadores llenan el tablero, fila por fila; las líneas aún no cuentan. Después sacas una de tus fichas de la fila de abajo. Si estaba en una línea de cuatro, te la quedas y vuelves a jugar. Si no, la sueltas en otra columna, o en la misma si no cabe en ninguna otra, y termina tu turno. Si no tienes fichas en la fila de abajo, pasas. Gana quien reúne diez fichas. Si una posición se da por tercera vez, hay empate.</translation>
    </message>
    <message>
        <source>Fill the lowest row first.</source>
        <translation>Llena primero la fila más baja.</translation>
    </message>
    <message>
        <source>The board must be filled first.</source>
        <translation>Primero hay que llenar el tablero.</translation>
    </message>
    <message>
        <source>First drop the disc in your hand.</source>
        <translation>Suelta primero la ficha que tienes en la mano.</translation>
    </message>
    <message>
        <source>The disc must go into another column.</source>
        <translation>La ficha debe ir a otra columna.</translation>
    </message>
    <message>
        <source>You have no disc in hand: pop one of yours out of the bottom row.</source>
        <translation>No tienes ninguna ficha en la mano: saca una tuya de la fila de abajo.</translation>
    </message>
    <message>
        <source>You can pass only with no disc in the bottom row.</source>
        <translation>Solo puedes pasar si no tienes fichas en la fila de abajo.</translation>
    </message>
</context>
<context>
    <name>PracticeRecords</name>
    <message>
        <source>What mistakes cost, in stakes</source>
        <translation>Lo que cuestan los errores, en apuestas</translation>
    </message>
    <message>
        <source>Pay table</source>
        <translation>Tabla de pagos</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>Manos</translation>
    </message>
    <message>
        <source>Best holds</source>
        <translation>Aciertos</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Racha</translation>
    </message>
    <message>
        <source>Cost in all</source>
        <translation>Costo total</translation>
    </message>
    <message>
        <source>Cost a hand</source>
        <translation>Costo por mano</translation>
    </message>
    <message>
        <source>Practise on the Draw advisor page, and what your mistakes cost appears here.</source>
        <translation>Practica en la página Asesor de descarte y aquí verás lo que cuestan tus errores.</translation>
    </message>
    <message>
        <source>Draw practice, %1</source>
        <translation>Descartes, %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln best hold(s) in a row</source>
        <translation>
            <numerusform>%Ln acierto seguido</numerusform>
            <numerusform>%Ln aciertos seguidos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PrintedBranch</name>
    <message>
        <source>Row %1, column %2 · cut along the dashes</source>
        <translation>Fila %1, columna %2 · recortar por la línea discontinua</translation>
    </message>
    <message>
        <source>A diagram holds at most %L1 answers. Print one branch, what is open, or the key.</source>
        <translation>En un diagrama caben como mucho %L1 respuestas. Imprime una rama, lo que está abierto o la clave.</translation>
    </message>
    <message>
        <source>The letters are too small to read. Choose more pages, one branch, or the key.</source>
        <translation>La letra es demasiado pequeña para leerla. Elige más páginas, una rama o la clave.</translation>
    </message>
    <message>
        <source>The letters are %L1 points high.</source>
        <translation>La letra mide %L1 puntos.</translation>
    </message>
    <message>
        <source>A printed key holds at most %L1 answers. Print one branch.</source>
        <translation>En una clave impresa caben como mucho %L1 respuestas. Imprime una rama.</translation>
    </message>
    <message>
        <source>A key needs at least one question.</source>
        <translation>Una clave necesita al menos una pregunta.</translation>
    </message>
</context>
<context>
    <name>PuzzleLesson</name>
    <message>
        <source>More lines pass through the centre column than through any other: 51 of the 69. A disc there helps you, and is in the other side&apos;s way.</source>
        <translation>Por la columna central pasan más líneas que por ninguna: 51 de 69. Una ficha ahí te ayuda y estorba al rival.</translation>
    </message>
    <message>
        <source>Early in a game, ask first whether the centre is free to take. Here, too, only one move keeps the win.</source>
        <translation>Al principio, mira primero si puedes tomar el centro. También aquí solo una jugada conserva la victoria.</translation>
    </message>
    <message>
        <source>The centre</source>
        <translation>El centro</translation>
    </message>
    <message>
        <source>A threat is an empty cell that would finish a line. One threat can be blocked. Make two with one disc, and you win: that trap is called a fork.</source>
        <translation>Una amenaza es una casilla vacía que completaría una línea. Una se puede bloquear. Crea dos con una ficha y ganas: esa trampa es la doble amenaza.</translation>
    </message>
    <message>
        <source>Forks</source>
        <translation>Doble amenaza</translation>
    </message>
    <message>
        <source>The other side can make forks too. Find theirs, and spoil it before it comes.</source>
        <translation>El rival también puede crear dobles amenazas. Encuentra la suya y estropéala a tiempo.</translation>
    </message>
    <message>
        <source>A threat forces the reply. Use one to get a disc where you need it, and then make your fork.</source>
        <translation>Una amenaza fuerza la respuesta. Úsala para poner una ficha donde la necesitas, y luego crea tu doble amenaza.</translation>
    </message>
    <message>
        <source>A threat high in a column cannot be played yet. Whoever fills the cell under it opens it. Find the other side&apos;s threats, and stay out from under them.</source>
        <translation>Una amenaza alta aún no se puede jugar. Quien llena la casilla de debajo la abre. Busca las amenazas del rival y no juegues debajo.</translation>
    </message>
    <message>
        <source>Under a threat</source>
        <translation>Bajo una amenaza</translation>
    </message>
    <message>
        <source>Two threats on top of each other always win: blocking the lower one opens the upper.</source>
        <translation>Dos amenazas una sobre otra siempre ganan: bloquear la de abajo abre la de arriba.</translation>
    </message>
    <message>
        <source>Nobody may skip a turn. Leave the other side only moves that go under your threat.</source>
        <translation>Nadie puede saltarse el turno. Deja al rival solo jugadas que caigan bajo tu amenaza.</translation>
    </message>
    <message>
        <source>Count the rows from the bottom. When the board fills up, the player who began gets the odd rows. You began: make a threat on row 3 or 5, and wait.</source>
        <translation>Cuenta las filas desde abajo. Al llenarse el tablero, las impares son de quien empezó. Tú empezaste: amenaza en la fila 3 o 5 y espera.</translation>
    </message>
    <message>
        <source>The second player gets the even rows, by always answering in the same column. You are second: make a threat on row 2, 4 or 6, and wait.</source>
        <translation>El segundo jugador se queda las filas pares si responde siempre en la misma columna. Ese eres tú: amenaza en la fila 2, 4 o 6 y espera.</translation>
    </message>
    <message>
        <source>Odd and even threats</source>
        <translation>Pares e impares</translation>
    </message>
</context>
<context>
    <name>PuzzleProgress</name>
    <message>
        <source>It holds no ratings.</source>
        <translation>No contiene puntuaciones.</translation>
    </message>
</context>
<context>
    <name>PuzzleTexts</name>
    <message>
        <source>Making a puzzle…</source>
        <translation>Creando un problema…</translation>
    </message>
    <message>
        <source>No mistake is due</source>
        <translation>Ningún error pendiente</translation>
    </message>
    <message>
        <source>Not that one</source>
        <translation>Esa no es</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>¡Resuelto!</translation>
    </message>
    <message>
        <source>The solution</source>
        <translation>La solución</translation>
    </message>
    <message>
        <source>Enter tries again</source>
        <translation>Intro: reintentar</translation>
    </message>
    <message>
        <source>← → choose a column, Space drops</source>
        <translation>← → eligen columna, Espacio suelta</translation>
    </message>
    <message>
        <source>Enter brings the next puzzle</source>
        <translation>Intro: siguiente problema</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Watch how %1 wins</source>
        <translation>Así gana %1</translation>
    </message>
    <message>
        <source>Right so far. Keep going.</source>
        <translation>Bien hasta aquí. Sigue.</translation>
    </message>
    <message>
        <source>Rated puzzles</source>
        <translation>Con puntuación</translation>
    </message>
    <message>
        <source>Puzzle of the day</source>
        <translation>Problema del día</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>Tus errores</translation>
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
        <translation>## Problemas

Cada problema es una posición de Cuatro en raya. «Gana en 3» significa con tu tercera ficha desde ahora, sea cual sea la defensa. Vale cualquier jugada que gane igual de rápido. En otros problemas, una jugada te salva de perder.

- Los problemas **con puntuación** siguen tu puntuación. Sube si resuelves uno al primer intento, y baja tras una jugada errónea o al ver la solución. Una pista o saltarlo no la cambia.
- El **problema del día** es igual para todos y se alarga de lunes a domingo. Resuélvelo cada día para mantener tu racha.
- **Tus errores** de partidas clásicas vuelven enseguida, dos días después de resolverlos y una semana más tarde. El que fallas vuelve al día siguiente.
- Las cuatro **lecciones** enseñan una idea cada una en pocos problemas.

El progreso es de quien está jugando.

## Teclas

- **← →** eligen una columna, y **Espacio** o **Intro** juega en ella. Un clic o el número de la columna hace ambas cosas.
- **%1** da una pista en tres pasos, **W** muestra la solución y **N** trae el siguiente problema.
- **Tab** lleva a la lista de problemas y lecciones, e **Intro** vuelve al tablero.
</translation>
    </message>
    <message numerus="yes">
        <source>%1 to win in %n</source>
        <translation>
            <numerusform>%1 gana en %n</numerusform>
            <numerusform>%1 gana en %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Save %1</source>
        <translation>Salva a %1</translation>
    </message>
    <message>
        <source>%1 to keep the win</source>
        <translation>%1 conserva la victoria</translation>
    </message>
    <message>
        <source>This is from a game of yours, where you played column %1. Find a better move.</source>
        <translation>Es de una partida tuya, en la que jugaste la columna %1. Encuentra una jugada mejor.</translation>
    </message>
    <message>
        <source>Find the only move that saves you.</source>
        <translation>Encuentra la única jugada que te salva.</translation>
    </message>
    <message>
        <source>One disc makes four in a line. Find it.</source>
        <translation>Una ficha hace cuatro en línea. Encuéntrala.</translation>
    </message>
    <message numerus="yes">
        <source>Win with %n disc(s), whatever the defence.</source>
        <translation>
            <numerusform>Gana con %n ficha, sea cual sea la defensa.</numerusform>
            <numerusform>Gana con %n fichas, sea cual sea la defensa.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That does not win in %n move(s).</source>
        <translation>
            <numerusform>Eso no gana en %n jugada.</numerusform>
            <numerusform>Eso no gana en %n jugadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>That lets the win slip away.</source>
        <translation>Así se escapa la victoria.</translation>
    </message>
    <message>
        <source>After that, %1 can force a win.</source>
        <translation>Después, %1 puede forzar la victoria.</translation>
    </message>
    <message>
        <source>With best play from here, %1 wins.</source>
        <translation>Con el mejor juego desde aquí, gana %1.</translation>
    </message>
    <message>
        <source>That stops the line that %1 was about to finish.</source>
        <translation>Eso corta la línea que %1 iba a completar.</translation>
    </message>
    <message>
        <source>That keeps the cell that %1 needs out of reach.</source>
        <translation>Así la casilla que necesita %1 sigue fuera de su alcance.</translation>
    </message>
    <message numerus="yes">
        <source>The move from your game let %1 win in %n move(s). This one does not.</source>
        <translation>
            <numerusform>La jugada de tu partida dejaba ganar a %1 en %n jugada. Esta no.</numerusform>
            <numerusform>La jugada de tu partida dejaba ganar a %1 en %n jugadas. Esta no.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After any other move, %1 wins within %n move(s).</source>
        <translation>
            <numerusform>Tras cualquier otra jugada, %1 gana en %n jugada como mucho.</numerusform>
            <numerusform>Tras cualquier otra jugada, %1 gana en %n jugadas como mucho.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your rating: %1 (%2).</source>
        <translation>Tu puntuación: %1 (%2).</translation>
    </message>
    <message>
        <source>Solved in a row: %1, at best %2.</source>
        <translation>Resueltos seguidos: %1, récord %2.</translation>
    </message>
    <message>
        <source>This one comes back on %1.</source>
        <translation>Este vuelve el %1.</translation>
    </message>
    <message>
        <source>You have learned this one. It will not come back.</source>
        <translation>Ya lo aprendiste. No volverá.</translation>
    </message>
    <message numerus="yes">
        <source>Your streak: %n day(s). There is a new puzzle tomorrow.</source>
        <translation>
            <numerusform>Tu racha: %n día. Mañana hay un problema nuevo.</numerusform>
            <numerusform>Tu racha: %n días. Mañana hay un problema nuevo.</numerusform>
        </translation>
    </message>
    <message>
        <source>That was the last puzzle of this lesson.</source>
        <translation>Era el último problema de esta lección.</translation>
    </message>
    <message>
        <source>Finish a game of classic Connect Four, and your mistakes come back here as puzzles.</source>
        <translation>Termina una partida clásica y tus errores volverán aquí como problemas.</translation>
    </message>
    <message>
        <source>The next one comes back on %1.</source>
        <translation>El próximo vuelve el %1.</translation>
    </message>
    <message>
        <source>Find a better move</source>
        <translation>Encuentra una jugada mejor</translation>
    </message>
</context>
<context>
    <name>QuestionsRecords</name>
    <message>
        <source>Score</source>
        <translation>Marcador</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Racha</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>Mejor</translation>
    </message>
    <message>
        <source>Play a round of 20 Questions, and the score appears here.</source>
        <translation>Juega una ronda de 20 preguntas y aquí verás el marcador.</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objeto</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pregunta</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Remembered replies</source>
        <translation>Contestaciones recordadas</translation>
    </message>
    <message>
        <source>Forget all…</source>
        <translation>Olvidar todo…</translation>
    </message>
    <message>
        <source>Forget all remembered replies?</source>
        <translation>¿Olvidar todas las contestaciones recordadas?</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Olvidar</translation>
    </message>
    <message>
        <source>My tree</source>
        <translation>Mi árbol</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Mundo</translation>
    </message>
    <message>
        <source>You guess</source>
        <translation>Adivinas tú</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Derrotas</translation>
    </message>
    <message>
        <source>Most like</source>
        <translation>Se parece a</translation>
    </message>
    <message>
        <source>Taught on</source>
        <translation>Aprendido el</translation>
    </message>
    <message>
        <source>Taught to the World</source>
        <translation>Enseñado al Mundo</translation>
    </message>
    <message>
        <source>Think of something that the World does not know, and it learns it.</source>
        <translation>Piensa en algo que el Mundo no conozca y lo aprenderá.</translation>
    </message>
    <message>
        <source>Forget…</source>
        <translation>Olvidar…</translation>
    </message>
    <message>
        <source>Forget “%1”?</source>
        <translation>¿Olvidar «%1»?</translation>
    </message>
    <message>
        <source>You can teach it again at any time.</source>
        <translation>Puedes volver a enseñarlo cuando quieras.</translation>
    </message>
    <message>
        <source>The computer remembers the replies that it did not expect.</source>
        <translation>La máquina recuerda las contestaciones que no esperaba.</translation>
    </message>
    <message>
        <source>The question tree and the taught things stay as they are.</source>
        <translation>El árbol de preguntas y las cosas enseñadas no cambian.</translation>
    </message>
    <message>
        <source>20 Questions, %1</source>
        <translation>20 preguntas, %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s)</source>
        <translation>
            <numerusform>%Ln pregunta</numerusform>
            <numerusform>%Ln preguntas</numerusform>
        </translation>
    </message>
    <message>
        <source>20 Questions</source>
        <translation>20 preguntas</translation>
    </message>
    <message>
        <source>Think of something that the computer cannot guess.</source>
        <translation>Piensa en algo que el ordenador no pueda adivinar.</translation>
    </message>
</context>
<context>
    <name>QuestionsWording</name>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>Probably</source>
        <translation>Probable</translation>
    </message>
    <message>
        <source>Don&apos;t know</source>
        <translation>No sé</translation>
    </message>
    <message>
        <source>Probably not</source>
        <translation>Improbable</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Y</source>
        <comment>the key for yes</comment>
        <translation>S</translation>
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
        <translation>es</translation>
    </message>
    <message>
        <source>Usually</source>
        <translation>Normalmente</translation>
    </message>
    <message>
        <source>It depends</source>
        <translation>Depende</translation>
    </message>
    <message>
        <source>Seldom</source>
        <translation>Rara vez</translation>
    </message>
    <message>
        <source>Are they %1?</source>
        <translation>¿Son %1?</translation>
    </message>
    <message>
        <source>Is it %1?</source>
        <translation>¿Es %1?</translation>
    </message>
    <message>
        <source>Is it “%1”?</source>
        <translation>¿Es «%1»?</translation>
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
        <translation>Los dos extremos de «%1» no encajan. Escribe 22-55, A2s-A5s o T9s-65s.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a hand or a range. Write parts like AhKh, QQ+, AJs, 22-55 or random, with commas between them.</source>
        <translation>«%1» no es una mano ni un rango. Escribe partes como AhKh, QQ+, AJs, 22-55 o random, separadas por comas.</translation>
    </message>
    <message>
        <source>There is no hand yet. Give two cards like AhKh, or a range like QQ+,AK.</source>
        <translation>Aún no hay mano. Indica dos cartas como AhKh o un rango como QQ+,AK.</translation>
    </message>
</context>
<context>
    <name>Rebuild</name>
    <message>
        <source>This branch is too large to rebuild at once. Choose a part of it.</source>
        <translation>Esta rama es demasiado grande para reconstruirla de una vez. Elige una parte.</translation>
    </message>
</context>
<context>
    <name>RecordsFile</name>
    <message>
        <source>Cannot use the records in %1: %2.</source>
        <translation>No se pueden usar los resultados de %1: %2.</translation>
    </message>
    <message>
        <source>The records in %1 come from a newer version of Parlor, and are left untouched. Today&apos;s results last only until you quit.</source>
        <translation>Los resultados de %1 son de una versión más reciente de Parlor y no se modificarán. Los de hoy solo se conservan hasta que salgas.</translation>
    </message>
    <message>
        <source>The records in %1 are damaged, and cannot be set aside: %2.</source>
        <translation>Los resultados de %1 están dañados y no se pueden apartar: %2.</translation>
    </message>
    <message>
        <source>The records were damaged, so Parlor has started new ones. The old file is kept as %1.</source>
        <translation>Los resultados estaban dañados, así que Parlor empieza de cero. El archivo anterior se conserva como %1.</translation>
    </message>
</context>
<context>
    <name>Replacement</name>
    <message>
        <source>“%1” would grow past %2 characters.</source>
        <translation>«%1» superaría los %2 caracteres.</translation>
    </message>
    <message>
        <source>The tree would be too large for a file.</source>
        <translation>El árbol sería demasiado grande para un archivo.</translation>
    </message>
    <message>
        <source>Nothing would be left of “%1”. Type what should replace it.</source>
        <translation>No quedaría nada de «%1». Escribe con qué reemplazarlo.</translation>
    </message>
</context>
<context>
    <name>ReviewTexts</name>
    <message>
        <source>Watch how %1 wins</source>
        <translation>Así gana %1</translation>
    </message>
    <message>
        <source>Find a better move</source>
        <translation>Encuentra una jugada mejor</translation>
    </message>
    <message>
        <source>Not that one</source>
        <translation>Esa no es</translation>
    </message>
    <message>
        <source>That is right</source>
        <translation>Es correcto</translation>
    </message>
    <message>
        <source>The game in short</source>
        <translation>La partida en breve</translation>
    </message>
    <message>
        <source>← → choose a column, Space plays</source>
        <translation>← → eligen columna, Espacio juega</translation>
    </message>
    <message>
        <source>Enter tries again, M goes on</source>
        <translation>Intro: reintentar, M: seguir</translation>
    </message>
    <message>
        <source>Enter goes on, O plays on from here</source>
        <translation>Intro: seguir, tecla O: jugar desde aquí</translation>
    </message>
    <message>
        <source>Enter plays again, Esc closes the review</source>
        <translation>Intro: otra vez, Esc: cerrar</translation>
    </message>
    <message>
        <source>W shows it, T tries again, Enter goes on</source>
        <translation>W: mostrar, T: reintentar, Intro: seguir</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>Review</source>
        <comment>noun</comment>
        <translation>Repaso</translation>
    </message>
    <message>
        <source>Mistake %1 of %2</source>
        <translation>Error %1 de %2</translation>
    </message>
    <message>
        <source>move %1</source>
        <translation>jugada %1</translation>
    </message>
    <message>
        <source>This is the board before the mistake. What should %1 play?</source>
        <translation>Así estaba el tablero antes del error. ¿Qué debe jugar %1?</translation>
    </message>
    <message>
        <source>Checking the move…</source>
        <translation>Comprobando la jugada…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>Repasar la partida</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Siguiente error</translation>
    </message>
    <message>
        <source>Reviewing the game…</source>
        <translation>Repasando la partida…</translation>
    </message>
    <message>
        <source>Move %1 decided the game. See why.</source>
        <translation>La jugada %1 decidió la partida. Mira por qué.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) to learn from.</source>
        <translation>
            <numerusform>%n jugada para aprender.</numerusform>
            <numerusform>%n jugadas para aprender.</numerusform>
        </translation>
    </message>
    <message>
        <source>No mistake to go through.</source>
        <translation>No hay errores que repasar.</translation>
    </message>
    <message>
        <source>This move decided the game.</source>
        <translation>Esta jugada decidió la partida.</translation>
    </message>
    <message>
        <source>This is what the mistake allows, even if %1 defends as long as possible.</source>
        <translation>Esto permite el error, aunque %1 resista todo lo posible.</translation>
    </message>
    <message>
        <source>This is what the better move brings, even if %1 defends as long as possible.</source>
        <translation>Esto logra la jugada mejor, aunque %1 resista todo lo posible.</translation>
    </message>
    <message>
        <source>That is the move from the game.</source>
        <translation>Esa es la jugada de la partida.</translation>
    </message>
    <message>
        <source>The review found no mistake.</source>
        <translation>El repaso no encontró errores.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Move %1 by %2 decided the game.</source>
        <translation>La jugada %1 de %2 decidió la partida.</translation>
    </message>
    <message>
        <source>On this board %1 can force a win from the very start, and never let it go.</source>
        <translation>En este tablero %1 puede forzar la victoria desde el principio, y nunca la soltó.</translation>
    </message>
    <message>
        <source>You can practise on the Puzzles page.</source>
        <translation>Puedes practicar en la página Problemas.</translation>
    </message>
    <message>
        <source>Move %1 let %2 finish it.</source>
        <translation>La jugada %1 dejó que %2 la rematara.</translation>
    </message>
</context>
<context>
    <name>SafeSave</name>
    <message>
        <source>Cannot save %1: %2.</source>
        <translation>No se puede guardar %1: %2.</translation>
    </message>
    <message>
        <source>Cannot back up %1: %2.</source>
        <translation>No se puede hacer una copia de seguridad de %1: %2.</translation>
    </message>
</context>
<context>
    <name>SavedConnect4Game</name>
    <message>
        <source>Player %1</source>
        <translation>Jugador %1</translation>
    </message>
</context>
<context>
    <name>ShallowGrower</name>
    <message>
        <source>Is it %1?</source>
        <translation>¿Es «%1»?</translation>
    </message>
</context>
<context>
    <name>SharkWords</name>
    <message>
        <source>Before the draw you folded %1 of the %2 hands that cost something to play.</source>
        <translation>Antes del cambio te retiraste en %1 de las %2 manos que costaba jugar.</translation>
    </message>
    <message>
        <source>You play almost anything, so your hand is often weak.</source>
        <translation>Juegas casi todo, así que tu mano suele ser débil.</translation>
    </message>
    <message>
        <source>When you stay in, I expect a good hand.</source>
        <translation>Cuando sigues, espero una buena mano.</translation>
    </message>
    <message>
        <source>Before the draw you raised in %1 of %2 hands.</source>
        <translation>Antes del cambio subiste en %1 de %2 manos.</translation>
    </message>
    <message>
        <source>You seldom raise, so I believe you when you do.</source>
        <translation>Rara vez subes, así que te creo cuando lo haces.</translation>
    </message>
    <message>
        <source>You raise so often that it tells me little.</source>
        <translation>Subes tan a menudo que eso me dice poco.</translation>
    </message>
    <message>
        <source>After the draw you folded to a bet in %1 of %2 hands.</source>
        <translation>Tras el cambio te retiraste ante una apuesta en %1 de %2 manos.</translation>
    </message>
    <message>
        <source>You nearly always call, so it does not pay to bluff you.</source>
        <translation>Casi siempre igualas, así que no compensa ir de farol contigo.</translation>
    </message>
    <message>
        <source>You give up easily, so bluffs pay.</source>
        <translation>Te rindes con facilidad, así que los faroles compensan.</translation>
    </message>
    <message>
        <source>Of %2 hands that you bet after the draw and then showed, %1 had no pair.</source>
        <translation>De %2 manos que apostaste tras el cambio y luego mostraste, sin pareja: %1.</translation>
    </message>
    <message>
        <source>You hardly bluff, so I can fold when you bet.</source>
        <translation>Apenas vas de farol, así que puedo retirarme cuando apuestas.</translation>
    </message>
    <message>
        <source>You bluff a lot, so it pays to call you.</source>
        <translation>Vas mucho de farol, así que compensa igualarte.</translation>
    </message>
    <message>
        <source>That is too few to tell. Ask me again in a while.</source>
        <translation>Aún es poco para saberlo. Pregúntame dentro de un rato.</translation>
    </message>
    <message>
        <source>What the Shark has noticed</source>
        <translation>Lo que ha notado el Tiburón</translation>
    </message>
    <message numerus="yes">
        <source>I have watched you for %Ln hand(s).</source>
        <translation>
            <numerusform>Te he observado durante %Ln mano.</numerusform>
            <numerusform>Te he observado durante %Ln manos.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>The table is larger than %1.</source>
        <translation>La tabla ocupa más de %1.</translation>
    </message>
    <message>
        <source>This is a spreadsheet&apos;s own file. Save it as CSV, or copy its cells and paste them.</source>
        <translation>Este es el archivo propio de una hoja de cálculo. Guárdalo como CSV, o copia sus celdas y pégalas.</translation>
    </message>
    <message>
        <source>a table may have at most %1 rows.</source>
        <translation>una tabla puede tener como máximo %1 filas.</translation>
    </message>
    <message>
        <source>a table may have at most %1 columns.</source>
        <translation>una tabla puede tener como máximo %1 columnas.</translation>
    </message>
    <message>
        <source>Cell %1 is not text. Save the table as CSV, in UTF-8.</source>
        <translation>La celda %1 no es texto. Guarda la tabla como CSV, en UTF-8.</translation>
    </message>
    <message>
        <source>a table may have at most %1 different texts.</source>
        <translation>una tabla puede tener como máximo %1 textos distintos.</translation>
    </message>
</context>
<context>
    <name>StoryParts</name>
    <message>
        <source>Won</source>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Derrotas</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Mejor racha</translation>
    </message>
    <message>
        <source>Up for a win, down for a loss</source>
        <translation>Sube al ganar, baja al perder</translation>
    </message>
    <message numerus="yes">
        <source>%Ln win(s) in a row</source>
        <translation>
            <numerusform>%Ln victoria seguida</numerusform>
            <numerusform>%Ln victorias seguidas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TableCoachWords</name>
    <message>
        <source>This hand wins about %1 of the time, and a call needs %2.</source>
        <translation>Esta mano gana cerca del %1 de las veces, e igualar exige un %2.</translation>
    </message>
    <message>
        <source>The price looks fair, but such a hand wins little and can lose more.</source>
        <translation>El precio parece justo, pero una mano así gana poco y puede perder más.</translation>
    </message>
    <message>
        <source>This hand wins about %1 of the time, and a call needs only %2.</source>
        <translation>Esta mano gana cerca del %1 de las veces, e igualar solo exige un %2.</translation>
    </message>
    <message>
        <source>The hand is behind, but others may fold, and a good draw wins more bets.</source>
        <translation>La mano va por detrás, pero otros pueden retirarse y un buen cambio gana más apuestas.</translation>
    </message>
    <message>
        <source>This hand beats a bluff, and always folding it would make bluffs pay.</source>
        <translation>Esta mano gana a un farol, y retirarla siempre haría rentables los faroles.</translation>
    </message>
    <message>
        <source>Staying in is free, and a bet would mostly be called by better hands.</source>
        <translation>Seguir es gratis, y una apuesta la igualarían sobre todo manos mejores.</translation>
    </message>
    <message>
        <source>The hand is probably best, and a check lets the others bet into it.</source>
        <translation>La mano es probablemente la mejor, y pasar invita a los demás a apostar.</translation>
    </message>
    <message>
        <source>This hand wins more than its share of pots, so a bigger pot pays.</source>
        <translation>Esta mano gana más botes de los que le tocan, así que conviene un bote mayor.</translation>
    </message>
    <message>
        <source>A raise may win the pot now, and the draw can still help.</source>
        <translation>Subir puede ganar el bote ya, y el cambio aún puede ayudar.</translation>
    </message>
    <message>
        <source>This hand will hardly win a showdown, but a bluff may make the others fold.</source>
        <translation>Esta mano difícilmente ganará al mostrarla, pero un farol puede hacer que los demás se retiren.</translation>
    </message>
    <message>
        <source>A weaker hand may call, and a slightly better one may fold.</source>
        <translation>Una mano peor puede igualar, y una algo mejor puede retirarse.</translation>
    </message>
    <message>
        <source>Keep what you have made, and draw as many as you can to better it.</source>
        <translation>Conserva lo que has ligado y cambia el resto para mejorarlo.</translation>
    </message>
    <message>
        <source>Keeping a spare card hides what you hold.</source>
        <translation>Conservar una carta de más oculta lo que tienes.</translation>
    </message>
    <message>
        <source>One card can complete a straight or a flush.</source>
        <translation>Una carta puede completar una escalera o un color.</translation>
    </message>
    <message>
        <source>Nothing is made yet, and high cards make the best pairs.</source>
        <translation>Aún no hay jugada, y las cartas altas dan las mejores parejas.</translation>
    </message>
    <message>
        <source>No card here is worth keeping.</source>
        <translation>No vale la pena conservar ninguna carta.</translation>
    </message>
    <message>
        <source>The hand is complete, and a draw could only spoil it.</source>
        <translation>La mano está completa, y un cambio solo podría estropearla.</translation>
    </message>
    <message>
        <source>Standing pat makes the others fear a straight or better.</source>
        <translation>Plantarse hace que los demás teman una escalera o algo mejor.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” before the draw loses about %Ln chip(s) on average.</source>
        <translation>
            <numerusform>«%1» antes del cambio pierde de media cerca de %Ln ficha.</numerusform>
            <numerusform>«%1» antes del cambio pierde de media cerca de %Ln fichas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” loses about %Ln chip(s) on average.</source>
        <translation>
            <numerusform>«%1» pierde de media cerca de %Ln ficha.</numerusform>
            <numerusform>«%1» pierde de media cerca de %Ln fichas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” after the draw loses about %Ln chip(s) on average.</source>
        <translation>
            <numerusform>«%1» tras el cambio pierde de media cerca de %Ln ficha.</numerusform>
            <numerusform>«%1» tras el cambio pierde de media cerca de %Ln fichas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TableInterpreter</name>
    <message>
        <source>Cell %1: %2</source>
        <translation>Celda %1: %2</translation>
    </message>
    <message>
        <source>The table is empty.</source>
        <translation>La tabla está vacía.</translation>
    </message>
    <message>
        <source>the table has only one column. Part the cells with commas, semicolons or tabs.</source>
        <translation>la tabla solo tiene una columna. Separa las celdas con comas, puntos y comas o tabuladores.</translation>
    </message>
    <message>
        <source>the table must begin with a row of questions, one for each column.</source>
        <translation>la tabla debe empezar con una fila de preguntas, una por columna.</translation>
    </message>
    <message>
        <source>no thing follows the row of questions.</source>
        <translation>no hay ninguna cosa tras la fila de preguntas.</translation>
    </message>
    <message>
        <source>no column holds a different name for each thing. Add one.</source>
        <translation>ninguna columna tiene un nombre distinto para cada cosa. Añade una.</translation>
    </message>
    <message>
        <source>the questions run down the side. Transpose the table, so that each row is a thing.</source>
        <translation>las preguntas están en una columna. Transpón la tabla para que cada fila sea una cosa.</translation>
    </message>
    <message>
        <source>The names are taken from column %1, though column %2 could hold them too.</source>
        <translation>Los nombres se toman de la columna %1, aunque también podrían estar en la columna %2.</translation>
    </message>
    <message>
        <source>the thing has no name.</source>
        <translation>la cosa no tiene nombre.</translation>
    </message>
    <message>
        <source>“%1” is in row %2 too.</source>
        <translation>«%1» también está en la fila %2.</translation>
    </message>
    <message>
        <source>things times questions may be at most %1. Leave out columns with many values, like this one.</source>
        <translation>cosas por preguntas puede ser como máximo %1. Omite las columnas con muchos valores, como esta.</translation>
    </message>
    <message>
        <source>“%1” is taken for a thing, but has no replies.</source>
        <translation>«%1» se toma por una cosa, pero no tiene datos.</translation>
    </message>
    <message>
        <source>Column %1 is left out, since it only numbers the rows.</source>
        <translation>Se omite la columna %1, porque solo numera las filas.</translation>
    </message>
    <message>
        <source>Column %1 is left out, since it has more than %2 different values.</source>
        <translation>Se omite la columna %1, porque tiene más de %2 valores distintos.</translation>
    </message>
    <message>
        <source>“%1” has no question above it, in cell %2.</source>
        <translation>«%1» no tiene pregunta encima, en la celda %2.</translation>
    </message>
    <message>
        <source>column %1 has the same question.</source>
        <translation>la columna %1 tiene la misma pregunta.</translation>
    </message>
    <message>
        <source>“%1” is neither yes nor no, so the column gives a question for each value.</source>
        <translation>«%1» no es sí ni no, así que la columna da una pregunta por cada valor.</translation>
    </message>
    <message>
        <source>No column tells these apart: %1</source>
        <translation>Ninguna columna distingue entre: %1</translation>
    </message>
    <message>
        <source>Row %1 is skipped, since it does not look like a thing.</source>
        <translation>Se omite la fila %1, porque no parece una cosa.</translation>
    </message>
</context>
<context>
    <name>TableReader</name>
    <message>
        <source>a quotation mark opens a cell, and none closes it.</source>
        <translation>unas comillas abren una celda y ninguna la cierra.</translation>
    </message>
    <message>
        <source>the row is larger than %1, or a quotation mark in it is not closed.</source>
        <translation>la fila ocupa más de %1, o tiene unas comillas sin cerrar.</translation>
    </message>
</context>
<context>
    <name>TableStory</name>
    <message numerus="yes">
        <source>%Ln chip(s) in one hand</source>
        <translation>
            <numerusform>%Ln ficha en una mano</numerusform>
            <numerusform>%Ln fichas en una mano</numerusform>
        </translation>
    </message>
    <message>
        <source>Five-card draw</source>
        <translation>Póquer cerrado</translation>
    </message>
    <message>
        <source>Play a hand, and see how your chips grow.</source>
        <translation>Juega una mano y mira cómo crecen tus fichas.</translation>
    </message>
    <message>
        <source>Chips</source>
        <translation>Fichas</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>Manos</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganadas</translation>
    </message>
    <message>
        <source>Chips won, hand by hand</source>
        <translation>Fichas ganadas, mano a mano</translation>
    </message>
    <message>
        <source>Five-card draw, %1, table of %2</source>
        <translation>Póquer cerrado, %1, mesa de %2</translation>
    </message>
    <message>
        <source>Tournaments</source>
        <translation>Torneos</translation>
    </message>
    <message>
        <source>Up for a win, down for a loss</source>
        <translation>Sube al ganar, baja al perder</translation>
    </message>
</context>
<context>
    <name>TableWords</name>
    <message>
        <source>Expert</source>
        <translation>Experto</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>All in</source>
        <translation>All-in</translation>
    </message>
    <message>
        <source>%1 · won %2</source>
        <translation>%1 · ganó %2</translation>
    </message>
    <message>
        <source>%1 · folded</source>
        <translation>%1 · se retiró</translation>
    </message>
    <message>
        <source>%1 · stood pat</source>
        <translation>%1 · se plantó</translation>
    </message>
    <message numerus="yes">
        <source>%1 · drew %n</source>
        <translation>
            <numerusform>%1 · cambió %n</numerusform>
            <numerusform>%1 · cambió %n</numerusform>
        </translation>
    </message>
    <message>
        <source>You are out of chips</source>
        <translation>No te quedan fichas</translation>
    </message>
    <message>
        <source>You win %1</source>
        <translation>Ganas %1</translation>
    </message>
    <message>
        <source>The pot is split</source>
        <translation>El bote se divide</translation>
    </message>
    <message>
        <source>%1 wins %2</source>
        <translation>%1 gana %2</translation>
    </message>
    <message>
        <source>%1 is drawing</source>
        <translation>%1 cambia cartas</translation>
    </message>
    <message>
        <source>%1 is thinking</source>
        <translation>%1 está pensando</translation>
    </message>
    <message>
        <source>Choose your discards</source>
        <translation>Elige tus descartes</translation>
    </message>
    <message>
        <source>Fold, call or raise</source>
        <translation>Retírate, iguala o sube</translation>
    </message>
    <message>
        <source>Fold or call</source>
        <translation>Retírate o iguala</translation>
    </message>
    <message>
        <source>Check or raise</source>
        <translation>Pasa o sube</translation>
    </message>
    <message>
        <source>Check or bet</source>
        <translation>Pasa o apuesta</translation>
    </message>
    <message>
        <source>Everyone else folded.</source>
        <translation>Nadie más sigue en la mano.</translation>
    </message>
    <message>
        <source>%1, all in</source>
        <translation>%1, all-in</translation>
    </message>
    <message>
        <source>You are dealt %1</source>
        <translation>Recibes %1</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>Retirarse</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Pasar</translation>
    </message>
    <message>
        <source>Call %1, all in</source>
        <translation>Igualar %1, all-in</translation>
    </message>
    <message>
        <source>Call %1</source>
        <translation>Igualar %1</translation>
    </message>
    <message>
        <source>All in to %1</source>
        <translation>All-in a %1</translation>
    </message>
    <message>
        <source>Bet %1</source>
        <translation>Apostar %1</translation>
    </message>
    <message>
        <source>Raise to %1</source>
        <translation>Subir a %1</translation>
    </message>
    <message>
        <source>Stand pat</source>
        <translation>Plantarse</translation>
    </message>
    <message numerus="yes">
        <source>Draw %n</source>
        <translation>
            <numerusform>Cambiar %n</numerusform>
            <numerusform>Cambiar %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Discard %1</source>
        <translation>Descartar %1</translation>
    </message>
    <message>
        <source>You post a blind of %1</source>
        <translation>Pones una ciega de %1</translation>
    </message>
    <message>
        <source>%1 posts a blind of %2</source>
        <translation>%1 pone una ciega de %2</translation>
    </message>
    <message>
        <source>You fold</source>
        <translation>Te retiras</translation>
    </message>
    <message>
        <source>%1 folds</source>
        <translation>%1 se retira</translation>
    </message>
    <message>
        <source>You check</source>
        <translation>Pasas</translation>
    </message>
    <message>
        <source>%1 checks</source>
        <translation>%1 pasa</translation>
    </message>
    <message>
        <source>You call %1</source>
        <translation>Igualas %1</translation>
    </message>
    <message>
        <source>%1 calls %2</source>
        <translation>%1 iguala %2</translation>
    </message>
    <message>
        <source>You bet %1</source>
        <translation>Apuestas %1</translation>
    </message>
    <message>
        <source>%1 bets %2</source>
        <translation>%1 apuesta %2</translation>
    </message>
    <message>
        <source>You raise to %1</source>
        <translation>Subes a %1</translation>
    </message>
    <message>
        <source>%1 raises to %2</source>
        <translation>%1 sube a %2</translation>
    </message>
    <message>
        <source>You stand pat</source>
        <translation>Te plantas</translation>
    </message>
    <message>
        <source>%1 stands pat</source>
        <translation>%1 se planta</translation>
    </message>
    <message numerus="yes">
        <source>You draw %n: %1</source>
        <translation>
            <numerusform>Cambias %n: %1</numerusform>
            <numerusform>Cambias %n: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 draws %n</source>
        <translation>
            <numerusform>%1 cambia %n</numerusform>
            <numerusform>%1 cambia %n</numerusform>
        </translation>
    </message>
    <message>
        <source>The deck runs out, and the discards are shuffled</source>
        <translation>Se acaban las cartas y se barajan los descartes</translation>
    </message>
    <message>
        <source>You take back %1</source>
        <translation>Recuperas %1</translation>
    </message>
    <message>
        <source>%1 takes back %2</source>
        <translation>%1 recupera %2</translation>
    </message>
    <message>
        <source>You show %1</source>
        <translation>Muestras %1</translation>
    </message>
    <message>
        <source>%1 shows %2</source>
        <translation>%1 muestra %2</translation>
    </message>
    <message>
        <source>You win %1 from the main pot</source>
        <translation>Ganas %1 del bote principal</translation>
    </message>
    <message>
        <source>%1 wins %2 from the main pot</source>
        <translation>%1 gana %2 del bote principal</translation>
    </message>
    <message>
        <source>You win %1 from side pot %2</source>
        <translation>Ganas %1 del bote secundario %2</translation>
    </message>
    <message>
        <source>%1 wins %2 from side pot %3</source>
        <translation>%1 gana %2 del bote secundario %3</translation>
    </message>
    <message>
        <source>Equal hands split the pot.</source>
        <translation>Con manos iguales, el bote se divide.</translation>
    </message>
    <message>
        <source>A pair beats %1.</source>
        <translation>Una pareja gana a %1.</translation>
    </message>
    <message>
        <source>Two pair beats %1.</source>
        <translation>Una doble pareja gana a %1.</translation>
    </message>
    <message>
        <source>Three of a kind beats %1.</source>
        <translation>Un trío gana a %1.</translation>
    </message>
    <message>
        <source>A straight beats %1.</source>
        <translation>Una escalera gana a %1.</translation>
    </message>
    <message>
        <source>A flush beats %1.</source>
        <translation>Un color gana a %1.</translation>
    </message>
    <message>
        <source>A full house beats %1.</source>
        <translation>Un full gana a %1.</translation>
    </message>
    <message>
        <source>Four of a kind beats %1.</source>
        <translation>Un póquer gana a %1.</translation>
    </message>
    <message>
        <source>A straight flush beats %1.</source>
        <translation>Una escalera de color gana a %1.</translation>
    </message>
    <message>
        <source>A royal flush beats %1.</source>
        <translation>Una escalera real gana a %1.</translation>
    </message>
    <message>
        <source>a high card</source>
        <translation>una carta alta</translation>
    </message>
    <message>
        <source>a pair</source>
        <translation>una pareja</translation>
    </message>
    <message>
        <source>two pair</source>
        <translation>una doble pareja</translation>
    </message>
    <message>
        <source>three of a kind</source>
        <translation>un trío</translation>
    </message>
    <message>
        <source>a straight</source>
        <translation>una escalera</translation>
    </message>
    <message>
        <source>a flush</source>
        <translation>un color</translation>
    </message>
    <message>
        <source>a full house</source>
        <translation>un full</translation>
    </message>
    <message>
        <source>four of a kind</source>
        <translation>un póquer</translation>
    </message>
    <message>
        <source>a straight flush</source>
        <translation>una escalera de color</translation>
    </message>
    <message>
        <source>The higher rank wins: %1 beat %2.</source>
        <translation>Gana el valor más alto: %1 contra %2.</translation>
    </message>
    <message>
        <source>The second pair decides: %1 beat %2.</source>
        <translation>Decide la segunda pareja: %1 contra %2.</translation>
    </message>
    <message>
        <source>The kicker decides: %1 beats %2.</source>
        <translation>Decide la carta de desempate: %1 contra %2.</translation>
    </message>
    <message>
        <source>The highest card decides: %1 beats %2.</source>
        <translation>Decide la carta más alta: %1 contra %2.</translation>
    </message>
    <message>
        <source>The next highest card decides: %1 beats %2.</source>
        <translation>Decide la siguiente carta más alta: %1 contra %2.</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>1st place</source>
        <translation>1.er puesto</translation>
    </message>
    <message>
        <source>2nd place</source>
        <translation>2.º puesto</translation>
    </message>
    <message>
        <source>3rd place</source>
        <translation>3.er puesto</translation>
    </message>
    <message>
        <source>4th place</source>
        <translation>4.º puesto</translation>
    </message>
    <message>
        <source>5th place</source>
        <translation>5.º puesto</translation>
    </message>
    <message>
        <source>6th place</source>
        <translation>6.º puesto</translation>
    </message>
    <message>
        <source>%1 · beaten</source>
        <translation>%1 · pierde</translation>
    </message>
    <message>
        <source>You win the tournament!</source>
        <translation>¡Ganas el torneo!</translation>
    </message>
    <message>
        <source>You finish in %1</source>
        <translation>Terminas en %1</translation>
    </message>
    <message>
        <source>limit %1/%2</source>
        <translation>límite %1/%2</translation>
    </message>
    <message>
        <source>%1 · %2 · hand %3</source>
        <translation>%1 · %2 · mano %3</translation>
    </message>
    <message numerus="yes">
        <source>%1 · blinds rise in %n hand(s)</source>
        <translation>
            <numerusform>%1 · sube en %n mano</numerusform>
            <numerusform>%1 · sube en %n manos</numerusform>
        </translation>
    </message>
    <message>
        <source>The tournament begins. The last player with chips wins.</source>
        <translation>Empieza el torneo. Gana el último que tenga fichas.</translation>
    </message>
    <message>
        <source>The blinds rise to %1 and %2</source>
        <translation>Las ciegas suben a %1 y %2</translation>
    </message>
    <message>
        <source>You are out</source>
        <translation>Quedas fuera</translation>
    </message>
    <message>
        <source>%1 is out</source>
        <translation>%1 queda fuera</translation>
    </message>
    <message>
        <source>You are beaten, and do not show</source>
        <translation>Pierdes y no muestras</translation>
    </message>
    <message>
        <source>%1 is beaten, and does not show</source>
        <translation>%1 pierde y no muestra</translation>
    </message>
    <message>
        <source>Nobody could beat the hand that was shown.</source>
        <translation>Nadie supera la mano mostrada.</translation>
    </message>
</context>
<context>
    <name>Tally</name>
    <message>
        <source>&quot;%1&quot; may be a fraction or thousands. Write a count without a point or a comma.</source>
        <translation>«%1» puede ser un decimal o millares. Escribe el número sin punto ni coma.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation>«%1» no es un número.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is negative, and a count cannot be.</source>
        <translation>«%1» es negativo, y un recuento no puede serlo.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number, as a count must be.</source>
        <translation>«%1» no es un entero, y un recuento debe serlo.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is more than the limit of %2.</source>
        <translation>«%1» supera el límite de %2.</translation>
    </message>
</context>
<context>
    <name>TallyReader</name>
    <message>
        <source>&quot;%1&quot; is there twice.</source>
        <translation>«%1» aparece dos veces.</translation>
    </message>
    <message>
        <source>The table holds no counts.</source>
        <translation>La tabla no contiene recuentos.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The table has more than %1 cells.</source>
        <translation>La tabla tiene más de %1 celdas.</translation>
    </message>
    <message>
        <source>The table names no kind of hand. Put names such as &quot;pair&quot; and &quot;flush&quot; along its top or its side, and each group&apos;s counts beside them.</source>
        <translation>La tabla no nombra ningún tipo de mano. Pon nombres como «Pareja» y «Color» arriba o a un lado, y junto a ellos los recuentos de cada grupo.</translation>
    </message>
    <message>
        <source>%1 cannot be dealt from this deck.</source>
        <translation>%1 no puede salir de esta baraja.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a kind of hand. Use names such as &quot;high card&quot;, &quot;two pair&quot; and &quot;full house&quot;.</source>
        <translation>«%1» no es un tipo de mano. Usa nombres como «Carta alta», «Doble pareja» y «Full».</translation>
    </message>
    <message>
        <source>This count has no kind of hand beside it.</source>
        <translation>Este recuento no tiene un tipo de mano al lado.</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>Línea %1, columna %2: %3</translation>
    </message>
</context>
<context>
    <name>TextFile</name>
    <message>
        <source>it is a folder</source>
        <translation>es una carpeta</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>No se puede leer %1: %2.</translation>
    </message>
    <message>
        <source>Cannot read %1: it is larger than %2.</source>
        <translation>No se puede leer %1: ocupa más de %2.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
    <message>
        <source>the text is not valid %1. Save the file as UTF-8.</source>
        <translation>el texto no es %1 válido. Guarda el archivo como UTF-8.</translation>
    </message>
</context>
<context>
    <name>TidyDialogs</name>
    <message>
        <source>The other places go, each with the question above it. Whoever replies their way to one of those gets another guess.</source>
        <translation>Los demás lugares desaparecen, cada uno con la pregunta de encima. Quien llegaba a uno de ellos recibirá otra suposición.</translation>
    </message>
    <message>
        <source>Keep one of each answer</source>
        <translation>Conservar cada respuesta una sola vez</translation>
    </message>
    <message>
        <source>Each answer stays where the fewest questions lead to it.</source>
        <translation>Cada respuesta se queda donde se llega a ella con menos preguntas.</translation>
    </message>
    <message>
        <source>Keep one “%1”</source>
        <translation>Conservar «%1» una sola vez</translation>
    </message>
    <message>
        <source>A question that was already answered goes, and with it the side that only the opposite reply leads to. To save an answer from there, move it first.</source>
        <translation>Una pregunta ya contestada desaparece, y con ella el lado al que solo se llega contestando lo contrario. Para salvar una respuesta de allí, muévela antes.</translation>
    </message>
    <message>
        <source>Drop the repeated questions</source>
        <translation>Quitar las preguntas repetidas</translation>
    </message>
    <message>
        <source>Drop “%1”</source>
        <translation>Quitar «%1»</translation>
    </message>
    <message>
        <source>Delete these</source>
        <translation>Eliminarlas</translation>
    </message>
    <message numerus="yes">
        <source>%Ln answer(s) would go.</source>
        <translation>
            <numerusform>Desaparecería %Ln respuesta.</numerusform>
            <numerusform>Desaparecerían %Ln respuestas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each is still in the tree at another place.</source>
        <translation>Cada una sigue en otro lugar del árbol.</translation>
    </message>
    <message numerus="yes">
        <source>For %Ln of them, no other place is left.</source>
        <translation>
            <numerusform>%Ln de ellas no queda en ningún otro lugar.</numerusform>
            <numerusform>%Ln de ellas no quedan en ningún otro lugar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rebuild shallower</source>
        <translation>Reconstruir con menos niveles</translation>
    </message>
    <message>
        <source>Rebuild</source>
        <translation>Reconstruir</translation>
    </message>
    <message>
        <source>The questions under “%1” are put in a better order, and every answer stays. A question can only move up over answers whose reply to it is known.</source>
        <translation>Las preguntas bajo «%1» se ordenan mejor y todas las respuestas se conservan. Una pregunta solo puede subir por encima de respuestas cuyo sí o no se conoce.</translation>
    </message>
    <message>
        <source>Fill in the row of a question that halves the answers: click a “?”, or press Y or N.</source>
        <translation>Completa la fila de una pregunta que divida las respuestas por la mitad: haz clic en un «?» o presiona S o N.</translation>
    </message>
    <message>
        <source>Here the replies come from answers that stand at several places. In a branch of up to %1 answers you can add your own.</source>
        <translation>Aquí eso se deduce de las respuestas que están en varios lugares. En una rama de hasta %1 respuestas puedes completarlo tú.</translation>
    </message>
    <message>
        <source>The known replies give no better order. Questions on average: %1.</source>
        <translation>Lo que se sabe no da un orden mejor. Preguntas en promedio: %1.</translation>
    </message>
    <message>
        <source>Questions on average: %1 → %2. At most: %3 → %4.</source>
        <translation>Preguntas en promedio: %1 → %2. Como máximo: %3 → %4.</translation>
    </message>
    <message>
        <source>Find and replace</source>
        <translation>Buscar y reemplazar</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>Reemplazar todo</translation>
    </message>
    <message>
        <source>&amp;Match case</source>
        <translation>Distinguir &amp;mayúsculas</translation>
    </message>
    <message>
        <source>&amp;Whole words</source>
        <translation>&amp;Palabras completas</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>&amp;Buscar</translation>
    </message>
    <message>
        <source>&amp;Replace with</source>
        <translation>&amp;Reemplazar por</translation>
    </message>
    <message>
        <source>Type what to find. Each change is shown here first.</source>
        <translation>Escribe lo que buscas. Cada cambio se muestra antes aquí.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln text(s) would change.</source>
        <translation>
            <numerusform>Cambiaría %Ln texto.</numerusform>
            <numerusform>Cambiarían %Ln textos.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TreeFile</name>
    <message>
        <source>Cannot save %1: a tree past 256 MiB or 5 million nodes could not be read again.</source>
        <translation>No se puede guardar %1: un árbol de más de 256 MiB o de más de 5 millones de nodos no se podría volver a leer.</translation>
    </message>
    <message>
        <source>Cannot save %1: another program is saving it.</source>
        <translation>No se puede guardar %1: otro programa lo está guardando.</translation>
    </message>
    <message>
        <source>%1 was changed by another program, so it was not overwritten.</source>
        <translation>Otro programa modificó %1, así que no se sobrescribió.</translation>
    </message>
    <message>
        <source>The old file is kept as %1.</source>
        <translation>El archivo anterior se conserva como %1.</translation>
    </message>
    <message>
        <source>%1 is in another form, so it was not overwritten.</source>
        <translation>%1 tiene otro formato, así que no se ha sobrescrito.</translation>
    </message>
</context>
<context>
    <name>TreeFormat</name>
    <message>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
    <message>
        <source>the tree ends early: the question &quot;%1&quot; has nothing on its yes side.</source>
        <translation>el árbol está incompleto: la pregunta «%1» no tiene nada en el lado del sí.</translation>
    </message>
    <message>
        <source>the tree ends early: the question &quot;%1&quot; has nothing on its no side.</source>
        <translation>el árbol está incompleto: la pregunta «%1» no tiene nada en el lado del no.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no Q: or A: tag.</source>
        <translation>«%1» no lleva la etiqueta Q: ni A:.</translation>
    </message>
    <message>
        <source>a node follows after the tree is complete.</source>
        <translation>hay otro nodo cuando el árbol ya está completo.</translation>
    </message>
    <message>
        <source>the tree has more than 5 million nodes.</source>
        <translation>el árbol tiene más de 5 millones de nodos.</translation>
    </message>
    <message>
        <source>the tag has no text after it.</source>
        <translation>no hay texto después de la etiqueta.</translation>
    </message>
    <message>
        <source>Reading was cancelled.</source>
        <translation>Se canceló la lectura.</translation>
    </message>
    <message>
        <source>the file is empty.</source>
        <translation>el archivo está vacío.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no Q: or A: tag, nor has any other line.</source>
        <translation>«%1» no lleva la etiqueta Q: ni A:, y ninguna otra línea tampoco.</translation>
    </message>
    <message>
        <source>Line %1 was skipped as a title: &quot;%2&quot;.</source>
        <translation>La línea %1 se tomó como título y se omitió: «%2».</translation>
    </message>
    <message>
        <source>Lines %1 to %2 were skipped as a title: &quot;%3&quot;.</source>
        <translation>Las líneas %1 a %2 se tomaron como título y se omitieron: «%3».</translation>
    </message>
    <message>
        <source>(missing answer)</source>
        <translation>(falta la respuesta)</translation>
    </message>
    <message>
        <source>&quot;%1&quot; gets &quot;%2&quot; on its empty yes side.</source>
        <translation>«%1» recibe «%2» en el lado del sí, que estaba vacío.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; gets &quot;%2&quot; on its empty no side.</source>
        <translation>«%1» recibe «%2» en el lado del no, que estaba vacío.</translation>
    </message>
    <message>
        <source>the file nests deeper than %1 can be read.</source>
        <translation>el archivo tiene más niveles de los que se pueden leer en %1.</translation>
    </message>
    <message>
        <source>this is not valid %1 (%2).</source>
        <translation>esto no es %1 válido (%2).</translation>
    </message>
    <message>
        <source>(missing question)</source>
        <translation>(falta la pregunta)</translation>
    </message>
    <message>
        <source>the tag has no text, and gets &quot;%1&quot;.</source>
        <translation>la etiqueta no tiene texto y recibe «%1».</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no Q: or A: tag, and becomes a question.</source>
        <translation>«%1» no lleva la etiqueta Q: ni A: y pasa a ser una pregunta.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no Q: or A: tag, and becomes an answer.</source>
        <translation>«%1» no lleva la etiqueta Q: ni A: y pasa a ser una respuesta.</translation>
    </message>
    <message>
        <source>the answer &quot;%1&quot; becomes a question.</source>
        <translation>la respuesta «%1» pasa a ser una pregunta.</translation>
    </message>
    <message>
        <source>the question &quot;%1&quot; becomes an answer.</source>
        <translation>la pregunta «%1» pasa a ser una respuesta.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is put above &quot;%2&quot;, to join it to what follows.</source>
        <translation>«%1» se coloca sobre «%2» para unirlo con lo que sigue.</translation>
    </message>
    <message>
        <source>a node has no text.</source>
        <translation>un nodo no tiene texto.</translation>
    </message>
    <message>
        <source>a node has more than one text: &quot;%1&quot; and &quot;%2&quot;.</source>
        <translation>un nodo tiene más de un texto: «%1» y «%2».</translation>
    </message>
    <message>
        <source>the question &quot;%1&quot; has more than two sides.</source>
        <translation>la pregunta «%1» tiene más de dos lados.</translation>
    </message>
    <message>
        <source>the question &quot;%1&quot; has the same side twice.</source>
        <translation>la pregunta «%1» tiene dos veces el mismo lado.</translation>
    </message>
    <message>
        <source>the question &quot;%1&quot; has nothing on its yes side.</source>
        <translation>la pregunta «%1» no tiene nada en el lado del sí.</translation>
    </message>
    <message>
        <source>the question &quot;%1&quot; has nothing on its no side.</source>
        <translation>la pregunta «%1» no tiene nada en el lado del no.</translation>
    </message>
    <message>
        <source>no question has two lines indented below it.</source>
        <translation>ninguna pregunta tiene debajo dos líneas con sangría.</translation>
    </message>
    <message>
        <source>a node refers to another (*). Write it out instead.</source>
        <translation>un nodo remite a otro (*). Escríbelo completo.</translation>
    </message>
    <message>
        <source>a key is not a text.</source>
        <translation>una clave no es un texto.</translation>
    </message>
    <message>
        <source>A tree can be lines tagged Q: and A:, JSON, YAML, XML, an indented outline, or bare lines whose questions end in &quot;?&quot;.</source>
        <translation>Un árbol puede ser líneas con Q: y A:, JSON, YAML, XML, un esquema con sangría o líneas sueltas cuyas preguntas terminan en «?».</translation>
    </message>
    <message>
        <source>this is a table. A tree has to be built from it first.</source>
        <translation>esto es una tabla. Primero hay que construir un árbol con ella.</translation>
    </message>
    <message>
        <source>the file is not text. Save it as plain text, in UTF-8.</source>
        <translation>el archivo no es de texto. Guárdalo como texto sin formato, en UTF-8.</translation>
    </message>
</context>
<context>
    <name>TreeKey</name>
    <message>
        <source>go to %1</source>
        <translation>ir a %1</translation>
    </message>
    <message>
        <source>%1 Yes</source>
        <translation>%1 Sí</translation>
    </message>
    <message>
        <source>%1 No</source>
        <translation>%1 No</translation>
    </message>
    <message>
        <source>Otherwise</source>
        <translation>Si no</translation>
    </message>
</context>
<context>
    <name>TreeMerge</name>
    <message>
        <source>The merged tree would have more than 5 million nodes.</source>
        <translation>El árbol combinado tendría más de 5 millones de nodos.</translation>
    </message>
</context>
<context>
    <name>VideoPoker</name>
    <message>
        <source>%1 is played without a joker.</source>
        <translation>%1 se juega sin la carta Joker.</translation>
    </message>
</context>
<context>
    <name>WorldGame</name>
    <message>
        <source>A name can have at most %1 letters.</source>
        <translation>Un nombre puede tener como máximo %1 caracteres.</translation>
    </message>
    <message>
        <source>A name needs a letter or a digit.</source>
        <translation>Un nombre necesita una letra o una cifra.</translation>
    </message>
</context>
<context>
    <name>parlor::AdvisorCardsModel</name>
    <message>
        <source>No card yet</source>
        <translation>Aún sin carta</translation>
    </message>
</context>
<context>
    <name>parlor::AdvisorPage</name>
    <message>
        <source>&amp;Practice</source>
        <translation>&amp;Práctica</translation>
    </message>
    <message>
        <source>Your hand; ticked cards are held</source>
        <translation>Tu mano; las cartas marcadas se conservan</translation>
    </message>
    <message>
        <source>Type a hand</source>
        <translation>Escribe una mano</translation>
    </message>
    <message>
        <source>&amp;Type a hand</source>
        <translation>Escribir una &amp;mano</translation>
    </message>
    <message>
        <source>&amp;Deal</source>
        <translation>&amp;Repartir</translation>
    </message>
    <message>
        <source>&amp;Check</source>
        <translation>&amp;Comprobar</translation>
    </message>
    <message>
        <source>&amp;Next hand</source>
        <translation>&amp;Otra mano</translation>
    </message>
    <message>
        <source>Which cards would you hold?</source>
        <translation>¿Qué cartas conservas?</translation>
    </message>
    <message>
        <source>1–5 hold a card, Enter checks</source>
        <translation>1–5 conservan, Intro comprueba</translation>
    </message>
    <message numerus="yes">
        <source>Pick %n more card(s)</source>
        <translation>
            <numerusform>Elige %n carta más</numerusform>
            <numerusform>Elige %n cartas más</numerusform>
        </translation>
    </message>
    <message>
        <source>Click cards in the deck, or type them like AS 10h</source>
        <translation>Haz clic en las cartas o escríbelas así: AS 10h</translation>
    </message>
    <message>
        <source>Draw five new cards</source>
        <translation>Cambia las cinco cartas</translation>
    </message>
    <message>
        <source>Hold all five</source>
        <translation>Conserva las cinco</translation>
    </message>
    <message>
        <source>Hold %1</source>
        <translation>Conserva %1</translation>
    </message>
    <message>
        <source>Pays %1 · 1–5 hold, Enter deals</source>
        <translation>Paga %1 · 1–5 conservan, Intro reparte</translation>
    </message>
    <message>
        <source>That is the best hold</source>
        <translation>Es la mejor opción</translation>
    </message>
    <message>
        <source>There is a better hold</source>
        <translation>Hay una opción mejor</translation>
    </message>
    <message>
        <source>Enter deals the next hand</source>
        <translation>Intro reparte otra mano</translation>
    </message>
    <message>
        <source>Discard %1</source>
        <translation>Descartar %1</translation>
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
        <translation>En el videopóquer recibes cinco cartas, conservas las que quieras y cambias las demás una sola vez. La mano final cobra el mayor pago que le corresponda. En Deuces Wild y Joker Poker, un dos o el Joker sustituye a cualquier carta.

Elige cinco cartas de la baraja, escríbelas (`AS 10h Qd 4c Joker`: s picas, h corazones, d diamantes, c tréboles) o reparte. Una sexta carta sustituye a la que tiene borde. Parlor cuenta todos los cambios posibles para cada una de las 32 opciones y dice por qué una es la mejor. El **pago esperado** es lo que devuelve una opción en promedio, con una apuesta de 1.

Haz clic en el nombre del juego para elegir otro de los siete, o en un pago para cambiarlo. El mismo menú muestra de dónde sale el **retorno**, adónde es probable que vaya el saldo y una **tarjeta de estrategia** para imprimir.

En **Práctica**, el consejo se oculta hasta que eliges. Reparte cualquier mano, decisiones ajustadas o manos como tus errores. Tras diez manos, o cuando pares, puedes repetir cada error. En Resultados queda lo que cuestan.

| Tecla | Acción |
|---|---|
| 1 a 5 | Conservar una carta o dejarla |
| Flechas, Espacio | Moverse por las cartas; conservar o elegir una |
| Intro, F5 | Repartir; en la práctica, comprobar tu opción |
| Control+T | Escribir una mano |
| Control+R | Activar o desactivar la práctica |
| Control+I | Retorno y saldo |
| Control+K | Tarjeta de estrategia |
| Control+C | Copiar las opciones para una hoja de cálculo |
</translation>
    </message>
    <message>
        <source>R&amp;eview</source>
        <translation>&amp;Repaso</translation>
    </message>
    <message>
        <source>Enter shows the review</source>
        <translation>Intro muestra el repaso</translation>
    </message>
    <message>
        <source>&amp;Done</source>
        <translation>&amp;Listo</translation>
    </message>
    <message numerus="yes">
        <source>Best hold in %1 of %n hand(s)</source>
        <translation>
            <numerusform>Mejor opción en %1 de %n mano</numerusform>
            <numerusform>Mejor opción en %1 de %n manos</numerusform>
        </translation>
    </message>
    <message>
        <source>Enter tries a hand again, Ctrl+R begins a new round</source>
        <translation>Intro repite una mano, Control+R inicia otra ronda</translation>
    </message>
    <message>
        <source>Enter begins a new round</source>
        <translation>Intro inicia otra ronda</translation>
    </message>
</context>
<context>
    <name>parlor::BackgroundJob</name>
    <message>
        <source>There is not enough memory for this. Close other programs, and try again.</source>
        <translation>No hay memoria suficiente para esto. Cierra otros programas y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>Parlor could not finish this: %1.</source>
        <translation>Parlor no ha podido terminar esto: %1.</translation>
    </message>
    <message>
        <source>Parlor could not finish this.</source>
        <translation>Parlor no ha podido terminar esto.</translation>
    </message>
</context>
<context>
    <name>parlor::BalanceModel</name>
    <message>
        <source>The start</source>
        <translation>El inicio</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Jugada %1</translation>
    </message>
</context>
<context>
    <name>parlor::BalancePanel</name>
    <message>
        <source>Who is winning after each move; red is up and yellow is down</source>
        <translation>Quién va ganando tras cada jugada; el rojo arriba y el amarillo abajo</translation>
    </message>
    <message>
        <source>Who was winning</source>
        <translation>Quién iba ganando</translation>
    </message>
    <message>
        <source>Who is winning</source>
        <translation>Quién va ganando</translation>
    </message>
    <message>
        <source>estimate</source>
        <translation>estimación</translation>
    </message>
    <message>
        <source>The graph begins with the first move.</source>
        <translation>El gráfico empieza con la primera jugada.</translation>
    </message>
    <message>
        <source>Shown after the game, or now with Analysis.</source>
        <translation>Se muestra al terminar, o ahora con Análisis.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Red&apos;s lead</source>
        <translation>Ventaja de las rojas</translation>
    </message>
    <message>
        <source>even</source>
        <translation>igualado</translation>
    </message>
    <message>
        <source>mistake</source>
        <translation>error</translation>
    </message>
</context>
<context>
    <name>parlor::BestBanner</name>
    <message>
        <source>A new best!</source>
        <translation>¡Nuevo récord!</translation>
    </message>
    <message>
        <source>A new best for %1!</source>
        <translation>¡Nuevo récord de %1!</translation>
    </message>
</context>
<context>
    <name>parlor::BestsTable</name>
    <message>
        <source>Personal bests</source>
        <translation>Récords personales</translation>
    </message>
</context>
<context>
    <name>parlor::BoardModel</name>
    <message>
        <source>Drop in column %1</source>
        <translation>Soltar en columna %1</translation>
    </message>
    <message>
        <source>Pop column %1</source>
        <translation>Sacar de columna %1</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>Girar a la izq.</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>Girar a la der.</translation>
    </message>
    <message>
        <source>Claim a draw</source>
        <translation>Pedir empate</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Pasar</translation>
    </message>
    <message>
        <source>Column %1, row %2: empty</source>
        <translation>Columna %1, fila %2: vacía</translation>
    </message>
    <message>
        <source>Column %1, row %2: red, in the winning line</source>
        <translation>Columna %1, fila %2: ficha roja, en la línea ganadora</translation>
    </message>
    <message>
        <source>Column %1, row %2: yellow, in the winning line</source>
        <translation>Columna %1, fila %2: ficha amarilla, en la línea ganadora</translation>
    </message>
    <message>
        <source>Column %1, row %2: red</source>
        <translation>Columna %1, fila %2: ficha roja</translation>
    </message>
    <message>
        <source>Column %1, row %2: yellow</source>
        <translation>Columna %1, fila %2: ficha amarilla</translation>
    </message>
    <message>
        <source>a good move</source>
        <translation>una buena jugada</translation>
    </message>
    <message>
        <source>the mistake</source>
        <translation>el error</translation>
    </message>
    <message>
        <source>red would win here</source>
        <translation>rojo ganaría aquí</translation>
    </message>
    <message>
        <source>yellow would win here</source>
        <translation>amarillo ganaría aquí</translation>
    </message>
    <message>
        <source>red plays here next</source>
        <translation>rojo juega aquí después</translation>
    </message>
    <message>
        <source>yellow plays here next</source>
        <translation>amarillo juega aquí después</translation>
    </message>
    <message>
        <source>worth a look</source>
        <translation>merece un vistazo</translation>
    </message>
</context>
<context>
    <name>parlor::BoardPlayersPanel</name>
    <message>
        <source>%1 W · %2 L · %3 T</source>
        <extracomment>Wins, losses and ties.</extracomment>
        <translation>%1 G · %2 P · %3 E</translation>
    </message>
    <message>
        <source>Streak %1, best %2</source>
        <translation>Racha %1, mejor %2</translation>
    </message>
    <message>
        <source>Kept discs: %1 of %2</source>
        <translation>Reunidas: %1 de %2</translation>
    </message>
    <message>
        <source>Rung %1 · %2</source>
        <translation>Peldaño %1 · %2</translation>
    </message>
</context>
<context>
    <name>parlor::BoardView</name>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
</context>
<context>
    <name>parlor::Breadcrumbs</name>
    <message>
        <source>Path</source>
        <translation>Ruta</translation>
    </message>
    <message>
        <source>%1 yes</source>
        <translation>%1 sí</translation>
    </message>
    <message>
        <source>%1 no</source>
        <translation>%1 no</translation>
    </message>
    <message numerus="yes">
        <source>Top (%Ln more)</source>
        <translation>
            <numerusform>Raíz (%Ln más)</numerusform>
            <numerusform>Raíz (%Ln más)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlor::CardPainter</name>
    <message>
        <source>Four-&amp;colour cards</source>
        <translation>&amp;Cartas de cuatro colores</translation>
    </message>
</context>
<context>
    <name>parlor::ChangePreview</name>
    <message>
        <source>What would change</source>
        <translation>Lo que cambiaría</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Calculando…</translation>
    </message>
</context>
<context>
    <name>parlor::ChartMenu</name>
    <message>
        <source>Show &amp;full screen</source>
        <translation>Mostrar a pantalla c&amp;ompleta</translation>
    </message>
    <message>
        <source>&amp;Copy as picture</source>
        <translation>&amp;Copiar como imagen</translation>
    </message>
    <message>
        <source>The chart is on the clipboard.</source>
        <translation>El gráfico está en el portapapeles.</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimir…</translation>
    </message>
    <message>
        <source>&amp;Save as picture…</source>
        <translation>&amp;Guardar como imagen…</translation>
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
        <translation>Las flechas muestran los valores · Esc vuelve</translation>
    </message>
</context>
<context>
    <name>parlor::ChartView</name>
    <message>
        <source>Show, copy, print or save the chart</source>
        <translation>Mostrar, copiar, imprimir o guardar el gráfico</translation>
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
        <translation>Revisión</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Hallazgos</translation>
    </message>
    <message>
        <source>Questions that were already asked on the way to them</source>
        <translation>Preguntas que ya se hicieron en el camino hasta ellas</translation>
    </message>
    <message>
        <source>Answers that take more than 20 questions to reach</source>
        <translation>Respuestas a las que se llega con más de 20 preguntas</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Revisando…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln repeated answer(s)</source>
        <translation>
            <numerusform>%Ln respuesta repetida</numerusform>
            <numerusform>%Ln respuestas repetidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln repeated question(s)</source>
        <translation>
            <numerusform>%Ln pregunta repetida</numerusform>
            <numerusform>%Ln preguntas repetidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln answer(s) too deep</source>
        <translation>
            <numerusform>%Ln respuesta demasiado profunda</numerusform>
            <numerusform>%Ln respuestas demasiado profundas</numerusform>
        </translation>
    </message>
    <message>
        <source>Mend all…</source>
        <translation>Arreglar todo…</translation>
    </message>
    <message>
        <source>Keep this one…</source>
        <translation>Conservar esta…</translation>
    </message>
    <message>
        <source>Drop this one…</source>
        <translation>Quitar esta…</translation>
    </message>
    <message>
        <source>Rebuild here…</source>
        <translation>Reconstruir aquí…</translation>
    </message>
    <message>
        <source>No repeats, nothing too deep.</source>
        <translation>Sin repeticiones ni ramas hondas.</translation>
    </message>
</context>
<context>
    <name>parlor::ClassTab</name>
    <message>
        <source>Open tallies…</source>
        <translation>Abrir recuentos…</translation>
    </message>
    <message>
        <source>Save tallies as CSV…</source>
        <translation>Guardar los recuentos como CSV…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Rename group…</source>
        <translation>Cambiar el nombre del grupo…</translation>
    </message>
    <message>
        <source>Remove group…</source>
        <translation>Quitar el grupo…</translation>
    </message>
    <message>
        <source>Remove all groups…</source>
        <translation>Quitar todos los grupos…</translation>
    </message>
    <message>
        <source>These groups are there already.</source>
        <translation>Estos grupos ya están.</translation>
    </message>
    <message numerus="yes">
        <source>Added %n group(s).</source>
        <translation>
            <numerusform>Se añadió %n grupo.</numerusform>
            <numerusform>Se añadieron %n grupos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Type each group&apos;s counts, or paste them</source>
        <translation>Escribe o pega los recuentos de cada grupo</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt);;All files (*)</source>
        <translation>Tablas (*.csv *.tsv *.txt);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Our class</source>
        <translation>Nuestra clase</translation>
    </message>
    <message>
        <source>Share of hands</source>
        <translation>Frecuencia</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>Remove every group&apos;s tally?</source>
        <translation>¿Quitar los recuentos de todos los grupos?</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Quitar</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Archivos CSV (*.csv)</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Se guardó %1.</translation>
    </message>
    <message>
        <source>The group&apos;s name</source>
        <translation>Nombre del grupo</translation>
    </message>
    <message>
        <source>Remove the tally of %1?</source>
        <translation>¿Quitar el recuento de %1?</translation>
    </message>
    <message>
        <source>%1, group by group</source>
        <translation>%1, por grupo</translation>
    </message>
    <message numerus="yes">
        <source>%1 from %n group(s)</source>
        <translation>
            <numerusform>%1 de %n grupo</numerusform>
            <numerusform>%1 de %n grupos</numerusform>
        </translation>
    </message>
    <message>
        <source>Shuffle real cards, deal hands, and count each kind. Each group has a column.</source>
        <translation>Mezcla cartas de verdad, reparte manos y cuenta cada tipo. Cada grupo tiene una columna.</translation>
    </message>
</context>
<context>
    <name>parlor::ClassTallies</name>
    <message>
        <source>The sheet holds at most %1 groups.</source>
        <translation>La tabla admite como máximo %1 grupos.</translation>
    </message>
    <message>
        <source>These numbers do not fit from this cell on. Paste them higher up, or copy them with the names of the hands.</source>
        <translation>Estos números no caben a partir de esta celda. Pégalos más arriba, o cópialos con los nombres de las manos.</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <extracomment>A group&apos;s name, a kind of hand, and what is wrong with its count.</extracomment>
        <translation>%1, %2: %3</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Mano</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Esperado</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>Grupo %1</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>Manos</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Veredicto</translation>
    </message>
    <message>
        <source>too few</source>
        <translation>muy pocas</translation>
    </message>
    <message>
        <source>fair</source>
        <translation>limpio</translation>
    </message>
    <message>
        <source>unusual</source>
        <translation>inusual</translation>
    </message>
    <message>
        <source>not fair</source>
        <translation>no limpio</translation>
    </message>
    <message>
        <source>too even</source>
        <translation>muy exacto</translation>
    </message>
</context>
<context>
    <name>parlor::CompareDialog</name>
    <message>
        <source>Compare two trees</source>
        <translation>Comparar dos árboles</translation>
    </message>
    <message>
        <source>The two trees</source>
        <translation>Los dos árboles</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Comparando…</translation>
    </message>
    <message>
        <source>How the file “%1” differs from the open tree, “%2”.</source>
        <translation>En qué se diferencia el archivo «%1» del árbol abierto, «%2».</translation>
    </message>
    <message>
        <source>&amp;Previous difference</source>
        <translation>Diferencia &amp;anterior</translation>
    </message>
    <message>
        <source>&amp;Next difference</source>
        <translation>Diferencia &amp;siguiente</translation>
    </message>
</context>
<context>
    <name>parlor::ComparisonModel</name>
    <message numerus="yes">
        <source>%Ln answer(s) added</source>
        <translation>
            <numerusform>%Ln respuesta añadida</numerusform>
            <numerusform>%Ln respuestas añadidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln answer(s) removed</source>
        <translation>
            <numerusform>%Ln respuesta quitada</numerusform>
            <numerusform>%Ln respuestas quitadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln text(s) changed</source>
        <translation>
            <numerusform>%Ln texto cambiado</numerusform>
            <numerusform>%Ln textos cambiados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>yes and no swapped at %Ln question(s)</source>
        <translation>
            <numerusform>sí y no invertidos en %Ln pregunta</numerusform>
            <numerusform>sí y no invertidos en %Ln preguntas</numerusform>
        </translation>
    </message>
    <message>
        <source>The two trees are the same</source>
        <translation>Los dos árboles son iguales</translation>
    </message>
    <message>
        <source>Both trees</source>
        <translation>Ambos árboles</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>En el archivo</translation>
    </message>
    <message numerus="yes">
        <source>%Ln answer(s), the same in both</source>
        <translation>
            <numerusform>%Ln respuesta, igual en ambos</numerusform>
            <numerusform>%Ln respuestas, iguales en ambos</numerusform>
        </translation>
    </message>
    <message>
        <source>yes: %1</source>
        <translation>sí: %1</translation>
    </message>
    <message>
        <source>no: %1</source>
        <translation>no: %1</translation>
    </message>
    <message>
        <source>+ added</source>
        <translation>+ añadido</translation>
    </message>
    <message>
        <source>− removed</source>
        <translation>− quitado</translation>
    </message>
    <message>
        <source>was “%1”</source>
        <translation>antes «%1»</translation>
    </message>
    <message>
        <source>yes and no swapped</source>
        <translation>sí y no invertidos</translation>
    </message>
</context>
<context>
    <name>parlor::Connect4Game</name>
    <message>
        <source>It is %1&apos;s turn.</source>
        <translation>Turno actual: %1.</translation>
    </message>
    <message>
        <source>A game can have at most %1 moves.</source>
        <translation>Una partida puede tener como máximo %1 jugadas.</translation>
    </message>
</context>
<context>
    <name>parlor::Connect4Page</name>
    <message>
        <source>&amp;Undo</source>
        <translation>Des&amp;hacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Pista</translation>
    </message>
    <message>
        <source>Ana&amp;lysis</source>
        <translation>Aná&amp;lisis</translation>
    </message>
    <message>
        <source>&amp;New game…</source>
        <translation>&amp;Nueva partida…</translation>
    </message>
    <message>
        <source>F&amp;inish</source>
        <translation>&amp;Terminar</translation>
    </message>
    <message>
        <source>&amp;Play again</source>
        <translation>Ot&amp;ra vez</translation>
    </message>
    <message>
        <source>Starting ends the game in progress.</source>
        <translation>Al empezar, termina la partida en curso.</translation>
    </message>
    <message>
        <source>Leave the game in progress?</source>
        <translation>¿Abandonar la partida en curso?</translation>
    </message>
    <message>
        <source>Its moves will be lost.</source>
        <translation>Se perderán sus jugadas.</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>&amp;Copy game</source>
        <translation>&amp;Copiar la partida</translation>
    </message>
    <message>
        <source>&amp;Paste game</source>
        <translation>&amp;Pegar una partida</translation>
    </message>
    <message>
        <source>Thanks for playing</source>
        <translation>Gracias por jugar</translation>
    </message>
    <message>
        <source>Enter sets up a new game</source>
        <translation>Intro prepara otra partida</translation>
    </message>
    <message>
        <source>Looking for the best move…</source>
        <translation>Buscando la mejor jugada…</translation>
    </message>
    <message>
        <source>The moves up to this position were copied.</source>
        <translation>Se copiaron las jugadas hasta esta posición.</translation>
    </message>
    <message>
        <source>The game was not pasted. %1</source>
        <translation>No se pegó la partida. %1</translation>
    </message>
    <message>
        <source>Open the other game</source>
        <translation>Abrir la otra partida</translation>
    </message>
    <message>
        <source>Show threats</source>
        <translation>Mostrar amenazas</translation>
    </message>
    <message>
        <source>A small disc marks each cell that would finish a line of its colour.</source>
        <translation>Una ficha pequeña marca cada casilla que completaría una línea de su color.</translation>
    </message>
    <message>
        <source>Copy a link to the solver site</source>
        <translation>Copiar un enlace a la web de análisis</translation>
    </message>
    <message>
        <source>Set up a position…</source>
        <translation>Montar una posición…</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was taken for a remark. If it holds moves, run them all together.</source>
        <translation>«%1» se tomó por un comentario. Si son jugadas, escríbelas todas seguidas.</translation>
    </message>
    <message>
        <source>Does this game count its columns from 0?</source>
        <translation>¿Esta partida cuenta las columnas desde 0?</translation>
    </message>
    <message>
        <source>It has a 0, and Parlor counts from 1.</source>
        <translation>Contiene un 0, y Parlor cuenta desde 1.</translation>
    </message>
    <message>
        <source>Count from 0</source>
        <translation>Contar desde 0</translation>
    </message>
    <message>
        <source>Climb the ladder…</source>
        <translation>Subir la escalera…</translation>
    </message>
    <message>
        <source>Next rung</source>
        <translation>Subir</translation>
    </message>
</context>
<context>
    <name>parlor::Connect4SetupDialog</name>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>New game of Connect Four</source>
        <translation>Nueva partida de Cuatro en raya</translation>
    </message>
    <message>
        <source>S&amp;wap colours</source>
        <translation>Cam&amp;biar colores</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Amarillo</translation>
    </message>
    <message>
        <source>&amp;First move</source>
        <translation>Em&amp;pieza</translation>
    </message>
    <message>
        <source>&amp;Columns</source>
        <translation>Co&amp;lumnas</translation>
    </message>
    <message>
        <source>R&amp;ows</source>
        <translation>&amp;Filas</translation>
    </message>
    <message>
        <source>A person</source>
        <translation>Una persona</translation>
    </message>
    <message>
        <source>Red&apos;s name</source>
        <translation>Nombre del jugador rojo</translation>
    </message>
    <message>
        <source>Yellow&apos;s name</source>
        <translation>Nombre del jugador amarillo</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>&amp;Red</source>
        <translation>&amp;Rojo</translation>
    </message>
    <message>
        <source>&amp;Yellow</source>
        <translation>A&amp;marillo</translation>
    </message>
    <message>
        <source>Who plays red</source>
        <translation>Quién juega con el rojo</translation>
    </message>
    <message>
        <source>Who plays yellow</source>
        <translation>Quién juega con el amarillo</translation>
    </message>
    <message>
        <source>Computer: %1</source>
        <translation>Máquina: %1</translation>
    </message>
    <message>
        <source>Ladder %1: %2</source>
        <translation>Escalera %1: %2</translation>
    </message>
</context>
<context>
    <name>parlor::Connect4Wiring</name>
    <message>
        <source>This game cannot be opened. %1</source>
        <translation>No se puede abrir esta partida. %1</translation>
    </message>
    <message>
        <source>The unfinished game could not be restored. %1</source>
        <translation>No se pudo recuperar la partida sin terminar. %1</translation>
    </message>
    <message>
        <source>Connect Four</source>
        <translation>Cuatro en raya</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Your progress in the puzzles could not be restored. %1</source>
        <translation>No se pudo restaurar tu progreso en los problemas. %1</translation>
    </message>
    <message>
        <source>Your place on the ladder could not be restored. %1</source>
        <translation>No se pudo restaurar tu puesto en la escalera. %1</translation>
    </message>
</context>
<context>
    <name>parlor::ConvergenceModel</name>
    <message>
        <source>%1 after %2
95% of fair deals: %3 to %4</source>
        <translation>%1 tras %2
95&#xa0;% de los repartos limpios: de %3 a %4</translation>
    </message>
    <message>
        <source>%1 after %2</source>
        <translation>%1 tras %2</translation>
    </message>
</context>
<context>
    <name>parlor::ConvergencePanel</name>
    <message>
        <source>Hands dealt</source>
        <translation>Manos repartidas</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Frecuencia</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>exacta</translation>
    </message>
    <message>
        <source>95% of fair deals</source>
        <translation>95&#xa0;% de repartos limpios</translation>
    </message>
    <message>
        <source>%1 settles on %2</source>
        <translation>%1 tiende a %2</translation>
    </message>
</context>
<context>
    <name>parlor::DealControls</name>
    <message>
        <source>Pace</source>
        <translation>Ritmo</translation>
    </message>
    <message>
        <source>10 a second</source>
        <translation>10 por seg.</translation>
    </message>
    <message>
        <source>1,000 a second</source>
        <translation>1000 por seg.</translation>
    </message>
    <message>
        <source>Flat out</source>
        <translation>Al máximo</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>Manos</translation>
    </message>
    <message>
        <source>Until stopped</source>
        <translation>Sin límite</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nueva</translation>
    </message>
    <message>
        <source>The same seed always deals the same hands.</source>
        <translation>La misma semilla reparte siempre las mismas manos.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>Paso a paso</translation>
    </message>
</context>
<context>
    <name>parlor::DealStudy</name>
    <message>
        <source>Saved %1.</source>
        <translation>Se guardó %1.</translation>
    </message>
</context>
<context>
    <name>parlor::DealTab</name>
    <message>
        <source>&amp;New deal</source>
        <translation>&amp;Nuevo reparto</translation>
    </message>
    <message>
        <source>&amp;Sort by</source>
        <translation>O&amp;rdenar por</translation>
    </message>
    <message>
        <source>Ne&amp;xt hand</source>
        <translation>&amp;Otra mano</translation>
    </message>
    <message>
        <source>&amp;Deal</source>
        <translation>&amp;Repartir</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausar</translation>
    </message>
    <message>
        <source>&amp;Go on</source>
        <translation>&amp;Seguir</translation>
    </message>
    <message>
        <source>Poker odds with %1 cards</source>
        <translation>Probabilidades del póquer con %1 cartas</translation>
    </message>
    <message>
        <source>Guess first</source>
        <translation>Adivinar antes</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>%1 · %2 cards</source>
        <translation>%1 · %2 cartas</translation>
    </message>
    <message>
        <source>%1 dealt · seed %2</source>
        <translation>Reparto de %1 · semilla %2</translation>
    </message>
    <message>
        <source>%1 of %2 cards in %3</source>
        <translation>%1 de %2 cartas en %3</translation>
    </message>
    <message>
        <source>%1 billion hands a second</source>
        <translation>%1 mil millones de manos/s</translation>
    </message>
    <message>
        <source>%1 million hands a second</source>
        <translation>%1 millones de manos/s</translation>
    </message>
    <message>
        <source>%1 a second</source>
        <translation>%1 por segundo</translation>
    </message>
    <message>
        <source>Dealing</source>
        <translation>Repartiendo</translation>
    </message>
    <message>
        <source>%1 · Esc stops</source>
        <translation>%1 · Esc detiene</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>Leyendo %1</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>Guardando %1</translation>
    </message>
    <message>
        <source>%1 · 1 to 4 deal more</source>
        <translation>%1 · 1 a 4 reparten más</translation>
    </message>
    <message>
        <source>%1 · Enter deals</source>
        <translation>%1 · Intro reparte</translation>
    </message>
    <message>
        <source>%1 · Enter goes on</source>
        <translation>%1 · Intro sigue</translation>
    </message>
    <message>
        <source>%1 · Enter pauses</source>
        <translation>%1 · Intro pausa</translation>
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
        <translation>La baraja</translation>
    </message>
</context>
<context>
    <name>parlor::Derivation</name>
    <message>
        <source>Choose a rank</source>
        <translation>Elige un valor</translation>
    </message>
    <message>
        <source>Choose two of its four suits</source>
        <translation>Elige dos de sus cuatro palos</translation>
    </message>
    <message>
        <source>Choose three of its four suits</source>
        <translation>Elige tres de sus cuatro palos</translation>
    </message>
    <message>
        <source>Choose another rank</source>
        <translation>Elige otro valor</translation>
    </message>
    <message>
        <source>Choose its suit</source>
        <translation>Elige su palo</translation>
    </message>
    <message>
        <source>Choose one suit for all five cards</source>
        <translation>Elige un palo para las cinco cartas</translation>
    </message>
    <message>
        <source>Choose five ranks, but none of the 10 straights</source>
        <translation>Elige cinco valores, salvo las 10 escaleras</translation>
    </message>
    <message>
        <source>Give each a suit, but not all five the same</source>
        <translation>Da un palo a cada uno, pero no el mismo a todos</translation>
    </message>
    <message>
        <source>Give each of them any suit</source>
        <translation>Da a cada uno cualquier palo</translation>
    </message>
    <message>
        <source>Choose three other ranks</source>
        <translation>Elige otros tres valores</translation>
    </message>
    <message>
        <source>Choose two ranks</source>
        <translation>Elige dos valores</translation>
    </message>
    <message>
        <source>Choose two suits for each of them</source>
        <translation>Elige dos palos para cada uno</translation>
    </message>
    <message>
        <source>Choose a third rank</source>
        <translation>Elige un tercer valor</translation>
    </message>
    <message>
        <source>Choose two other ranks</source>
        <translation>Elige otros dos valores</translation>
    </message>
    <message>
        <source>Choose five ranks in a row, from A–5 to 10–A</source>
        <translation>Elige cinco valores seguidos, de A–5 a 10–A</translation>
    </message>
    <message>
        <source>Take all four of its suits</source>
        <translation>Toma sus cuatro palos</translation>
    </message>
    <message>
        <source>Choose five ranks in a row, from A–5 to 9–K</source>
        <translation>Elige cinco valores seguidos, de A–5 a 9–K</translation>
    </message>
    <message>
        <source>Take the five highest ranks</source>
        <translation>Toma los cinco valores más altos</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Fórmula</translation>
    </message>
    <message>
        <source>Ways</source>
        <translation>Formas</translation>
    </message>
    <message>
        <source>So far</source>
        <translation>Producto</translation>
    </message>
</context>
<context>
    <name>parlor::DiagramView</name>
    <message>
        <source>Text of the node</source>
        <translation>Texto del nodo</translation>
    </message>
    <message>
        <source>Diagram of the question tree</source>
        <translation>Diagrama del árbol de preguntas</translation>
    </message>
</context>
<context>
    <name>parlor::DiscRow</name>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Amarillo</translation>
    </message>
</context>
<context>
    <name>parlor::DocumentStateBar</name>
    <message>
        <source>Open my own tree</source>
        <translation>Abrir mi árbol</translation>
    </message>
    <message>
        <source>Choose what to keep…</source>
        <translation>Elegir qué conservar…</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>No, gracias</translation>
    </message>
    <message>
        <source>Your own tree is not open, so lessons and edits are not saved by themselves.</source>
        <translation>Tu propio árbol no está abierto, así que las lecciones y los cambios no se guardan solos.</translation>
    </message>
    <message>
        <source>Another program has changed “%1”, so your edits are not saved.</source>
        <translation>Otro programa ha cambiado «%1», así que tus cambios no están guardados.</translation>
    </message>
    <message>
        <source>That is right</source>
        <translation>Es correcto</translation>
    </message>
    <message>
        <source>Swap every yes and no</source>
        <translation>Invertir todos los síes y noes</translation>
    </message>
    <message>
        <source>The file does not say which side is yes. For “%2”, is “%1” answered with yes?</source>
        <translation>El archivo no dice qué lado es el sí. Para «%2», ¿«%1» se responde con sí?</translation>
    </message>
    <message>
        <source>Your own tree has begun anew.</source>
        <translation>Tu propio árbol ha empezado de nuevo.</translation>
    </message>
    <message>
        <source>Your own tree is damaged, and set aside as %1.</source>
        <translation>Tu propio árbol está dañado y se ha apartado como %1.</translation>
    </message>
    <message numerus="yes">
        <source>Its newest whole version (%1) has %Ln answer(s).</source>
        <extracomment>%1 is a day and a time, such as &quot;Today, 14:05:09&quot;.</extracomment>
        <translation>
            <numerusform>Su última versión íntegra (%1) tiene %Ln respuesta.</numerusform>
            <numerusform>Su última versión íntegra (%1) tiene %Ln respuestas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlor::EntriesPanel</name>
    <message>
        <source>Cards or a range</source>
        <translation>Cartas o un rango</translation>
    </message>
    <message>
        <source>Dead</source>
        <translation>Muertas</translation>
    </message>
    <message>
        <source>Dead cards: those that nobody can get</source>
        <translation>Cartas muertas: las que nadie puede recibir</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Quitar a %1</translation>
    </message>
</context>
<context>
    <name>parlor::EquityBars</name>
    <message>
        <source>wins %1 · ties %2</source>
        <translation>gana %1 · empata %2</translation>
    </message>
</context>
<context>
    <name>parlor::EquityDetails</name>
    <message>
        <source>Details</source>
        <extracomment>Five tabs in a narrow row: keep each to one short word.</extracomment>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Outs</source>
        <translation>Outs</translation>
    </message>
    <message>
        <source>Streets</source>
        <translation>Calles</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>Manos</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>Igualar</translation>
    </message>
    <message>
        <source>Pot, with all bets</source>
        <translation>Bote, con las apuestas</translation>
    </message>
    <message>
        <source>Bet to call</source>
        <translation>Apuesta por igualar</translation>
    </message>
    <message>
        <source>The reasons come here as soon as the hands can be dealt.</source>
        <translation>Aquí saldrán las razones en cuanto se puedan repartir las manos.</translation>
    </message>
    <message>
        <source>The equity of %1 after each next card</source>
        <translation>La equity de %1 tras cada carta siguiente</translation>
    </message>
    <message>
        <source>The equity of %1, street by street</source>
        <translation>La equity de %1, calle a calle</translation>
    </message>
    <message>
        <source>How often each hand is made</source>
        <translation>Con qué frecuencia se liga cada mano</translation>
    </message>
    <message>
        <source>The equity of each hand of %1</source>
        <translation>La equity de cada mano de %1</translation>
    </message>
    <message>
        <source>Equity in % after each card</source>
        <translation>Equity en % tras cada carta</translation>
    </message>
    <message>
        <source>Share of hands</source>
        <translation>Frecuencia</translation>
    </message>
</context>
<context>
    <name>parlor::EquityPage</name>
    <message>
        <source>&amp;Add player</source>
        <translation>&amp;Añadir jugador</translation>
    </message>
    <message>
        <source>&amp;Remove player</source>
        <translation>&amp;Quitar jugador</translation>
    </message>
    <message>
        <source>&amp;Stop counting</source>
        <translation>&amp;Detener el recuento</translation>
    </message>
    <message>
        <source>Count e&amp;xactly</source>
        <translation>Contar con e&amp;xactitud</translation>
    </message>
    <message>
        <source>Share of the pot</source>
        <translation>Parte del bote</translation>
    </message>
    <message>
        <source>Stop (%1)</source>
        <translation>Parar (%1)</translation>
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
        <translation>En Texas Hold’em cada jugador tiene dos cartas y todos comparten una **mesa** de cinco: tres a la vez (el flop), y luego el turn y el river. Ganan las cinco mejores cartas. La **equity** de un jugador es su parte del bote entre todas las formas en que pueden salir las cartas, repartiendo los empates.

Pulsa un campo y elige sus cartas en la baraja, o escríbelas como `AhKh`. Las **cartas muertas** son las que nadie puede recibir. Un **rango** son todas las manos que un jugador puede tener: escríbelo, píntalo en la tabla o toma las mejores manos con el deslizador.

| Se escribe | Significa |
|---|---|
| `QQ`, `AKs`, `AKo`, `AK` | La pareja; mismo palo; distinto palo; ambos |
| `QQ+`, `AJo+` | Esa pareja y las mayores; AJo, AQo y AKo |
| `22-55`, `A2s-A5s`, `T9s-65s` | Todas las intermedias |
| `random` | Dos cartas cualesquiera |

Las comas unen las partes. Las pestañas explican la equity del jugador elegido; los **outs** son las cartas siguientes que lo hacen favorito. Un recuento largo muestra primero una cifra simulada, marcada con ≈.

| Tecla | Acción |
|---|---|
| Intro | Del campo a la baraja o la tabla |
| Flechas, Espacio | Moverse allí; elegir una carta o una mano |
| Mayús+flechas | Pintar en la tabla |
| Control+N | Vaciar |
| Esc, F5 | Detener el recuento; contar con exactitud |
| Control+C | Copiar las cifras para una hoja de cálculo |
</translation>
    </message>
    <message>
        <source>&amp;Clear</source>
        <translation>&amp;Vaciar</translation>
    </message>
    <message>
        <source>Show the &amp;example</source>
        <translation>Mostrar el &amp;ejemplo</translation>
    </message>
    <message>
        <source>&amp;Copy table</source>
        <translation>&amp;Copiar la tabla</translation>
    </message>
    <message>
        <source>The &amp;bars</source>
        <translation>Las &amp;barras</translation>
    </message>
    <message>
        <source>The &amp;tab&apos;s chart</source>
        <translation>El &amp;gráfico de la pestaña</translation>
    </message>
    <message>
        <source>Save table as &amp;CSV…</source>
        <translation>Guardar la tabla como &amp;CSV…</translation>
    </message>
    <message>
        <source>Stop</source>
        <extracomment>A short button that goes on to the exact figure.</extracomment>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Contar</translation>
    </message>
    <message>
        <source>Who is ahead?</source>
        <translation>¿Quién va delante?</translation>
    </message>
    <message>
        <source>Too many deals to count: narrow a range for exact figures</source>
        <translation>Demasiados repartos: reduce un rango para contarlos</translation>
    </message>
    <message>
        <source>Click a field, then pick its cards or type a range</source>
        <translation>Pulsa un campo y elige cartas o escribe un rango</translation>
    </message>
    <message>
        <source>Save table as CSV</source>
        <translation>Guardar la tabla como CSV</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Archivos CSV (*.csv)</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Se guardó %1.</translation>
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
        <translation>Margen del 95 %</translation>
    </message>
    <message>
        <source>%1 gets %2 of the pot on average: wins %3, ties %4.</source>
        <translation>%1 se lleva de media el %2 del bote: gana %3, empata %4.</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Gana</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>Empata</translation>
    </message>
    <message>
        <source>%1: cannot come</source>
        <translation>%1: no puede salir</translation>
    </message>
    <message>
        <source>Next card</source>
        <translation>Siguiente carta</translation>
    </message>
    <message>
        <source>Changes the lead</source>
        <translation>Cambia el favorito</translation>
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
        <translation>Calle</translation>
    </message>
    <message>
        <source>Final hand</source>
        <translation>Mano final</translation>
    </message>
    <message>
        <source>%1: not held</source>
        <translation>%1: no la tiene</translation>
    </message>
    <message>
        <source>Starting hand</source>
        <translation>Mano inicial</translation>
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
        <translation>Manos de ejemplo</translation>
    </message>
    <message>
        <source>joker</source>
        <translation>comodín</translation>
    </message>
</context>
<context>
    <name>parlor::FairGame</name>
    <message>
        <source>Right: the deck was fair</source>
        <translation>Correcto: la baraja estaba limpia</translation>
    </message>
    <message>
        <source>No: the deck was fair</source>
        <translation>No: la baraja estaba limpia</translation>
    </message>
    <message>
        <source>Right: the deck was rigged</source>
        <translation>Correcto: la baraja estaba trucada</translation>
    </message>
    <message>
        <source>No: the deck was rigged</source>
        <translation>No: la baraja estaba trucada</translation>
    </message>
    <message>
        <source>Taken out: %1.</source>
        <translation>Retiradas: %1.</translation>
    </message>
    <message>
        <source>In the deck twice: %1.</source>
        <translation>Duplicadas: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Each hand came from a sorted deck, cut after only %n riffle(s).</source>
        <translation>
            <numerusform>Cada mano salió de una baraja ordenada, cortada tras solo %n mezcla.</numerusform>
            <numerusform>Cada mano salió de una baraja ordenada, cortada tras solo %n mezclas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every difference was chance. One fair deck in 20 looks unusual, however long you deal.</source>
        <translation>Toda diferencia fue azar. Una de cada 20 barajas limpias parece inusual, por mucho que repartas.</translation>
    </message>
    <message>
        <source>It takes about %1 to catch this 9 times in 10.</source>
        <translation>Hacen falta unas %1 para descubrirlo 9 de cada 10 veces.</translation>
    </message>
    <message>
        <source>It takes more than %1 to catch this 9 times in 10.</source>
        <translation>Hacen falta más de %1 para descubrirlo 9 de cada 10 veces.</translation>
    </message>
    <message>
        <source>You decided after %1.</source>
        <translation>Decidiste tras %1.</translation>
    </message>
</context>
<context>
    <name>parlor::FairTab</name>
    <message>
        <source>It is fair</source>
        <translation>Está limpia</translation>
    </message>
    <message>
        <source>It is rigged</source>
        <translation>Está trucada</translation>
    </message>
    <message>
        <source>New deck</source>
        <translation>Otra baraja</translation>
    </message>
    <message>
        <source>Rig the deck…</source>
        <translation>Trucar la baraja…</translation>
    </message>
    <message>
        <source>%1 · 1 to 4 deal more</source>
        <translation>%1 · 1 a 4 reparten más</translation>
    </message>
    <message>
        <source>%1 · F for fair, R for rigged</source>
        <translation>%1 · F: limpia, R: trucada</translation>
    </message>
    <message>
        <source>Deal 100</source>
        <translation>Repartir 100</translation>
    </message>
    <message>
        <source>%1 dealt · seed %2</source>
        <translation>Reparto de %1 · semilla %2</translation>
    </message>
    <message>
        <source>Is this deck fair?</source>
        <translation>¿Está limpia esta baraja?</translation>
    </message>
    <message>
        <source>It may lack cards, have some twice, or be badly shuffled. Deal until you are sure: the ticks show what a fair deck gives.</source>
        <translation>Puede tener cartas de menos, repetidas o mal mezcladas. Reparte hasta saberlo: las marcas muestran una baraja limpia.</translation>
    </message>
    <message>
        <source>%1 dealt</source>
        <translation>Reparto de %1</translation>
    </message>
</context>
<context>
    <name>parlor::FeltView</name>
    <message>
        <source>The table</source>
        <translation>La mesa</translation>
    </message>
    <message>
        <source>Has the dealer&apos;s button</source>
        <translation>Tiene el botón del repartidor</translation>
    </message>
    <message>
        <source>Has bet %1</source>
        <translation>Apostó %1</translation>
    </message>
    <message>
        <source>Pot %1</source>
        <translation>Bote %1</translation>
    </message>
    <message>
        <source>Marked as a discard</source>
        <translation>Marcada como descarte</translation>
    </message>
    <message>
        <source>D</source>
        <comment>the letter on the dealer&apos;s button</comment>
        <translation>D</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Pasa</translation>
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
        <translation>En la raíz</translation>
    </message>
    <message>
        <source>Yes to “%1”</source>
        <translation>Sí a «%1»</translation>
    </message>
    <message>
        <source>No to “%1”</source>
        <translation>No a «%1»</translation>
    </message>
    <message numerus="yes">
        <source>%Ln time(s)</source>
        <translation>
            <numerusform>%Ln vez</numerusform>
            <numerusform>%Ln veces</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln deep</source>
        <translation>
            <numerusform>nivel %Ln</numerusform>
            <numerusform>nivel %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln answer(s)</source>
        <translation>
            <numerusform>%Ln respuesta</numerusform>
            <numerusform>%Ln respuestas</numerusform>
        </translation>
    </message>
    <message>
        <source>gone for good</source>
        <translation>desaparece del todo</translation>
    </message>
    <message>
        <source>stays elsewhere</source>
        <translation>sigue en otro lugar</translation>
    </message>
</context>
<context>
    <name>parlor::FirstHandPanel</name>
    <message>
        <source>Skip</source>
        <translation>Omitir</translation>
    </message>
    <message>
        <source>Stop explaining (E)</source>
        <translation>Dejar de explicar (E)</translation>
    </message>
    <message>
        <source>Folding</source>
        <translation>Retirarse</translation>
    </message>
    <message>
        <source>You are out of this hand and lose only what you put in. Stay to the end of the next one to see the showdown.</source>
        <translation>Sales de esta mano y solo pierdes lo que pusiste. Quédate hasta el final de la próxima para ver cómo se muestran las cartas.</translation>
    </message>
    <message>
        <source>The blinds</source>
        <translation>Las ciegas</translation>
    </message>
    <message>
        <source>Two players must put in %1 and %2, the blinds, so that there is a pot to win. On your turn, call to match the bet, raise it, or fold to give up.</source>
        <translation>Dos jugadores deben poner %1 y %2, las ciegas, para que haya un bote. En tu turno, iguala la apuesta, súbela o retírate.</translation>
    </message>
    <message>
        <source>The draw</source>
        <translation>El cambio</translation>
    </message>
    <message>
        <source>Once, you may swap any of your cards. Keep those of the same rank, click the others, and draw. To keep all five, stand pat.</source>
        <translation>Puedes cambiar cartas una vez. Conserva las del mismo valor, marca las demás y cambia. Para conservar las cinco, plántate.</translation>
    </message>
    <message>
        <source>Last bets</source>
        <translation>Última ronda</translation>
    </message>
    <message>
        <source>Bets are now twice as large. If nobody has bet, you can check, which is free. K shows how good your hand is.</source>
        <translation>Las apuestas valen ahora el doble. Si nadie ha apostado, puedes pasar gratis. K muestra lo buena que es tu mano.</translation>
    </message>
    <message>
        <source>The pot</source>
        <translation>El bote</translation>
    </message>
    <message>
        <source>Everyone else folded, so the pot is yours and nobody sees your cards.</source>
        <translation>Los demás se han retirado: el bote es tuyo y nadie ve tus cartas.</translation>
    </message>
    <message>
        <source>Showdown</source>
        <translation>A mostrar</translation>
    </message>
    <message>
        <source>The players who are left show their cards, and the best hand takes the pot. A beaten hand need not be shown. That is the whole game!</source>
        <translation>Los que quedan muestran sus cartas y la mejor mano se lleva el bote. No hace falta mostrar una mano perdida. ¡Eso es todo!</translation>
    </message>
</context>
<context>
    <name>parlor::GameReview</name>
    <message>
        <source>Press T to try the move again, or O to play on from here.</source>
        <translation>Pulsa T para reintentar la jugada, o la tecla O para seguir desde aquí.</translation>
    </message>
</context>
<context>
    <name>parlor::GapPanel</name>
    <message>
        <source>&amp;Yes</source>
        <translation>&amp;Sí</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>&amp;No</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>With no question, the new answers are left out</source>
        <translation>Sin pregunta, se omiten las respuestas nuevas</translation>
    </message>
    <message>
        <source>&amp;Question</source>
        <translation>&amp;Pregunta</translation>
    </message>
    <message>
        <source>For the new answer</source>
        <translation>Para la nueva respuesta</translation>
    </message>
    <message>
        <source>A question is missing</source>
        <translation>Falta una pregunta</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>%1 has “%2” where the tree has “%3”. Which question tells them apart?</source>
        <translation>%1 tiene «%2» donde el árbol tiene «%3». ¿Qué pregunta los distingue?</translation>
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
        <translation>%1: %2, o %3 de %4</translation>
    </message>
</context>
<context>
    <name>parlor::GuessControls</name>
    <message>
        <source>Your turn</source>
        <translation>Tu turno</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Correcto</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Was it another? Type it</source>
        <translation>¿Era otro? Escríbelo</translation>
    </message>
    <message>
        <source>Your guess</source>
        <translation>Tu intento</translation>
    </message>
    <message>
        <source>C</source>
        <comment>the key for correct</comment>
        <translation>C</translation>
    </message>
    <message>
        <source>Y</source>
        <comment>the key for yes</comment>
        <translation>S</translation>
    </message>
    <message>
        <source>N</source>
        <comment>the key for no</comment>
        <translation>N</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>Menor</translation>
    </message>
    <message>
        <source>Higher</source>
        <translation>Mayor</translation>
    </message>
</context>
<context>
    <name>parlor::GuessCountsModel</name>
    <message>
        <source>Secrets found at guess %1: %2</source>
        <translation>Secretos hallados en el intento %1: %2</translation>
    </message>
    <message>
        <source>Guesses</source>
        <translation>Intentos</translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation>Secretos</translation>
    </message>
</context>
<context>
    <name>parlor::GuessGame</name>
    <message>
        <source>You already know that it is higher than %1. That guess does not count.</source>
        <translation>Ya sabes que es mayor que %1. Ese intento no cuenta.</translation>
    </message>
    <message>
        <source>You already know that it is lower than %1. That guess does not count.</source>
        <translation>Ya sabes que es menor que %1. Ese intento no cuenta.</translation>
    </message>
</context>
<context>
    <name>parlor::GuessPage</name>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Nueva partida</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Turnos</translation>
    </message>
    <message numerus="yes">
        <source>%n question(s)</source>
        <translation>
            <numerusform>%n pregunta</numerusform>
            <numerusform>%n preguntas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n guess(es)</source>
        <translation>
            <numerusform>%n intento</numerusform>
            <numerusform>%n intentos</numerusform>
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
        <translation>## Adivina el número

Un jugador piensa un número entero secreto y el otro lo adivina. La respuesta a un intento es mayor, menor o correcto. Haz clic en un número del tablero o escríbelo. Los números descartados se caen, y probar uno de ellos no cuenta. Un rango de más de 100 números se muestra como una recta.

Lo mejor es probar el número del medio, que reduce lo que queda a la mitad: siempre bastan 7 intentos de 1 a 100, y 20 para un millón. Si no pasas de ahí ganas tres estrellas, y con hasta la mitad más, dos. **¿Por qué el medio?** repite tu ronda junto a la mejor.

### El juego del mentiroso

La máquina solo pregunta si tu número es mayor que otro. Puedes mentir una, dos o tres veces, según lo acordado. Aun así encuentra el número, y después señala tus mentiras. Cuanto más pálido es un tramo de la recta, más mentiras supondría.

### El rango

Haz clic en uno, escribe sus dos extremos, por ejemplo `1 1000`, o abre un archivo de texto que los contenga.

### Teclas

| Tecla | Acción |
|---|---|
| Intro | Probar el número o jugar otra vez |
| Flechas, Espacio | En el tablero: moverse, probar |
| ↑ o →, ↓ o ←, C | Mayor, menor, correcto |
| S, N | Sí, no |
| Retroceso | Deshacer tu última respuesta |
</translation>
    </message>
    <message>
        <source>&amp;You guess</source>
        <translation>Adivinas &amp;tú</translation>
    </message>
    <message>
        <source>&amp;Computer guesses</source>
        <translation>Adivina la &amp;máquina</translation>
    </message>
    <message>
        <source>&amp;Liar&apos;s game</source>
        <translation>M&amp;entiroso</translation>
    </message>
    <message>
        <source>&amp;Why halving wins</source>
        <translation>¿&amp;Por qué el medio?</translation>
    </message>
    <message>
        <source>‹ Back</source>
        <translation>‹ Atrás</translation>
    </message>
    <message>
        <source>Click a number, or type it and press Enter</source>
        <translation>Haz clic en un número, o escríbelo y presiona Intro</translation>
    </message>
</context>
<context>
    <name>parlor::GuessWiring</name>
    <message>
        <source>Guess the number</source>
        <translation>Adivina el número</translation>
    </message>
</context>
<context>
    <name>parlor::GuessingPresenter</name>
    <message>
        <source>Think of an object</source>
        <translation>Piensa en un objeto</translation>
    </message>
    <message>
        <source>You win: teach me</source>
        <translation>Ganas tú: enséñame</translation>
    </message>
    <message>
        <source>You win</source>
        <translation>Ganas tú</translation>
    </message>
    <message>
        <source>The computer wins</source>
        <translation>Gana la máquina</translation>
    </message>
    <message>
        <source>Enter plays again</source>
        <translation>Intro: otra vez</translation>
    </message>
    <message>
        <source>I win</source>
        <translation>Gano yo</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>Pregunta %1</translation>
    </message>
    <message>
        <source>My guess</source>
        <translation>Mi respuesta</translation>
    </message>
    <message>
        <source>Question %1 of %2 · you have won already</source>
        <translation>Pregunta %1 de %2 · ya ganaste</translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>Pregunta %1 de %2</translation>
    </message>
    <message>
        <source>Type, then press Enter</source>
        <translation>Escribe y presiona Intro</translation>
    </message>
    <message>
        <source>%1 yes · %2 no · Backspace goes back</source>
        <translation>%1 sí · %2 no · Retroceso vuelve</translation>
    </message>
    <message>
        <source>%1 yes · %2 probably · %3 don&apos;t know · %4 probably not · %5 no</source>
        <translation>%1 sí · %2 probable · %3 no sé · %4 improbable · %5 no</translation>
    </message>
    <message>
        <source>Great, I got it right!</source>
        <translation>¡Genial, lo adiviné!</translation>
    </message>
    <message numerus="yes">
        <source>I found “%1” in %Ln turn(s).</source>
        <translation>
            <numerusform>Adiviné «%1» en %Ln turno.</numerusform>
            <numerusform>Adiviné «%1» en %Ln turnos.</numerusform>
        </translation>
    </message>
    <message>
        <source>You got me! What is the name of your object?</source>
        <translation>¡Me rindo! ¿Cómo se llama tu objeto?</translation>
    </message>
    <message>
        <source>Your object</source>
        <translation>Tu objeto</translation>
    </message>
    <message>
        <source>I know “%1” already.</source>
        <translation>Ya conozco «%1».</translation>
    </message>
    <message>
        <source>We agreed on everything; I ran out of turns.</source>
        <translation>Coincidimos en todo, pero me quedé sin turnos.</translation>
    </message>
    <message>
        <source>Thank you! Now I know “%1”.</source>
        <translation>¡Gracias! Ahora conozco «%1».</translation>
    </message>
    <message numerus="yes">
        <source>%Ln answer(s) left</source>
        <translation>
            <numerusform>Queda %Ln respuesta</numerusform>
            <numerusform>Quedan %Ln respuestas</numerusform>
        </translation>
    </message>
    <message>
        <source>I am %1 sure</source>
        <translation>Mi certeza: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln likely answer(s) left</source>
        <translation>
            <numerusform>Queda %Ln respuesta probable</numerusform>
            <numerusform>Quedan %Ln respuestas probables</numerusform>
        </translation>
    </message>
    <message>
        <source>Here we disagreed:</source>
        <translation>En esto no coincidimos:</translation>
    </message>
    <message>
        <source>I guessed “%1”, and you said no.</source>
        <translation>Propuse «%1» y dijiste que no.</translation>
    </message>
    <message>
        <source>“%1” You said: %2. I have: %3.</source>
        <translation>«%1» Tú dijiste: %2. Yo tengo: %3.</translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more.</source>
        <translation>
            <numerusform>Y %Ln más.</numerusform>
            <numerusform>Y %Ln más.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlor::HalvingDialog</name>
    <message>
        <source>Why halving wins</source>
        <translation>¿Por qué el medio?</translation>
    </message>
    <message numerus="yes">
        <source>Guess the middle, and half of the numbers fall away, whatever the answer is. That way, %n guess(es) will always do.</source>
        <translation>
            <numerusform>Prueba el del medio y, sea cual sea la respuesta, cae la mitad de los números. Así siempre basta %n intento.</numerusform>
            <numerusform>Prueba el del medio y, sea cual sea la respuesta, cae la mitad de los números. Así siempre bastan %n intentos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Show again</source>
        <translation>Mostrar otra vez</translation>
    </message>
    <message>
        <source>The round, guess by guess</source>
        <translation>La ronda, intento a intento</translation>
    </message>
    <message>
        <source>How many guesses each secret takes</source>
        <translation>Cuántos intentos requiere cada secreto</translation>
    </message>
    <message>
        <source>Guesses</source>
        <translation>Intentos</translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation>Secretos</translation>
    </message>
    <message>
        <source>mean %1</source>
        <translation>promedio %1</translation>
    </message>
</context>
<context>
    <name>parlor::HandFileJob</name>
    <message>
        <source>Another file is still being read or saved. Wait for it, or press Stop.</source>
        <translation>Aún se está leyendo o guardando otro archivo. Espera a que termine o presiona Detener.</translation>
    </message>
</context>
<context>
    <name>parlor::HeldCardsView</name>
    <message>
        <source>Hold</source>
        <translation>Se queda</translation>
    </message>
</context>
<context>
    <name>parlor::HoldsModel</name>
    <message>
        <source>Draw five</source>
        <translation>Cambiar todas</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Conservar</translation>
    </message>
    <message>
        <source>Expected payout</source>
        <translation>Pago esperado</translation>
    </message>
    <message>
        <source>No hold pays more.</source>
        <translation>Ninguna opción paga más.</translation>
    </message>
    <message>
        <source>%1 less than the best hold.</source>
        <translation>%1 menos que la mejor opción.</translation>
    </message>
</context>
<context>
    <name>parlor::HoldsPanel</name>
    <message>
        <source>All 32 holds, best first</source>
        <translation>Las 32 opciones, de mejor a peor</translation>
    </message>
    <message>
        <source>Mark the cards that you would keep, then press Enter to see all 32 holds.</source>
        <translation>Marca las cartas que conservarías y presiona Intro para ver las 32 opciones.</translation>
    </message>
    <message>
        <source>Pick, type or deal five cards to see all 32 holds.</source>
        <translation>Elige, escribe o reparte cinco cartas para ver las 32 opciones.</translation>
    </message>
</context>
<context>
    <name>parlor::LadderDialog</name>
    <message>
        <source>Opponents</source>
        <translation>Rivales</translation>
    </message>
    <message>
        <source>The ladder</source>
        <translation>La escalera</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Win without help to move up.</source>
        <translation>Gana sin ayuda para subir.</translation>
    </message>
    <message>
        <source>Rung</source>
        <translation>Peldaño</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>How it plays</source>
        <translation>Cómo juega</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Climbed</source>
        <translation>Superado</translation>
    </message>
    <message>
        <source>Up next</source>
        <translation>Siguiente</translation>
    </message>
</context>
<context>
    <name>parlor::LastHandView</name>
    <message>
        <source>Hand %1</source>
        <translation>Mano %1</translation>
    </message>
    <message>
        <source>The next hand will lie here.</source>
        <translation>Aquí aparecerá la próxima mano.</translation>
    </message>
</context>
<context>
    <name>parlor::LessonDialog</name>
    <message>
        <source>&amp;Yes</source>
        <translation>&amp;Sí</translation>
    </message>
    <message>
        <source>Insert a question</source>
        <translation>Insertar una pregunta</translation>
    </message>
    <message>
        <source>Split an answer</source>
        <translation>Dividir una respuesta</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>&amp;No</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>The new question tells a new answer from everything under “%1”.</source>
        <translation>La nueva pregunta distingue una respuesta nueva de todo lo que hay bajo «%1».</translation>
    </message>
    <message>
        <source>The new question tells a new answer from “%1”.</source>
        <translation>La nueva pregunta distingue una respuesta nueva de «%1».</translation>
    </message>
    <message>
        <source>New &amp;answer</source>
        <translation>Nueva &amp;respuesta</translation>
    </message>
    <message>
        <source>&amp;Question</source>
        <translation>&amp;Pregunta</translation>
    </message>
    <message>
        <source>For the new answer</source>
        <translation>Para la nueva respuesta</translation>
    </message>
    <message>
        <source>Ideas from the &amp;World</source>
        <translation>Ideas del &amp;Mundo</translation>
    </message>
</context>
<context>
    <name>parlor::MainMenus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Juego</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Rules and keys</source>
        <translation>&amp;Reglas y teclas</translation>
    </message>
    <message>
        <source>&amp;About Parlor</source>
        <translation>Acerca de &amp;Parlor</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>Como el &amp;sistema</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Claro</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Oscuro</translation>
    </message>
    <message>
        <source>&amp;Animations</source>
        <translation>A&amp;nimaciones</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Pantalla completa</translation>
    </message>
    <message>
        <source>La&amp;nguage</source>
        <extracomment>Keep the English word in brackets, for someone who has chosen a language that they cannot read.</extracomment>
        <translation>&amp;Idioma (Language)</translation>
    </message>
</context>
<context>
    <name>parlor::MainWindow</name>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Estudiar</translation>
    </message>
    <message>
        <source>%1: rules and keys</source>
        <translation>%1: reglas y teclas</translation>
    </message>
    <message>
        <source>About Parlor</source>
        <translation>Acerca de Parlor</translation>
    </message>
    <message>
        <source>## Parlor %1

Four classic games that know the exact answer, and show it.

Ctrl+1, Ctrl+2 and so on open a page. F1 gives the rules and keys of the page that is open.

Your records, settings and question tree are kept in `%2`.

The translations are model-translated. The starter question tree is model-written, and is in English only.

Built with Qt %3 (under the GNU LGPL, version 3), SQLite and Highway.</source>
        <translation>## Parlor %1

Cuatro juegos clásicos que conocen la respuesta exacta y la muestran.

Control+1, Control+2, etc., abren una página. F1 muestra las reglas y las teclas de la página abierta.

Tus resultados, tus ajustes y tu árbol de preguntas se guardan en `%2`.

Las traducciones son obra de un modelo de lenguaje. El árbol de preguntas inicial también lo escribió un modelo, y solo está en inglés.

Hecho con Qt %3 (bajo la GNU LGPL, versión 3), SQLite y Highway.</translation>
    </message>
    <message>
        <source>Your latest games are not stored yet.</source>
        <translation>Tus últimas partidas aún no están guardadas.</translation>
    </message>
    <message>
        <source>&amp;Try again</source>
        <translation>&amp;Reintentar</translation>
    </message>
    <message>
        <source>&amp;Quit and lose them</source>
        <translation>&amp;Salir y perderlas</translation>
    </message>
    <message>
        <source>### On every page

| Key | Does |
|---|---|
| F4 | Chooses who is playing. Each player&apos;s games wait for them. |
| F8 | Turns the sound off or on. The volume is in the View menu. |
| Ctrl+1 to Ctrl+9, Ctrl+0 | Open the pages, in the order of the list. |
</source>
        <translation>### En todas las páginas

| Tecla | Acción |
|---|---|
| F4 | Elige quién juega. Las partidas de cada jugador le esperan. |
| F8 | Quita o pone el sonido. El volumen está en el menú Ver. |
| Ctrl+1 a Ctrl+9, Ctrl+0 | Abren las páginas, en el orden de la lista. |
</translation>
    </message>
</context>
<context>
    <name>parlor::ManyRuns</name>
    <message>
        <source>The number of runs must be a whole number from 1 to %1, not &quot;%2&quot;.</source>
        <translation>El número de series debe ser un entero de 1 a %1, no «%2».</translation>
    </message>
</context>
<context>
    <name>parlor::MergeDialog</name>
    <message>
        <source>Merge files</source>
        <translation>Combinar archivos</translation>
    </message>
    <message>
        <source>&amp;Merge</source>
        <translation>Co&amp;mbinar</translation>
    </message>
    <message numerus="yes">
        <source>Reading %Ln file(s)…</source>
        <translation>
            <numerusform>Leyendo %Ln archivo…</numerusform>
            <numerusform>Leyendo %Ln archivos…</numerusform>
        </translation>
    </message>
    <message>
        <source>The open tree keeps its words and its answers. The files stay as they are.</source>
        <translation>El árbol abierto conserva sus textos y sus respuestas. Los archivos no cambian.</translation>
    </message>
    <message>
        <source>What each file adds</source>
        <translation>Lo que añade cada archivo</translation>
    </message>
    <message numerus="yes">
        <source>%Ln new answer(s)</source>
        <translation>
            <numerusform>%Ln respuesta nueva</numerusform>
            <numerusform>%Ln respuestas nuevas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln waiting for a question</source>
        <translation>
            <numerusform>%Ln espera una pregunta</numerusform>
            <numerusform>%Ln esperan una pregunta</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) not merged</source>
        <translation>
            <numerusform>%Ln archivo sin combinar</numerusform>
            <numerusform>%Ln archivos sin combinar</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlor::MergeModel</name>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>New answers</source>
        <translation>Respuestas nuevas</translation>
    </message>
    <message>
        <source>Which</source>
        <translation>Cuáles</translation>
    </message>
    <message>
        <source>Not merged. %1</source>
        <translation>Sin combinar. %1</translation>
    </message>
    <message>
        <source>Left out, for want of a question: %1</source>
        <translation>Se omite por falta de una pregunta: %1</translation>
    </message>
    <message>
        <source>Nothing new</source>
        <translation>Nada nuevo</translation>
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
        <translation>La mejor opción era</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Fallos</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Costo</translation>
    </message>
</context>
<context>
    <name>parlor::MistakesModel</name>
    <message>
        <source>Solved</source>
        <translation>Resuelta</translation>
    </message>
    <message>
        <source>Still open</source>
        <translation>Pendiente</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Mano</translation>
    </message>
    <message>
        <source>You kept</source>
        <translation>Conservaste</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Costo</translation>
    </message>
    <message>
        <source>Second try</source>
        <translation>Segundo intento</translation>
    </message>
</context>
<context>
    <name>parlor::MoveBar</name>
    <message>
        <source>Fill the boar&amp;d for me</source>
        <translation>Llenar el ta&amp;blero por mí</translation>
    </message>
</context>
<context>
    <name>parlor::MoveButtons</name>
    <message>
        <source>&amp;Fold</source>
        <translation>&amp;Retirarse</translation>
    </message>
    <message>
        <source>&amp;Check or call</source>
        <translation>&amp;Pasar o igualar</translation>
    </message>
    <message>
        <source>Bet or &amp;raise</source>
        <translation>Apostar o &amp;subir</translation>
    </message>
    <message>
        <source>&amp;Stand pat</source>
        <translation>P&amp;lantarse</translation>
    </message>
    <message>
        <source>&amp;Draw</source>
        <translation>&amp;Cambiar</translation>
    </message>
    <message>
        <source>Skip to the &amp;end</source>
        <translation>Saltar al &amp;final</translation>
    </message>
    <message>
        <source>Next &amp;hand</source>
        <translation>&amp;Otra mano</translation>
    </message>
    <message>
        <source>Buy in for %1</source>
        <translation>Volver con %1</translation>
    </message>
    <message>
        <source>Next hand</source>
        <translation>Otra mano</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>Igualar</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Check or fo&amp;ld when my turn comes</source>
        <translation>Pasar o retirarse en mi t&amp;urno</translation>
    </message>
    <message>
        <source>Check or c&amp;all when my turn comes</source>
        <translation>Pasar o &amp;igualar en mi turno</translation>
    </message>
    <message>
        <source>&amp;Back to the endless table</source>
        <translation>&amp;Volver a la mesa sin fin</translation>
    </message>
    <message>
        <source>Endless table</source>
        <translation>Mesa sin fin</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>Retirarse</translation>
    </message>
    <message>
        <source>Check or fold</source>
        <translation>Pasar/retirarse</translation>
    </message>
    <message>
        <source>Call %1</source>
        <translation>Igualar %1</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Pasa</translation>
    </message>
    <message>
        <source>When your turn comes</source>
        <translation>Cuando llegue tu turno</translation>
    </message>
</context>
<context>
    <name>parlor::MoveDialog</name>
    <message>
        <source>Move here</source>
        <translation>Mover aquí</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>&amp;Sí</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>&amp;No</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>E&amp;xchange the two instead</source>
        <translation>&amp;Intercambiarlos</translation>
    </message>
    <message>
        <source>everything under “%1”</source>
        <translation>todo lo que hay bajo «%1»</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>A new question must tell these apart:
• %1 (moves)
• %2

At the old place, the question “%3” goes.</source>
        <translation>Una pregunta nueva debe distinguir entre:
• %1 (se mueve)
• %2

En el lugar anterior desaparece la pregunta «%3».</translation>
    </message>
    <message>
        <source>&amp;Question</source>
        <translation>&amp;Pregunta</translation>
    </message>
    <message>
        <source>For what moves</source>
        <translation>Para lo que se mueve</translation>
    </message>
</context>
<context>
    <name>parlor::MovesPanel</name>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Go to the st&amp;art</source>
        <translation>Ir al &amp;inicio</translation>
    </message>
    <message>
        <source>One move &amp;back</source>
        <translation>Una jugada atrá&amp;s</translation>
    </message>
    <message>
        <source>One move &amp;forward</source>
        <translation>Una jugada a&amp;delante</translation>
    </message>
    <message>
        <source>Go to the &amp;end</source>
        <translation>Ir al &amp;final</translation>
    </message>
    <message>
        <source>Play &amp;on from here</source>
        <translation>Seguir desde a&amp;quí</translation>
    </message>
    <message>
        <source>No moves yet.</source>
        <translation>Aún no hay jugadas.</translation>
    </message>
</context>
<context>
    <name>parlor::NewTableDialog</name>
    <message>
        <source>New table</source>
        <translation>Nueva mesa</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Repartir</translation>
    </message>
    <message>
        <source>&amp;Computers</source>
        <translation>&amp;Máquinas</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Nivel</translation>
    </message>
    <message>
        <source>Everyone starts again with %1 chips. If a hand is in play, you check or fold to its end, and it goes into the records.</source>
        <translation>Todos vuelven a empezar con %1 fichas. Si hay una mano en juego, pasas o te retiras hasta el final, y queda en los resultados.</translation>
    </message>
    <message>
        <source>Endless table</source>
        <translation>Mesa sin fin</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Torneo</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Juego</translation>
    </message>
    <message>
        <source>Everyone starts with %1 chips, the blinds rise, and the last player with chips wins. It takes about a quarter of an hour. The endless table waits for you.</source>
        <translation>Todos empiezan con %1 fichas, las ciegas suben y gana el último que tenga fichas. Dura cerca de un cuarto de hora. La mesa sin fin te espera.</translation>
    </message>
    <message>
        <source>You leave the tournament that is under way, in the lowest place still open.</source>
        <translation>Dejas el torneo en curso en el último puesto que quede libre.</translation>
    </message>
</context>
<context>
    <name>parlor::NewTreeDialog</name>
    <message>
        <source>New tree</source>
        <translation>Nuevo árbol</translation>
    </message>
    <message>
        <source>What should the new tree start from?</source>
        <translation>¿Con qué debe empezar el nuevo árbol?</translation>
    </message>
    <message>
        <source>The everyday things are in English. Your own tree stays as it is, under “Open my own tree” in the File menu.</source>
        <translation>Los objetos cotidianos están en inglés. Tu árbol queda como está, en «Abrir mi árbol», en el menú Archivo.</translation>
    </message>
</context>
<context>
    <name>parlor::NodeActions</name>
    <message>
        <source>&amp;Edit text</source>
        <translation>Editar el te&amp;xto</translation>
    </message>
    <message>
        <source>&amp;Split answer…</source>
        <translation>D&amp;ividir la respuesta…</translation>
    </message>
    <message>
        <source>Split…</source>
        <translation>Dividir…</translation>
    </message>
    <message>
        <source>&amp;Insert question above…</source>
        <translation>I&amp;nsertar una pregunta encima…</translation>
    </message>
    <message>
        <source>Insert…</source>
        <translation>Insertar…</translation>
    </message>
    <message>
        <source>S&amp;wap yes and no</source>
        <translation>Invertir sí y n&amp;o</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>E&amp;liminar</translation>
    </message>
    <message>
        <source>Deletes this with its question; the other side takes the question&apos;s place</source>
        <translation>Elimina esto junto con su pregunta; el otro lado ocupa el lugar de la pregunta</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Cor&amp;tar</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Paste over</source>
        <translation>&amp;Pegar y reemplazar</translation>
    </message>
    <message>
        <source>&amp;Graft a file here…</source>
        <translation>Injertar un archivo a&amp;quí…</translation>
    </message>
    <message>
        <source>Show &amp;only this branch</source>
        <translation>Mostrar solo esta &amp;rama</translation>
    </message>
    <message>
        <source>Show &amp;higher levels</source>
        <translation>Mostrar niveles &amp;superiores</translation>
    </message>
    <message>
        <source>↑ Higher</source>
        <translation>↑ Subir</translation>
    </message>
    <message>
        <source>&amp;Expand all below</source>
        <translation>&amp;Desplegar toda la rama</translation>
    </message>
    <message>
        <source>&amp;Collapse all below</source>
        <translation>Ple&amp;gar toda la rama</translation>
    </message>
    <message>
        <source>&amp;Go to the top</source>
        <translation>Ir a la raí&amp;z</translation>
    </message>
    <message>
        <source>Mark to e&amp;xchange</source>
        <translation>&amp;Marcar para intercambiar</translation>
    </message>
    <message>
        <source>E&amp;xchange with the marked node</source>
        <translation>Intercambiar con el nodo &amp;marcado</translation>
    </message>
    <message>
        <source>Graft a tree</source>
        <translation>Injertar un árbol</translation>
    </message>
    <message>
        <source>Swap e&amp;very yes and no</source>
        <translation>In&amp;vertir todos los síes y noes</translation>
    </message>
    <message>
        <source>Mark to &amp;move</source>
        <translation>M&amp;arcar para mover</translation>
    </message>
    <message>
        <source>&amp;Move the marked node here…</source>
        <translation>Mover &amp;aquí el nodo marcado…</translation>
    </message>
    <message>
        <source>This text is too long to edit.</source>
        <translation>Este texto es demasiado largo para editarlo.</translation>
    </message>
    <message>
        <source>It has %1 characters, and the limit is %2. Undo brings back what is cut off.</source>
        <translation>Tiene %1 caracteres y el límite es %2. Deshacer recupera lo recortado.</translation>
    </message>
    <message>
        <source>Cut off the rest</source>
        <translation>Recortar el resto</translation>
    </message>
    <message>
        <source>**Building.** Ctrl+K types a branch without the mouse: a line that ends in “?” is a question, and its yes side comes next. To move a branch, drag it, or press Ctrl+J on it and on its new place; you are asked for the question that joins it there. Edit &gt; Swap every yes and no mends a file that lists the no side first. A text can have up to 10,000 characters.

**Tidying.** The buttons below the check-up mend one finding, or all of its kind, after listing every answer that would go. Ctrl+B puts a branch&apos;s questions in a better order, as far as its answers&apos; replies are known. Ctrl+H finds and replaces. Each is one step to undo.</source>
        <translation>**Construir.** Con Control+K escribes una rama sin el ratón: una línea que termina en «?» es una pregunta, y sigue su lado del sí. Para mover una rama, arrástrala o presiona Control+J en ella y en su nuevo lugar; se te pide la pregunta que la une allí. Editar &gt; Invertir todos los síes y noes corrige un archivo que pone primero el lado del no. Un texto puede tener hasta 10 000 caracteres.

**Ordenar.** Los botones bajo la revisión arreglan un hallazgo, o todos los de su tipo, tras mostrar cada respuesta que desaparecería. Control+B ordena mejor las preguntas de una rama, hasta donde se conoce el sí o el no de sus respuestas. Control+H busca y reemplaza. Cada cambio se deshace en un solo paso.</translation>
    </message>
    <message>
        <source>T&amp;ype a branch…</source>
        <translation>&amp;Escribir una rama…</translation>
    </message>
    <message>
        <source>Re&amp;build shallower…</source>
        <translation>Reconstruir con meno&amp;s niveles…</translation>
    </message>
    <message>
        <source>Find and rep&amp;lace…</source>
        <translation>Buscar &amp;y reemplazar…</translation>
    </message>
    <message>
        <source>Re&amp;arrange</source>
        <translation>Reor&amp;ganizar</translation>
    </message>
</context>
<context>
    <name>parlor::NodePanel</name>
    <message>
        <source>Text of the node</source>
        <translation>Texto del nodo</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pregunta</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Respuesta</translation>
    </message>
    <message numerus="yes">
        <source>%Ln deep</source>
        <translation>
            <numerusform>nivel %Ln</numerusform>
            <numerusform>nivel %Ln</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlor::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>parlor::NumberBoard</name>
    <message>
        <source>Board of numbers</source>
        <translation>Tablero de números</translation>
    </message>
</context>
<context>
    <name>parlor::NumberBoardModel</name>
    <message>
        <source>%1, my guess</source>
        <translation>%1, mi intento</translation>
    </message>
    <message>
        <source>%1, ruled out</source>
        <translation>%1, descartado</translation>
    </message>
</context>
<context>
    <name>parlor::NumberLine</name>
    <message>
        <source>Number line</source>
        <translation>Recta numérica</translation>
    </message>
    <message>
        <source>%1 to %2: %3</source>
        <translation>De %1 a %2: %3</translation>
    </message>
    <message>
        <source>No number is left</source>
        <translation>No queda ningún número</translation>
    </message>
    <message>
        <source>no lie</source>
        <translation>sin mentiras</translation>
    </message>
    <message numerus="yes">
        <source>%n lie(s)</source>
        <translation>
            <numerusform>%n mentira</numerusform>
            <numerusform>%n mentiras</numerusform>
        </translation>
    </message>
    <message>
        <source>one number left</source>
        <translation>queda un número</translation>
    </message>
    <message>
        <source>%1 numbers left</source>
        <translation>quedan %1 números</translation>
    </message>
</context>
<context>
    <name>parlor::OddsFiles</name>
    <message>
        <source>&amp;Open hands…</source>
        <translation>A&amp;brir manos…</translation>
    </message>
    <message>
        <source>Save table as &amp;CSV…</source>
        <translation>Guardar la tabla como &amp;CSV…</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Archivos CSV (*.csv)</translation>
    </message>
    <message>
        <source>Save table as &amp;JSON…</source>
        <translation>Guardar la tabla como JS&amp;ON…</translation>
    </message>
    <message>
        <source>JSON files (*.json)</source>
        <translation>Archivos JSON (*.json)</translation>
    </message>
    <message>
        <source>Save hand &amp;log…</source>
        <translation>Guardar el &amp;registro de manos…</translation>
    </message>
    <message>
        <source>Open a file of hands</source>
        <translation>Abrir un archivo de manos</translation>
    </message>
    <message>
        <source>Files of hands (*.txt *.csv *.log);;All files (*)</source>
        <translation>Archivos de manos (*.txt *.csv *.log);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Se guardó %1.</translation>
    </message>
</context>
<context>
    <name>parlor::OddsPage</name>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Detener</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Poker odds</source>
        <translation>Probabilidades</translation>
    </message>
    <message>
        <source>Guess first</source>
        <translation>Adivinar antes</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Revelar</translation>
    </message>
    <message>
        <source>&amp;Logarithmic scale</source>
        <translation>Escala &amp;logarítmica</translation>
    </message>
    <message>
        <source>Parts of the lesson</source>
        <translation>Partes de la lección</translation>
    </message>
    <message>
        <source>Deal</source>
        <comment>the name of a tab</comment>
        <translation>Repartir</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Por qué</translation>
    </message>
    <message>
        <source>Many runs</source>
        <translation>Series</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>Supuestos</translation>
    </message>
    <message>
        <source>Is it fair?</source>
        <translation>¿Hay trampa?</translation>
    </message>
    <message>
        <source>Our class</source>
        <translation>Nuestra clase</translation>
    </message>
    <message>
        <source>This tab would give the exact values away. Reveal them when everyone has guessed.</source>
        <translation>Esta pestaña delataría los valores exactos. Revélalos cuando todos hayan adivinado.</translation>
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
        <translation>### Repartir

Cada mano sale de una baraja recién mezclada. De siete cartas, cuentan las cinco mejores. Cuantas más manos repartes, más se acercan sus frecuencias a las exactas, que Parlor obtiene contando todas las manos posibles.

- **Paso a paso**, un ritmo, tiene botones para repartir de 1 a 1000 manos más. **Adivinar antes** oculta los valores exactos hasta que los reveles.
- **Las barras** muestran las frecuencias observadas, y las marcas, las exactas. En la escala logarítmica, cada línea vale diez veces la anterior.
- **La curva** sigue la mano seleccionada. En cualquier punto, cerca del 95&#xa0;% de los repartos limpios cae dentro de la banda.
- **IC del 95&#xa0;%** es el intervalo de confianza (de Wilson): dónde está la frecuencia real a juzgar solo por las manos repartidas.
- **El veredicto** sobre la tabla es una prueba de chi cuadrado. Uno de cada 20 repartos limpios parece algo inusual.
- **La semilla** decide las manos: escribe la misma para repartirlas de nuevo, a cualquier ritmo y en cualquier equipo.</translation>
    </message>
    <message>
        <source>### The other tabs

- **Why** builds the count of a kind of hand, one choice at a time.
- **Many runs** repeats a deal. Make the runs longer, and their shares crowd together.
- **What if** changes the deck, or fixes cards that are in the hand or gone.
- **Is it fair?** deals from a deck that may be rigged, by Parlor or by you. Decide, and see the answer.
- **Our class** takes tallies from real cards: type them, paste them, or open a file.

A right click on a chart, or the Menu key, shows it full screen, or copies, prints or saves it.</source>
        <translation>### Las otras pestañas

- **Por qué** construye el recuento de un tipo de mano, elección a elección.
- **Series** repite un reparto. Alarga las series y sus frecuencias se juntan.
- **Supuestos** cambia la baraja, o fija cartas que están en la mano o fuera.
- **¿Hay trampa?** reparte de una baraja que Parlor o tú podéis haber trucado. Decide y mira la respuesta.
- **Nuestra clase** recoge recuentos con cartas de verdad: escríbelos, pégalos o abre un archivo.

Un clic derecho en un gráfico, o la tecla Menú, lo muestra a pantalla completa, lo copia, lo imprime o lo guarda.</translation>
    </message>
    <message>
        <source>&amp;Print report…</source>
        <translation>&amp;Imprimir informe…</translation>
    </message>
    <message>
        <source>Save report as PDF…</source>
        <translation>Guardar el informe como PDF…</translation>
    </message>
    <message>
        <source>&amp;Copy table</source>
        <translation>&amp;Copiar la tabla</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>Archivos PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Se guardó %1.</translation>
    </message>
    <message>
        <source>Next tab</source>
        <translation>Pestaña siguiente</translation>
    </message>
    <message>
        <source>Previous tab</source>
        <translation>Pestaña anterior</translation>
    </message>
    <message>
        <source>Ctrl+G reveals the exact values</source>
        <translation>Control+G revela los valores exactos</translation>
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
        <translation>| Tecla | Acción |
|---|---|
| Intro | Lo que dice el botón principal |
| Esc | Detener |
| F5 | Empezar un nuevo reparto |
| 1 a 4 | Repartir más manos |
| Control+G | Adivinar antes, o revelar |
| Control+Tab | Ir a la pestaña siguiente |
| Arriba, Abajo | Seleccionar un tipo de mano |
| Control+L | Escala logarítmica o lineal |
| Control+C | Copiar la tabla para una hoja de cálculo |
| Control+P | Imprimir un informe de la pestaña |
| Control+O, Control+S | Abrir y guardar manos o recuentos |
| F, R | Decidir que la baraja está limpia, o trucada |
</translation>
    </message>
</context>
<context>
    <name>parlor::OddsTablePanel</name>
    <message>
        <source>Dealt and exact shares</source>
        <translation>Frecuencias observadas y exactas</translation>
    </message>
    <message>
        <source>What do you expect?</source>
        <translation>¿Qué esperas?</translation>
    </message>
</context>
<context>
    <name>parlor::PaceBar</name>
    <message>
        <source>&amp;Step</source>
        <translation>Pas&amp;o</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Pa&amp;use</source>
        <translation>Pa&amp;usar</translation>
    </message>
    <message>
        <source>Res&amp;ume</source>
        <translation>Rean&amp;udar</translation>
    </message>
</context>
<context>
    <name>parlor::Page</name>
    <message>
        <source>Saved %1.</source>
        <translation>Se guardó %1.</translation>
    </message>
</context>
<context>
    <name>parlor::PastHandsTab</name>
    <message>
        <source>Past hands</source>
        <translation>Manos jugadas</translation>
    </message>
    <message>
        <source>Play a hand of five-card draw, and your chips are charted here.</source>
        <translation>Juega una mano de póquer cerrado y aquí verás el gráfico de tus fichas.</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Export the past hands</source>
        <translation>Exportar las manos jugadas</translation>
    </message>
    <message>
        <source>Text files (*.txt)</source>
        <translation>Archivos de texto (*.txt)</translation>
    </message>
    <message>
        <source>%1, with Coach</source>
        <translation>%1, con entrenador</translation>
    </message>
    <message>
        <source>Folded</source>
        <translation>Te retiraste</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Mano</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contra</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Tenías</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganancia</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Chips won, hand by hand</source>
        <translation>Fichas ganadas, mano a mano</translation>
    </message>
    <message numerus="yes">
        <source>%1 in %Ln hand(s)</source>
        <translation>
            <numerusform>%1 en %Ln mano</numerusform>
            <numerusform>%1 en %Ln manos</numerusform>
        </translation>
    </message>
    <message>
        <source>Hand %1</source>
        <translation>Mano %1</translation>
    </message>
    <message>
        <source>The hands are saved in %1.</source>
        <translation>Las manos se guardaron en %1.</translation>
    </message>
    <message>
        <source>Chips won</source>
        <translation>Fichas ganadas</translation>
    </message>
</context>
<context>
    <name>parlor::PayTableDialog</name>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimir…</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>Retorno</translation>
    </message>
    <message>
        <source>Purse</source>
        <translation>Saldo</translation>
    </message>
    <message>
        <source>Strategy card</source>
        <translation>Tarjeta de estrategia</translation>
    </message>
    <message>
        <source>Each hand&apos;s chance and share of the return</source>
        <translation>Probabilidad y parte del retorno de cada mano</translation>
    </message>
    <message>
        <source>Where a purse is likely to be</source>
        <translation>Dónde es probable que esté el saldo</translation>
    </message>
    <message>
        <source>the middle player</source>
        <translation>jugador mediano</translation>
    </message>
    <message>
        <source>nine players in ten</source>
        <translation>nueve de cada diez jugadores</translation>
    </message>
    <message>
        <source>even</source>
        <translation>sin ganar ni perder</translation>
    </message>
    <message>
        <source>The purse in figures</source>
        <translation>El saldo en cifras</translation>
    </message>
    <message>
        <source>Kinds of hold, best first</source>
        <translation>Tipos de opción, de mejor a peor</translation>
    </message>
    <message>
        <source>Trying every hold of every hand…</source>
        <translation>Probando cada opción de cada mano…</translation>
    </message>
    <message>
        <source>Perfect play returns %1 of what is staked. The variance is %2, so one hand&apos;s standard deviation is %3 stakes.</source>
        <translation>El juego perfecto devuelve el %1 de lo apostado. La varianza es %2, así que la desviación típica de una mano es de %3 apuestas.</translation>
    </message>
    <message>
        <source>Hands played</source>
        <translation>Manos jugadas</translation>
    </message>
    <message>
        <source>Stakes won or lost</source>
        <translation>Apuestas ganadas o perdidas</translation>
    </message>
</context>
<context>
    <name>parlor::PayTableModel</name>
    <message>
        <source>The chance of each final hand, with the cards that are marked as held.</source>
        <translation>La probabilidad de cada mano final con las cartas marcadas para conservar.</translation>
    </message>
    <message>
        <source>Final hand</source>
        <translation>Mano final</translation>
    </message>
    <message>
        <source>Pays</source>
        <translation>Paga</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Prob.</translation>
    </message>
</context>
<context>
    <name>parlor::PayTablePanel</name>
    <message>
        <source>Pay table and chances</source>
        <translation>Tabla de pagos y probabilidades</translation>
    </message>
    <message>
        <source>Perfect play returns %1</source>
        <translation>Retorno óptimo: %1</translation>
    </message>
    <message>
        <source>Returns %1</source>
        <translation>Retorno: %1</translation>
    </message>
    <message>
        <source>%1 pays %2</source>
        <translation>%1 paga %2</translation>
    </message>
    <message>
        <source>&amp;Return and purse…</source>
        <translation>Retorno y &amp;saldo…</translation>
    </message>
    <message>
        <source>&amp;Strategy card…</source>
        <translation>Tarjeta de &amp;estrategia…</translation>
    </message>
    <message>
        <source>Choose a game and a pay table</source>
        <translation>Elige un juego y una tabla de pagos</translation>
    </message>
    <message>
        <source>&amp;Video poker game</source>
        <translation>Juego de &amp;videopóquer</translation>
    </message>
</context>
<context>
    <name>parlor::PickPanel</name>
    <message>
        <source>The deck; tick five cards</source>
        <translation>La baraja; marca cinco cartas</translation>
    </message>
    <message>
        <source>Joker</source>
        <translation>Comodín</translation>
    </message>
</context>
<context>
    <name>parlor::PickerPanel</name>
    <message>
        <source>Pick cards or a range</source>
        <translation>Elegir cartas o un rango</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartas</translation>
    </message>
    <message>
        <source>Range</source>
        <comment>poker</comment>
        <translation>Rango</translation>
    </message>
    <message>
        <source>Take the best hands, in percent</source>
        <translation>Tomar las mejores manos, en porcentaje</translation>
    </message>
    <message>
        <source>The range of %1</source>
        <translation>El rango de %1</translation>
    </message>
    <message>
        <source>for: %1</source>
        <translation>para: %1</translation>
    </message>
    <message>
        <source>best %1</source>
        <translation>mejor %1</translation>
    </message>
    <message>
        <source>%1 of all</source>
        <translation>%1 total</translation>
    </message>
</context>
<context>
    <name>parlor::PlacesPanel</name>
    <message>
        <source>Final places</source>
        <translation>Clasificación final</translation>
    </message>
</context>
<context>
    <name>parlor::PlayerDialog</name>
    <message>
        <source>Hide the pages with &amp;betting</source>
        <translation>&amp;Ocultar las páginas con apuestas</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Animal</source>
        <translation>Animal</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
</context>
<context>
    <name>parlor::PlayerMenu</name>
    <message>
        <source>&amp;Player</source>
        <translation>Ju&amp;gador</translation>
    </message>
    <message>
        <source>Hide the pages with &amp;betting</source>
        <translation>&amp;Ocultar las páginas con apuestas</translation>
    </message>
    <message>
        <source>&amp;New player…</source>
        <translation>&amp;Nuevo jugador…</translation>
    </message>
    <message>
        <source>Name and badge</source>
        <translation>Nombre e insignia</translation>
    </message>
    <message>
        <source>&amp;Give your name…</source>
        <translation>&amp;Escribe tu nombre…</translation>
    </message>
    <message>
        <source>Name and b&amp;adge…</source>
        <translation>Nombre e insi&amp;gnia…</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Nuevo jugador</translation>
    </message>
</context>
<context>
    <name>parlor::PlayerPicker</name>
    <message>
        <source>Opens the list of players</source>
        <translation>Abre la lista de jugadores</translation>
    </message>
    <message>
        <source>Playing now: %1</source>
        <translation>Juega ahora: %1</translation>
    </message>
</context>
<context>
    <name>parlor::PlayersPanel</name>
    <message>
        <source>&amp;Play as this player</source>
        <translation>&amp;Usar este jugador</translation>
    </message>
    <message>
        <source>Re&amp;set…</source>
        <translation>Re&amp;iniciar…</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>E&amp;liminar…</translation>
    </message>
    <message>
        <source>computer</source>
        <translation>máquina</translation>
    </message>
    <message>
        <source>playing now</source>
        <translation>juega ahora</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Reset the player “%1”?</source>
        <translation>¿Reiniciar los resultados de «%1»?</translation>
    </message>
    <message>
        <source>Their results in every game are forgotten for good.</source>
        <translation>Sus resultados en todos los juegos se borrarán para siempre.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Delete the player “%1”?</source>
        <translation>¿Eliminar a «%1»?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Name and b&amp;adge…</source>
        <translation>Nombre e insi&amp;gnia…</translation>
    </message>
    <message>
        <source>Their name, their results and their unfinished games are forgotten for good.</source>
        <translation>Su nombre, sus resultados y sus partidas sin terminar se olvidan para siempre.</translation>
    </message>
</context>
<context>
    <name>parlor::PokerStudyWiring</name>
    <message>
        <source>Poker odds</source>
        <translation>Probabilidades</translation>
    </message>
    <message>
        <source>Draw advisor</source>
        <translation>Asesor de descarte</translation>
    </message>
    <message>
        <source>Draw practice</source>
        <translation>Descartes</translation>
    </message>
    <message>
        <source>The hand log is still being saved.</source>
        <translation>El registro de manos aún se está guardando.</translation>
    </message>
    <message>
        <source>&amp;Stop saving</source>
        <translation>&amp;Dejar de guardar</translation>
    </message>
    <message>
        <source>The class&apos;s tallies could not be read. A copy of them is kept in the records.</source>
        <translation>No se pudieron leer los recuentos de la clase. Se conserva una copia en los registros.</translation>
    </message>
</context>
<context>
    <name>parlor::PokerTablePage</name>
    <message>
        <source>&amp;Slow</source>
        <translation>&amp;Lenta</translation>
    </message>
    <message>
        <source>&amp;Normal</source>
        <translation>&amp;Normal</translation>
    </message>
    <message>
        <source>&amp;Fast</source>
        <translation>&amp;Rápida</translation>
    </message>
    <message>
        <source>&amp;Instant</source>
        <translation>&amp;Instantánea</translation>
    </message>
    <message>
        <source>C&amp;oach</source>
        <translation>En&amp;trenador</translation>
    </message>
    <message>
        <source>&amp;New table…</source>
        <translation>&amp;Nueva mesa…</translation>
    </message>
    <message>
        <source>New table</source>
        <translation>Nueva mesa</translation>
    </message>
    <message>
        <source>&amp;Mark a discard</source>
        <translation>&amp;Marcar un descarte</translation>
    </message>
    <message>
        <source>Card &amp;%1</source>
        <translation>Carta &amp;%1</translation>
    </message>
    <message>
        <source>&amp;Speed</source>
        <translation>Veloci&amp;dad</translation>
    </message>
    <message>
        <source>Enter buys in again</source>
        <translation>Intro repone tus fichas</translation>
    </message>
    <message>
        <source>Enter deals the next hand</source>
        <translation>Intro reparte otra mano</translation>
    </message>
    <message>
        <source>1–5 mark a card, Enter draws, S stands pat</source>
        <translation>1–5 marcar, Intro cambiar, S plantarse</translation>
    </message>
    <message>
        <source>Enter skips to the end</source>
        <translation>Intro salta al final</translation>
    </message>
    <message>
        <source>F folds, C calls, R raises</source>
        <translation>F retirarse, C igualar, R subir</translation>
    </message>
    <message>
        <source>C checks, B bets</source>
        <translation>C pasar, B apostar</translation>
    </message>
    <message>
        <source>C checks, R raises</source>
        <translation>C pasar, R subir</translation>
    </message>
    <message>
        <source>Discard %1</source>
        <translation>Descartar %1</translation>
    </message>
    <message>
        <source>Keep %1</source>
        <translation>Conservar %1</translation>
    </message>
    <message>
        <source>## Five-card draw

Everyone gets five cards and bets, may swap any of them once, and bets again. The best hand wins the pot, unless all but one have folded. The chips are only for play.

The two players left of the dealer&apos;s button **D** post blinds of 5 and 10; with two players, the button posts the 5. A bet or raise is 10 before the draw and 20 after it, and a round has at most four. A player who is all in can win from each of the others only as much as they put in; the rest forms a side pot.

### The hands, best first

Straight flush, four of a kind, full house, flush, straight, three of a kind, two pair, pair, high card. Between hands of one kind the higher cards win. Suits never break a tie.

</source>
        <translation>## Póquer cerrado

Cada jugador recibe cinco cartas y apuesta, puede cambiar una vez las que quiera y vuelve a apostar. La mejor mano gana el bote, salvo que se hayan retirado todos menos uno. Las fichas son solo de juego.

Los dos jugadores a la izquierda del botón del repartidor, **D**, ponen ciegas de 5 y 10; con dos jugadores, el botón pone la de 5. Cada apuesta o subida es de 10 antes del cambio y de 20 después, y hay cuatro por ronda como máximo. Quien va all-in (con todas sus fichas) solo puede ganar de cada rival tanto como puso; el resto forma un bote secundario.

### Las manos, de mejor a peor

Escalera de color, póquer, full, color, escalera, trío, doble pareja, pareja, carta alta. Entre manos del mismo tipo ganan las cartas más altas. Los palos nunca desempatan.

</translation>
    </message>
    <message>
        <source>At the showdown a hand that is already beaten is not shown, unless a player is all in. The Game menu can show yours all the same, and can explain a hand step by step.

</source>
        <translation>Al final no se muestra una mano que ya ha perdido, salvo que alguien vaya all-in. Desde el menú Juego puedes mostrar la tuya de todos modos y pedir que se explique una mano paso a paso.

</translation>
    </message>
    <message>
        <source>### The Coach

It shows exactly what your marked discards lead to, how often a call must win to pay, and what Expert would do in your seat, and why. Your chance is an estimate: how often you hold the best hand if nobody else folds, judged by the others&apos; bets and draws. After a hand it names the decision that cost most on average, however the cards fell. It knows only the cards that you can see.

</source>
        <translation>### El entrenador

Muestra exactamente a qué llevan los descartes que marcas, con qué frecuencia hay que ganar para que compense igualar y qué haría Experto en tu lugar, y por qué. Tu probabilidad es una estimación: cuántas veces tienes la mejor mano si nadie más se retira, a juzgar por las apuestas y los cambios de los demás. Tras una mano señala la decisión que más cuesta de media, salieran como salieran las cartas. Solo conoce las cartas que tú puedes ver.

</translation>
    </message>
    <message>
        <source>### The Shark

It starts as Expert, watches how each player bets, draws and shows, and plays against their habits. It never sees a hidden card. It remembers your last hands against Sharks, and will tell you what it has noticed.

</source>
        <translation>### El Tiburón

Empieza como Experto, observa cómo apuesta, cambia y muestra cada jugador, y juega contra sus costumbres. Nunca ve una carta oculta. Recuerda tus últimas manos contra Tiburones y te cuenta lo que ha notado.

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
        <translation>### Teclas

| Tecla | Acción |
|---|---|
| F | Retirarse; antes de tu turno, elegir pasar o retirarse |
| C | Pasar o igualar; antes de tu turno, elegirlo salvo que suba el precio |
| R o B | Apostar o subir |
| 1 a 5 | Marcar una carta como descarte, o desmarcarla |
| S | Plantarse: conservar las cinco |
| Intro | Cambiar, saltar al final de la mano o repartir otra |
| H | Mostrar u ocultar el entrenador |
| K | Mostrar u ocultar la jerarquía de manos |
| E | Explicar la mano, o dejar de hacerlo |
| N | Preguntar al Tiburón qué ha notado |
| T | Volver a la mesa sin fin tras un torneo |
</translation>
    </message>
    <message>
        <source>Sho&amp;w my beaten hands</source>
        <translation>Mostrar mis manos per&amp;didas</translation>
    </message>
    <message>
        <source>Chosen for your turn; F takes it back</source>
        <translation>Elegido para tu turno; F lo anula</translation>
    </message>
    <message>
        <source>Chosen for your turn; C takes it back</source>
        <translation>Elegido para tu turno; C lo anula</translation>
    </message>
    <message>
        <source>F or C chooses ahead of your turn</source>
        <translation>F o C elige antes de tu turno</translation>
    </message>
    <message>
        <source>K shows the rankings</source>
        <translation>K muestra la jerarquía</translation>
    </message>
    <message>
        <source>Enter starts another tournament, T goes back to the endless table</source>
        <translation>Intro empieza otro torneo, T vuelve a la mesa sin fin</translation>
    </message>
    <message>
        <source>### Tournaments

**New table** also starts a tournament. Everyone has 500 chips, the blinds and bets rise every ten hands, and whoever has no chips is out. The last player left wins. You can stop at any time and go on another day; your chips at the endless table wait for you.

</source>
        <translation>### Torneos

**Nueva mesa** también empieza un torneo. Todos tienen 500 fichas, las ciegas y las apuestas suben cada diez manos, y quien se queda sin fichas queda fuera. Gana el último. Puedes parar cuando quieras y seguir otro día; tus fichas de la mesa sin fin te esperan.

</translation>
    </message>
</context>
<context>
    <name>parlor::PokerTableWiring</name>
    <message>
        <source>The saved table could not be read, so this is a new one. Your records are unchanged.</source>
        <translation>No se pudo leer la mesa guardada, así que esta es nueva. Tus resultados siguen igual.</translation>
    </message>
    <message>
        <source>Five-card draw</source>
        <translation>Póquer cerrado</translation>
    </message>
    <message>
        <source>Poker</source>
        <translation>Póquer</translation>
    </message>
    <message>
        <source>Tournaments</source>
        <translation>Torneos</translation>
    </message>
</context>
<context>
    <name>parlor::PositionDialog</name>
    <message>
        <source>Set up a position</source>
        <translation>Montar una posición</translation>
    </message>
    <message>
        <source>Next disc</source>
        <translation>Próxima ficha</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vaciar</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Jugar desde aquí</translation>
    </message>
    <message>
        <source>Click an empty cell to drop a disc, and a disc to change its colour. A right click takes the top disc out.</source>
        <translation>Haz clic en una casilla vacía para soltar una ficha, y en una ficha para cambiar su color. El clic derecho quita la de arriba.</translation>
    </message>
    <message>
        <source>← → choose, Space drops, ↑ changes the next disc, ↓ takes one out</source>
        <translation>← → eligen, Espacio suelta, ↑ cambia la próxima ficha, ↓ quita una</translation>
    </message>
</context>
<context>
    <name>parlor::PositionEditor</name>
    <message>
        <source>This disc is there from the start.</source>
        <translation>Esta ficha está ahí desde el principio.</translation>
    </message>
    <message>
        <source>A game can end like this.</source>
        <translation>Una partida puede terminar así.</translation>
    </message>
    <message>
        <source>A game can reach this position. %1 is to move.</source>
        <translation>Esta posición es posible. Juega %1.</translation>
    </message>
    <message>
        <source>A game can reach this position, but only if %1 is to move.</source>
        <translation>Esta posición es posible, pero solo si juega %1.</translation>
    </message>
    <message>
        <source>column %1, row %2</source>
        <translation>la columna %1, fila %2</translation>
    </message>
    <message>
        <source>The players take turns, so the one who began has as many discs as the other, or one more. %1 has %2, and %3 has %4.</source>
        <translation>Se juega por turnos, así que quien empezó tiene tantas fichas como el otro, o una más. %1 tiene %2 y %3 tiene %4.</translation>
    </message>
    <message>
        <source>Both sides have a line, through %1 and through %2. The game would have ended with the first.</source>
        <translation>Los dos bandos tienen una línea: por %1 y por %2. La partida habría terminado con la primera.</translation>
    </message>
    <message>
        <source>The line through %1 would have ended the game before the last disc fell.</source>
        <translation>La línea que pasa por %1 habría terminado la partida antes de la última ficha.</translation>
    </message>
    <message>
        <source>These discs cannot be dropped in turn. At best, %1 has no disc for move %2, because those that could come next are the other side&apos;s, as in %3.</source>
        <translation>Estas fichas no se pueden soltar por turnos. En el mejor caso, %1 se queda sin ficha en la jugada %2, porque las que podrían seguir son del otro bando, como en %3.</translation>
    </message>
    <message>
        <source>No order of moves was found, but there are too many to try them all.</source>
        <translation>No se encontró ningún orden de jugadas, pero hay demasiados para probarlos todos.</translation>
    </message>
</context>
<context>
    <name>parlor::PracticePanel</name>
    <message>
        <source>Which hands practice deals</source>
        <translation>Qué manos reparte la práctica</translation>
    </message>
    <message>
        <source>No mistakes yet, so here is a close decision.</source>
        <translation>Aún no hay errores: aquí va una decisión ajustada.</translation>
    </message>
    <message>
        <source>Keep the cards that pay most on average.</source>
        <translation>Conserva las cartas que más pagan en promedio.</translation>
    </message>
    <message>
        <source>Right: it pays %1 on average.</source>
        <translation>Correcto: paga %1 en promedio.</translation>
    </message>
    <message>
        <source>Drawing five pays %1 more on average.</source>
        <translation>Cambiar las cinco paga %1 más en promedio.</translation>
    </message>
    <message>
        <source>Holding %1 pays %2 more on average.</source>
        <translation>Conservar %1 paga %2 más en promedio.</translation>
    </message>
    <message>
        <source>Your results will be kept in Records.</source>
        <translation>Tu progreso se guardará en Resultados.</translation>
    </message>
    <message numerus="yes">
        <source>Best hold in %1 of %n hand(s). Mistakes have cost %2 stakes in all.</source>
        <translation>
            <numerusform>Mejor opción en %1 de %n mano. Los errores han costado %2 apuestas en total.</numerusform>
            <numerusform>Mejor opción en %1 de %n manos. Los errores han costado %2 apuestas en total.</numerusform>
        </translation>
    </message>
    <message>
        <source>Any hand</source>
        <translation>Cualquier mano</translation>
    </message>
    <message>
        <source>Close decisions</source>
        <translation>Decisiones ajustadas</translation>
    </message>
    <message>
        <source>Like my mistakes</source>
        <translation>Como mis errores</translation>
    </message>
    <message>
        <source>Second try</source>
        <translation>Segundo intento</translation>
    </message>
    <message>
        <source>Hand %1 of %2</source>
        <translation>Mano %1 de %2</translation>
    </message>
</context>
<context>
    <name>parlor::PrintPreview</name>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimir…</translation>
    </message>
    <message>
        <source>&amp;Save as PDF or PNG…</source>
        <translation>&amp;Guardar como PDF o PNG…</translation>
    </message>
    <message>
        <source>Print preview</source>
        <translation>Vista previa de impresión</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>Vertical</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>Horizontal</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>Orientation</source>
        <translation>Orientación</translation>
    </message>
    <message>
        <source>Page shown</source>
        <translation>Página mostrada</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todas</translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s)</source>
        <translation>
            <numerusform>%Ln página</numerusform>
            <numerusform>%Ln páginas</numerusform>
        </translation>
    </message>
    <message>
        <source>The printer did not take the pages. Check it, or save them as a PDF.</source>
        <translation>La impresora no aceptó las páginas. Revísala o guárdalas como PDF.</translation>
    </message>
    <message>
        <source>Save as PDF or PNG</source>
        <translation>Guardar como PDF o PNG</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>Documentos PDF (*.pdf)</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>Imágenes PNG (*.png)</translation>
    </message>
    <message>
        <source>The PDF could not be made.</source>
        <translation>No se pudo crear el PDF.</translation>
    </message>
    <message>
        <source>One picture holds at most %1 pages. Save these as a PDF.</source>
        <translation>En una imagen caben como mucho %1 páginas. Guarda estas como PDF.</translation>
    </message>
    <message>
        <source>Page %L1 of %L2…</source>
        <translation>Página %L1 de %L2…</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automática</translation>
    </message>
    <message>
        <source>No printer is set up. Add one, or save the pages as a PDF.</source>
        <translation>No hay ninguna impresora configurada. Añade una o guarda las páginas como PDF.</translation>
    </message>
</context>
<context>
    <name>parlor::PurseModel</name>
    <message>
        <source>After %1 hands, nine purses in ten are between %2 and %4 stakes. The middle one is at %3, and %5 are ahead.</source>
        <translation>Tras %1 manos, nueve de cada diez saldos están entre %2 y %4 apuestas. El mediano está en %3 y el %5 va ganando.</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>Manos</translation>
    </message>
    <message>
        <source>Unlucky</source>
        <translation>Con mala suerte</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>Mediana</translation>
    </message>
    <message>
        <source>Lucky</source>
        <translation>Con suerte</translation>
    </message>
    <message>
        <source>Ahead</source>
        <translation>Va ganando</translation>
    </message>
    <message>
        <source>Hands played</source>
        <translation>Manos jugadas</translation>
    </message>
    <message>
        <source>One player in twenty ends lower.</source>
        <translation>Uno de cada veinte jugadores acaba por debajo.</translation>
    </message>
    <message>
        <source>Half of all players end lower.</source>
        <translation>La mitad de los jugadores acaba por debajo.</translation>
    </message>
    <message>
        <source>One player in twenty ends higher.</source>
        <translation>Uno de cada veinte jugadores acaba por encima.</translation>
    </message>
    <message>
        <source>The chance of having won more than was staked.</source>
        <translation>La probabilidad de haber ganado más de lo apostado.</translation>
    </message>
</context>
<context>
    <name>parlor::PuzzleSourcesPanel</name>
    <message>
        <source>Puzzles and lessons</source>
        <translation>Problemas y lecciones</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message numerus="yes">
        <source>%n due</source>
        <translation>
            <numerusform>%n por ver</numerusform>
            <numerusform>%n por ver</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n día</numerusform>
            <numerusform>%n días</numerusform>
        </translation>
    </message>
    <message>
        <source>new</source>
        <translation>nuevo</translation>
    </message>
</context>
<context>
    <name>parlor::PuzzlesPage</name>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Pista</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Muéstrame</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Siguiente</translation>
    </message>
</context>
<context>
    <name>parlor::QuestionTreeModel</name>
    <message numerus="yes">
        <source>%Ln answer(s)</source>
        <translation>
            <numerusform>%Ln respuesta</numerusform>
            <numerusform>%Ln respuestas</numerusform>
        </translation>
    </message>
    <message>
        <source>Question: %1, %2</source>
        <translation>Pregunta: %1, %2</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>Respuesta: %1</translation>
    </message>
    <message>
        <source>Yes. %1</source>
        <translation>Sí. %1</translation>
    </message>
    <message>
        <source>No. %1</source>
        <translation>No. %1</translation>
    </message>
</context>
<context>
    <name>parlor::QuestionTreeView</name>
    <message>
        <source>Question tree</source>
        <translation>Árbol de preguntas</translation>
    </message>
</context>
<context>
    <name>parlor::QuestionsPage</name>
    <message>
        <source>The tree has changed, so a new round has begun.</source>
        <translation>El árbol cambió, así que empieza una nueva ronda.</translation>
    </message>
    <message>
        <source>You %1 · Computer %2</source>
        <translation>Tú %1 · Máquina %2</translation>
    </message>
    <message>
        <source>&amp;New round</source>
        <translation>&amp;Nueva ronda</translation>
    </message>
    <message>
        <source>Show in the &amp;tree</source>
        <translation>&amp;Mostrar en el árbol</translation>
    </message>
    <message numerus="yes">
        <source>%Ln answer(s)</source>
        <translation>
            <numerusform>%Ln respuesta</numerusform>
            <numerusform>%Ln respuestas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1</source>
        <extracomment>%1 is the size of the starter tree, which is not translated. Add that it is in English.</extracomment>
        <translation>%1, en inglés</translation>
    </message>
    <message>
        <source>&amp;World</source>
        <translation>M&amp;undo</translation>
    </message>
    <message>
        <source>The computer guesses, from all that it knows</source>
        <translation>La máquina adivina con todo lo que sabe</translation>
    </message>
    <message>
        <source>&amp;My tree</source>
        <translation>M&amp;i árbol</translation>
    </message>
    <message>
        <source>The computer guesses, from the open question tree</source>
        <translation>La máquina adivina con el árbol de preguntas abierto</translation>
    </message>
    <message>
        <source>&amp;You guess</source>
        <translation>&amp;Adivinas tú</translation>
    </message>
    <message>
        <source>The computer thinks of a thing</source>
        <translation>La máquina piensa en una cosa</translation>
    </message>
    <message numerus="yes">
        <source>%Ln thing(s)</source>
        <translation>
            <numerusform>%Ln cosa</numerusform>
            <numerusform>%Ln cosas</numerusform>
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
        <translation>## Mundo

Piensa en lo que quieras. La máquina conoce miles de cosas y tiene 20 preguntas e intentos para dar con la tuya. Una contestación equivocada no le hace perder. Si falla, ganas tú: dile qué era, contesta hasta cinco preguntas más y desde entonces lo conocerá. La página Resultados muestra lo que ha aprendido y permite que lo olvide.

## Mi árbol

La máquina solo conoce lo que hay en el árbol de preguntas abierto. Para enseñarle, le das una pregunta que distinga tu objeto de su respuesta más cercana. El modo **Flexible** admite cinco contestaciones, tolera una equivocada y recuerda lo que contestas. El modo **Clásico** baja directo por el árbol con sí y no, y hace un solo intento.

Tu árbol se guarda después de cada lección. Un archivo que hayas abierto solo cambia cuando lo guardas. El árbol que viene con Parlor está en inglés; con Archivo &gt; Nuevo árbol puedes empezar uno en cualquier idioma.

## Adivinas tú

La máquina piensa en una cosa y tú tienes 20 preguntas e intentos. Escribe unas palabras, como «volar», y elige una de las preguntas que aparecen; para adivinar, escribe el nombre de la cosa. En Fácil solo salen cosas que conoce cualquier niño. Una pista te da la pregunta que más revela.

## Teclas

| Tecla | Acción |
|---|---|
| S o 1 | Sí |
| P o 2 | Probable |
| D, ? o 3 | No sé |
| I o 4 | Improbable |
| N o 5 | No |
| Retroceso | Deshacer la última contestación |
| ↑ ↓ | Elegir una sugerencia |
| Intro | Seguir o jugar otra vez |
| F5 | Nueva ronda |
| Control+Z | Deshacer la última lección del árbol |
| Ctrl+T | Muestra este punto en el árbol |
</translation>
    </message>
</context>
<context>
    <name>parlor::QuestionsWiring</name>
    <message>
        <source>20 Questions</source>
        <translation>20 preguntas</translation>
    </message>
    <message>
        <source>Question tree</source>
        <translation>Árbol de preguntas</translation>
    </message>
</context>
<context>
    <name>parlor::QuickEntryDialog</name>
    <message>
        <source>Type a branch</source>
        <translation>Escribir una rama</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Atrás</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>At the top</source>
        <translation>En la raíz</translation>
    </message>
    <message>
        <source>Yes to “%1”</source>
        <translation>Sí a «%1»</translation>
    </message>
    <message>
        <source>No to “%1”</source>
        <translation>No a «%1»</translation>
    </message>
    <message>
        <source>Type a question that ends in “?”. The branch that is here goes to its no side.</source>
        <translation>Escribe una pregunta que termine en «?». La rama que está aquí pasa a su lado del no.</translation>
    </message>
    <message>
        <source>Type an answer, or a question that ends in “?”, and press Enter.</source>
        <translation>Escribe una respuesta, o una pregunta que termine en «?», y presiona Intro.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln place(s) to fill</source>
        <translation>
            <numerusform>Queda %Ln lugar por llenar</numerusform>
            <numerusform>Quedan %Ln lugares por llenar</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlor::RangeGridModel</name>
    <message>
        <source>%1: %2 of %3 hands</source>
        <translation>%1: %2 de %3 manos</translation>
    </message>
    <message>
        <source>two %1</source>
        <translation>pareja de %1</translation>
    </message>
    <message>
        <source>%1 and %2 of one suit</source>
        <translation>%1 y %2 del mismo palo</translation>
    </message>
    <message>
        <source>%1 and %2 of different suits</source>
        <translation>%1 y %2 de distinto palo</translation>
    </message>
</context>
<context>
    <name>parlor::RangePanel</name>
    <message>
        <source>Range</source>
        <translation>Rango</translation>
    </message>
    <message>
        <source>&amp;Open a range…</source>
        <translation>A&amp;brir un rango…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Read the range from a text file</source>
        <translation>Leer el rango de un archivo de texto</translation>
    </message>
    <message>
        <source>Open a range</source>
        <translation>Abrir un rango</translation>
    </message>
    <message>
        <source>Text files (*.txt *.csv);;All files (*)</source>
        <translation>Archivos de texto (*.txt *.csv);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Type the two ends, then press Enter</source>
        <translation>Escribe los dos extremos y presiona Intro</translation>
    </message>
    <message>
        <source>Lies allowed</source>
        <translation>Mentiras permitidas</translation>
    </message>
    <message numerus="yes">
        <source>Up to %n lie(s)</source>
        <translation>
            <numerusform>Hasta %n mentira</numerusform>
            <numerusform>Hasta %n mentiras</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
</context>
<context>
    <name>parlor::RankingsPanel</name>
    <message>
        <source>Best first</source>
        <translation>Jerarquía</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>The hands, best first</source>
        <translation>Las manos, de mejor a peor</translation>
    </message>
    <message>
        <source>%1, your hand: %2</source>
        <translation>%1, tu mano: %2</translation>
    </message>
    <message>
        <source>%1, such as %2</source>
        <translation>%1, por ejemplo %2</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Tuya</translation>
    </message>
</context>
<context>
    <name>parlor::Records</name>
    <message>
        <source>A computer player keeps its name.</source>
        <translation>El nombre de una máquina no se puede cambiar.</translation>
    </message>
    <message>
        <source>A name cannot be blank.</source>
        <translation>El nombre no puede estar vacío.</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>Un nombre puede tener como máximo %1 caracteres.</translation>
    </message>
    <message>
        <source>Another player is already called %1.</source>
        <translation>Ya hay otro jugador que se llama %1.</translation>
    </message>
    <message>
        <source>What was stored is damaged.</source>
        <translation>Lo guardado está dañado.</translation>
    </message>
</context>
<context>
    <name>parlor::RecordsDatabase</name>
    <message>
        <source>%1 Parlor keeps what is not stored yet, and will try again.</source>
        <translation>%1 Parlor conserva lo que aún no está guardado y volverá a intentarlo.</translation>
    </message>
</context>
<context>
    <name>parlor::RecordsPage</name>
    <message>
        <source>Records</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Juegos</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Win twice in a row, or guess a number, and your first best appears here.</source>
        <translation>Gana dos veces seguidas o adivina un número y aquí verás tu primer récord.</translation>
    </message>
    <message>
        <source>Personal bests</source>
        <translation>Récords personales</translation>
    </message>
    <message>
        <source>Bests</source>
        <translation>Récords</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Familia</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tablas</translation>
    </message>
    <message>
        <source>Everyone&apos;s records</source>
        <translation>Resultados de todos</translation>
    </message>
    <message>
        <source>Your records</source>
        <translation>Tus resultados</translation>
    </message>
    <message>
        <source>%1&apos;s records</source>
        <translation>Resultados de %1</translation>
    </message>
    <message>
        <source>A column&apos;s title sorts by it</source>
        <translation>Clic en un título para ordenar</translation>
    </message>
    <message>
        <source>← → show more · F4 changes the player</source>
        <translation>← → muestran más · F4 cambia de jugador</translation>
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
        <translation>## Resultados

Esta página cuenta la historia de quien está jugando, que se elige en lo alto de la lista lateral.

- **Juegos** tiene una tarjeta por juego, con un gráfico de tus últimas 50 partidas.
- **Récords** muestra tus récords personales. Una racha cuenta victorias seguidas; una derrota o un empate la termina. Un resultado logrado con una pista o con el entrenador no es récord.
- **Familia** te compara con otro jugador.
- **Tablas** contiene los resultados de todos y los guarda para una hoja de cálculo. En Jugadores puedes borrar los resultados de un jugador o eliminarlo. Sus rivales conservan los suyos.

### Teclas

| Tecla | Acción |
|---|---|
| ← → | Elegir qué ver |
| Tab | Ir al gráfico o a la tabla siguiente |
| Intro | Abrir la partida seleccionada para repasarla |
| F2 | Cambiar el nombre y la insignia del jugador seleccionado |
| Espacio | Ordena una tabla por la columna que tiene el foco |
</translation>
    </message>
</context>
<context>
    <name>parlor::RecordsPanel</name>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>The table is saved in %1.</source>
        <translation>La tabla se ha guardado en %1.</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>Guardar CSV…</translation>
    </message>
    <message>
        <source>Save the table</source>
        <translation>Guardar la tabla</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Archivos CSV (*.csv)</translation>
    </message>
</context>
<context>
    <name>parlor::RecordsWiring</name>
    <message>
        <source>Records</source>
        <translation>Resultados</translation>
    </message>
</context>
<context>
    <name>parlor::RepairDialog</name>
    <message>
        <source>Repair the tree</source>
        <translation>Reparar el árbol</translation>
    </message>
    <message>
        <source>“%1” is broken. Open it repaired?</source>
        <translation>«%1» está roto. ¿Abrirlo reparado?</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Cambios</translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s)</source>
        <translation>
            <numerusform>%Ln cambio</numerusform>
            <numerusform>%Ln cambios</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The tree then has %Ln answer(s).</source>
        <translation>
            <numerusform>El árbol tendrá %Ln respuesta.</numerusform>
            <numerusform>El árbol tendrá %Ln respuestas.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Repair</source>
        <translation>&amp;Reparar</translation>
    </message>
    <message>
        <source>Every text is kept, and the broken file is not lost when you save.</source>
        <translation>Se conservan todos los textos, y el archivo roto no se pierde al guardar.</translation>
    </message>
</context>
<context>
    <name>parlor::ReplayModel</name>
    <message>
        <source>no guess</source>
        <translation>sin intento</translation>
    </message>
    <message>
        <source>%1: %2, %3 left</source>
        <extracomment>A guess, &quot;higher&quot; or &quot;lower&quot;, and how many numbers are still possible.</extracomment>
        <translation>%1: %2, resto: %3</translation>
    </message>
    <message>
        <source>Your guesses</source>
        <translation>Tus intentos</translation>
    </message>
    <message>
        <source>Always the middle, if it were %1</source>
        <translation>Siempre el del medio, si fuera el %1</translation>
    </message>
    <message>
        <source>Always the middle</source>
        <translation>Siempre el del medio</translation>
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
        <translation>El sí o el no de cada respuesta a cada pregunta</translation>
    </message>
    <message>
        <source>Y</source>
        <extracomment>The key for yes</extracomment>
        <translation>S</translation>
    </message>
</context>
<context>
    <name>parlor::ReplyGridModel</name>
    <message>
        <source>not known</source>
        <translation>no se sabe</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>no</source>
        <translation>no</translation>
    </message>
</context>
<context>
    <name>parlor::ReturnModel</name>
    <message>
        <source>Final hand</source>
        <translation>Mano final</translation>
    </message>
    <message>
        <source>Pays</source>
        <translation>Paga</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Prob.</translation>
    </message>
    <message>
        <source>How often</source>
        <translation>Frecuencia</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>Retorno</translation>
    </message>
    <message>
        <source>Variance</source>
        <translation>Varianza</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>En total</translation>
    </message>
</context>
<context>
    <name>parlor::ReviewPanel</name>
    <message>
        <source>Next &amp;mistake</source>
        <translation>Si&amp;guiente error</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Muéstrame</translation>
    </message>
    <message>
        <source>&amp;Try that move again</source>
        <translation>&amp;Corregir esa jugada</translation>
    </message>
    <message>
        <source>Close the review</source>
        <translation>Cerrar el repaso</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
</context>
<context>
    <name>parlor::RigDialog</name>
    <message>
        <source>Rig the deck</source>
        <translation>Trucar la baraja</translation>
    </message>
    <message>
        <source>Take cards out</source>
        <translation>Retirar cartas</translation>
    </message>
    <message>
        <source>Put cards in twice</source>
        <translation>Duplicar cartas</translation>
    </message>
    <message>
        <source>The shuffle</source>
        <translation>La mezcla</translation>
    </message>
    <message>
        <source>A thorough shuffle</source>
        <translation>Bien mezclada</translation>
    </message>
    <message numerus="yes">
        <source>A lazy shuffle: %n riffle(s)</source>
        <translation>
            <numerusform>Mezclada solo %n vez</numerusform>
            <numerusform>Mezclada solo %n veces</numerusform>
        </translation>
    </message>
    <message>
        <source>Use this deck</source>
        <translation>Usar esta baraja</translation>
    </message>
    <message>
        <source>Do not let the class see this. You may also leave the deck as it is.</source>
        <translation>Que la clase no lo vea. También puedes dejar la baraja como está.</translation>
    </message>
    <message>
        <source>Taken out</source>
        <translation>Retirada</translation>
    </message>
    <message>
        <source>In twice</source>
        <translation>Duplicada</translation>
    </message>
    <message>
        <source>The deck has %1 cards.</source>
        <translation>La baraja tiene %1 cartas.</translation>
    </message>
</context>
<context>
    <name>parlor::RivalryPanel</name>
    <message>
        <source>Head to head</source>
        <translation>Cara a cara</translation>
    </message>
    <message>
        <source>Your personal bests will stand here side by side.</source>
        <translation>Aquí aparecerán los récords de ambos, uno junto al otro.</translation>
    </message>
    <message>
        <source>Add a second player, at the top of the side list, and see who is ahead.</source>
        <translation>Añade otro jugador en lo alto de la lista lateral y mira quién va ganando.</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Comparar con</translation>
    </message>
    <message>
        <source>Play each other at Connect Four!</source>
        <translation>¡A jugar juntos al Cuatro en raya!</translation>
    </message>
    <message>
        <source>Wins at Connect Four</source>
        <translation>Victorias en Cuatro en raya</translation>
    </message>
    <message numerus="yes">
        <source>Wins at Connect Four, and %Ln tie(s)</source>
        <translation>
            <numerusform>Victorias en Cuatro en raya, y %Ln empate</numerusform>
            <numerusform>Victorias en Cuatro en raya, y %Ln empates</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlor::RoundDialog</name>
    <message>
        <source>Turns used</source>
        <translation>Turnos usados</translation>
    </message>
    <message>
        <source>Key %1 or %2</source>
        <translation>Tecla %1 o %2</translation>
    </message>
    <message>
        <source>That&apos;s it</source>
        <translation>Es eso</translation>
    </message>
    <message>
        <source>Keep guessing</source>
        <translation>Sigue intentando</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>Add it a second time</source>
        <translation>Añadirlo de nuevo</translation>
    </message>
    <message>
        <source>‹ Back</source>
        <translation>‹ Atrás</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>Preguntar</translation>
    </message>
    <message>
        <source>Mine is something else</source>
        <translation>Lo mío es otra cosa</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Me rindo</translation>
    </message>
</context>
<context>
    <name>parlor::RoundReviewView</name>
    <message>
        <source>Mistakes by cost</source>
        <translation>Errores por costo</translation>
    </message>
    <message>
        <source>Every hold was the best. For harder hands, let practice deal close decisions.</source>
        <translation>Todas las opciones fueron las mejores. Para manos más difíciles, practica con decisiones ajustadas.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Mistakes by kind</source>
        <translation>Errores por tipo</translation>
    </message>
    <message>
        <source>%1 stakes in all</source>
        <translation>%1 apuestas en total</translation>
    </message>
</context>
<context>
    <name>parlor::RoundSidebar</name>
    <message>
        <source>we disagree</source>
        <translation>no coincidimos</translation>
    </message>
    <message>
        <source>My hunch</source>
        <translation>Mi corazonada</translation>
    </message>
    <message>
        <source>Turns so far</source>
        <translation>Turnos hasta ahora</translation>
    </message>
    <message>
        <source>So far</source>
        <translation>Hasta ahora</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>Nada todavía</translation>
    </message>
    <message>
        <source>The questions and their replies will be listed here.</source>
        <translation>Aquí aparecerán las preguntas y sus contestaciones.</translation>
    </message>
</context>
<context>
    <name>parlor::RunHistogramModel</name>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Series</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Esperado</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>%1 of %2
Runs: %3, expected %4</source>
        <translation>%1 de %2
Series: %3, esperadas %4</translation>
    </message>
</context>
<context>
    <name>parlor::RunRangesModel</name>
    <message>
        <source>Run %1: %2
Its range, %3 to %4, holds the exact share</source>
        <translation>Serie %1: %2
Su intervalo, de %3 a %4, contiene el valor exacto</translation>
    </message>
    <message>
        <source>Run %1: %2
Its range, %3 to %4, misses the exact share</source>
        <translation>Serie %1: %2
Su intervalo, de %3 a %4, no contiene el valor exacto</translation>
    </message>
</context>
<context>
    <name>parlor::RunsTab</name>
    <message>
        <source>Run again</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>Many runs</source>
        <translation>Series</translation>
    </message>
    <message>
        <source>%1 · %2 cards</source>
        <translation>%1 · %2 cartas</translation>
    </message>
    <message>
        <source>Kind of hand</source>
        <translation>Tipo de mano</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>Manos</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Series</translation>
    </message>
    <message>
        <source>dealt</source>
        <translation>observada</translation>
    </message>
    <message>
        <source>exact binomial curve</source>
        <translation>curva binomial exacta</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>exacta</translation>
    </message>
    <message>
        <source>holds it</source>
        <translation>la contiene</translation>
    </message>
    <message>
        <source>misses it</source>
        <translation>no la contiene</translation>
    </message>
    <message>
        <source>Count in a run</source>
        <translation>Veces en una serie</translation>
    </message>
    <message>
        <source>Share of a run</source>
        <translation>Frecuencia en una serie</translation>
    </message>
    <message>
        <source>show shares</source>
        <translation>ver frecuencias</translation>
    </message>
    <message>
        <source>zoom in on the counts</source>
        <translation>ampliar los recuentos</translation>
    </message>
    <message>
        <source>%1 in runs of %2</source>
        <translation>%1 en series de %2</translation>
    </message>
    <message>
        <source>%1 expected</source>
        <translation>se esperan %1</translation>
    </message>
    <message>
        <source>Runs 1 to %1</source>
        <translation>Series 1 a %1</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Frecuencia</translation>
    </message>
    <message>
        <source>The 95% range held the truth in %1 of %2 runs</source>
        <translation>El IC del 95&#xa0;% acertó en %1 de %2 series</translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s) of %1 · seed %2</source>
        <translation>
            <numerusform>%Ln serie de %1 · semilla %2</numerusform>
            <numerusform>%Ln series de %1 · semilla %2</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlor::Settings</name>
    <message>
        <source>%1 Your preferences last only until you quit.</source>
        <translation>%1 Tus preferencias solo durarán hasta que salgas.</translation>
    </message>
</context>
<context>
    <name>parlor::SharesPanel</name>
    <message>
        <source>How often each hand comes</source>
        <translation>Frecuencia de cada mano</translation>
    </message>
    <message>
        <source>Share of hands</source>
        <translation>Frecuencia</translation>
    </message>
    <message>
        <source>Switch between a logarithmic and a linear scale</source>
        <translation>Cambiar entre escala logarítmica y lineal</translation>
    </message>
    <message>
        <source>dealt</source>
        <translation>observada</translation>
    </message>
    <message>
        <source>standard deck</source>
        <translation>baraja normal</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>exacta</translation>
    </message>
    <message>
        <source>linear scale</source>
        <translation>escala lineal</translation>
    </message>
    <message>
        <source>Shares</source>
        <translation>Frecuencias</translation>
    </message>
    <message>
        <source>log scale</source>
        <translation>escala log.</translation>
    </message>
</context>
<context>
    <name>parlor::SheetModel</name>
    <message>
        <source>The table is empty.</source>
        <translation>La tabla está vacía.</translation>
    </message>
    <message>
        <source>names</source>
        <translation>nombres</translation>
    </message>
    <message numerus="yes">
        <source>%Ln value(s)</source>
        <translation>
            <numerusform>%Ln valor</numerusform>
            <numerusform>%Ln valores</numerusform>
        </translation>
    </message>
    <message>
        <source>yes or no</source>
        <translation>sí o no</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>omitida</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vacía</translation>
    </message>
</context>
<context>
    <name>parlor::SheetView</name>
    <message>
        <source>The table</source>
        <translation>La mesa</translation>
    </message>
</context>
<context>
    <name>parlor::SideList</name>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
</context>
<context>
    <name>parlor::SoundMenu</name>
    <message>
        <source>S&amp;ound</source>
        <translation>S&amp;onido</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Silencio</translation>
    </message>
    <message>
        <source>Volume %1%</source>
        <translation>Volumen %1&#xa0;%</translation>
    </message>
</context>
<context>
    <name>parlor::StatisticsModel</name>
    <message>
        <source>Hand</source>
        <translation>Mano</translation>
    </message>
    <message>
        <source>Dealt</source>
        <translation>Veces</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Frecuencia</translation>
    </message>
    <message>
        <source>95% range</source>
        <translation>IC del 95&#xa0;%</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Exacta</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Prob.</translation>
    </message>
    <message>
        <source>95% range, low</source>
        <translation>IC del 95&#xa0;%, inferior</translation>
    </message>
    <message>
        <source>95% range, high</source>
        <translation>IC del 95&#xa0;%, superior</translation>
    </message>
    <message>
        <source>One in</source>
        <translation>Una entre</translation>
    </message>
    <message>
        <source>Where the dealt hands alone put the true share. It holds the exact value 19 times in 20.</source>
        <translation>Intervalo de confianza: dónde está la frecuencia real a juzgar solo por las manos repartidas. Contiene el valor exacto 19 de cada 20 veces.</translation>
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
        <translation>Esperado</translation>
    </message>
    <message>
        <source>This or better</source>
        <translation>Esta o mejor</translation>
    </message>
    <message>
        <source>Dealt: %1, or %2 of %3</source>
        <translation>Observada: %1, o %2 de %3</translation>
    </message>
    <message>
        <source>Exact: %1, or %2 of all %3 (%4)</source>
        <translation>Exacta: %1, o %2 de un total de %3 (%4)</translation>
    </message>
    <message>
        <source>This or better: %1 dealt, %2 exact</source>
        <translation>Esta o mejor: %1 observada, %2 exacta</translation>
    </message>
</context>
<context>
    <name>parlor::StoryCardView</name>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a button that opens a game</comment>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Game no.</source>
        <translation>Partida n.º</translation>
    </message>
</context>
<context>
    <name>parlor::StrategyModel</name>
    <message>
        <source>Dealt</source>
        <translation>Repartido</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Conservar</translation>
    </message>
    <message>
        <source>Which</source>
        <translation>Cuáles</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Ejemplo</translation>
    </message>
    <message>
        <source>Following this card returns %1, which is %2 points below perfect play.</source>
        <translation>Seguir esta tarjeta devuelve el %1, %2 puntos menos que el juego perfecto.</translation>
    </message>
</context>
<context>
    <name>parlor::SuggestingField</name>
    <message>
        <source>Suggestions</source>
        <translation>Sugerencias</translation>
    </message>
</context>
<context>
    <name>parlor::TableCoachPanel</name>
    <message>
        <source>Expert would</source>
        <translation>Experto elegiría</translation>
    </message>
    <message>
        <source>If you stand pat</source>
        <translation>Si te plantas</translation>
    </message>
    <message numerus="yes">
        <source>If you draw %n</source>
        <translation>
            <numerusform>Si cambias %n</numerusform>
            <numerusform>Si cambias %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Pot odds</source>
        <translation>Odds del bote</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Entrenador</translation>
    </message>
    <message>
        <source>The odds appear here on your turn.</source>
        <translation>En tu turno verás aquí las probabilidades.</translation>
    </message>
    <message>
        <source>A call costs</source>
        <translation>Igualar cuesta</translation>
    </message>
    <message>
        <source>It can win</source>
        <translation>Puedes ganar</translation>
    </message>
    <message>
        <source>Chance needed</source>
        <translation>Prob. necesaria</translation>
    </message>
    <message>
        <source>What cost most</source>
        <translation>Lo que más costó</translation>
    </message>
    <message>
        <source>The Coach finds no costly decision in this hand.</source>
        <translation>El entrenador no ve ninguna decisión costosa en esta mano.</translation>
    </message>
    <message>
        <source>Expert would: %1. %2</source>
        <translation>Experto elegiría: %1. %2</translation>
    </message>
    <message>
        <source>Staying in costs</source>
        <translation>Seguir cuesta</translation>
    </message>
    <message>
        <source>Chance to win</source>
        <translation>Prob. de ganar</translation>
    </message>
</context>
<context>
    <name>parlor::TableDialog</name>
    <message>
        <source>A tree from a table</source>
        <translation>Un árbol a partir de una tabla</translation>
    </message>
    <message>
        <source>The table is saved as %1.</source>
        <translation>La tabla se ha guardado como %1.</translation>
    </message>
    <message>
        <source>&amp;Names</source>
        <translation>&amp;Nombres</translation>
    </message>
    <message>
        <source>&amp;Questions</source>
        <translation>P&amp;reguntas</translation>
    </message>
    <message>
        <source>&amp;Leave out</source>
        <translation>&amp;Omitir</translation>
    </message>
    <message>
        <source>What to look at</source>
        <translation>Qué revisar</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>A&amp;brir…</translation>
    </message>
    <message>
        <source>Open a table</source>
        <translation>Abrir una tabla</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt);;All files (*)</source>
        <translation>Tablas (*.csv *.tsv *.txt);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>&amp;Save the table…</source>
        <translation>&amp;Guardar la tabla…</translation>
    </message>
    <message>
        <source>Save the table</source>
        <translation>Guardar la tabla</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>Tablas (*.csv)</translation>
    </message>
    <message>
        <source>&amp;Build the tree</source>
        <translation>Crear &amp;el árbol</translation>
    </message>
    <message>
        <source>Copy the table&apos;s cells in a spreadsheet first.</source>
        <translation>Copia antes las celdas de la tabla en una hoja de cálculo.</translation>
    </message>
    <message>
        <source>Discard what you typed into this table?</source>
        <translation>¿Descartar lo que has escrito en esta tabla?</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Descartar</translation>
    </message>
    <message>
        <source>Reading the table…</source>
        <translation>Leyendo la tabla…</translation>
    </message>
    <message>
        <source>Building the tree…</source>
        <translation>Creando el árbol…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln thing(s)</source>
        <translation>
            <numerusform>%Ln cosa</numerusform>
            <numerusform>%Ln cosas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s)</source>
        <translation>
            <numerusform>%Ln pregunta</numerusform>
            <numerusform>%Ln preguntas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 asked on average</source>
        <translation>se hacen %1 de media</translation>
    </message>
    <message>
        <source>Open, paste or type a table</source>
        <translation>Abre, pega o escribe una tabla</translation>
    </message>
    <message>
        <source>This table gives no tree yet</source>
        <translation>Esta tabla aún no da un árbol</translation>
    </message>
    <message>
        <source>A row is a thing, a column a question, and a cell yes, no, ? or a value. Type into a cell to correct it.</source>
        <translation>Una fila es una cosa; una columna, una pregunta; una celda, sí, no, ? o un valor. Escribe en una celda para corregirla.</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Columna %1</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Fila %1</translation>
    </message>
    <message>
        <source>Use row %1 again</source>
        <translation>Volver a usar la fila %1</translation>
    </message>
    <message>
        <source>Leave out row %1</source>
        <translation>Omitir la fila %1</translation>
    </message>
    <message>
        <source>Use column %1 again</source>
        <translation>Volver a usar la columna %1</translation>
    </message>
    <message>
        <source>Leave out column %1</source>
        <translation>Omitir la columna %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more remark(s)</source>
        <translation>
            <numerusform>%Ln observación más</numerusform>
            <numerusform>%Ln observaciones más</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlor::TableSide</name>
    <message>
        <source>Hand ran&amp;kings</source>
        <translation>&amp;Jerarquía de manos</translation>
    </message>
    <message>
        <source>E&amp;xplain the hand</source>
        <translation>E&amp;xplicar la mano</translation>
    </message>
    <message>
        <source>What the Shark has no&amp;ticed</source>
        <translation>Lo &amp;que ha notado el Tiburón</translation>
    </message>
    <message>
        <source>Rankings</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>The rankings are open. You hold: %1</source>
        <translation>La jerarquía está abierta. Tienes: %1</translation>
    </message>
    <message>
        <source>Ask the Shark</source>
        <translation>Preguntar al Tiburón</translation>
    </message>
    <message>
        <source>This hand</source>
        <translation>Esta mano</translation>
    </message>
</context>
<context>
    <name>parlor::TallyTable</name>
    <message>
        <source>The groups&apos; tallies</source>
        <translation>Los recuentos de los grupos</translation>
    </message>
</context>
<context>
    <name>parlor::TreeDocument</name>
    <message>
        <source>New tree</source>
        <translation>Nuevo árbol</translation>
    </message>
    <message>
        <source>Graft %1</source>
        <translation>Injertar %1</translation>
    </message>
    <message>
        <source>Paste “%1”</source>
        <translation>Pegar «%1»</translation>
    </message>
    <message>
        <source>The clipboard does not hold a tree. %1</source>
        <translation>El portapapeles no contiene un árbol. %1</translation>
    </message>
    <message>
        <source>Unsaved edits of “%1” have been recovered.</source>
        <translation>Se recuperaron los cambios sin guardar de «%1».</translation>
    </message>
    <message>
        <source>%1 The tree is still unsaved; try Save As.</source>
        <translation>%1 El árbol sigue sin guardar; prueba con «Guardar como».</translation>
    </message>
    <message>
        <source>A crash would lose your edits, so save soon. %1</source>
        <translation>Si el programa falla, perderás tus cambios, así que guarda pronto. %1</translation>
    </message>
    <message>
        <source>Restore an earlier version</source>
        <translation>Restaurar una versión anterior</translation>
    </message>
    <message>
        <source>The edits that were left unsaved are damaged, and have been set aside as %1. %2</source>
        <translation>Los cambios que quedaron sin guardar están dañados y se han apartado como %1. %2</translation>
    </message>
    <message>
        <source>What came in does not say which side is yes, so check its sides.</source>
        <translation>Lo insertado no dice qué lado es el sí, así que revisa sus lados.</translation>
    </message>
</context>
<context>
    <name>parlor::TreeDocumentPage</name>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>&amp;Forgiving</source>
        <translation>&amp;Flexible</translation>
    </message>
    <message>
        <source>&amp;Classic</source>
        <translation>&amp;Clásico</translation>
    </message>
    <message>
        <source>Five replies, and a wrong one does not lose the game</source>
        <translation>Cinco contestaciones, y una equivocada no arruina la partida</translation>
    </message>
    <message>
        <source>Yes or no, straight down the tree</source>
        <translation>Sí o no, bajando directo por el árbol</translation>
    </message>
    <message>
        <source>Reading the tree</source>
        <translation>Leyendo el árbol</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Reading the tree…</source>
        <translation>Leyendo el árbol…</translation>
    </message>
    <message>
        <source>File &gt; Earlier versions… shows your own tree as it was minutes, days or months ago, and brings any of those versions back.</source>
        <translation>Archivo &gt; Versiones anteriores… muestra tu propio árbol tal como era hace minutos, días o meses, y recupera cualquiera de esas versiones.</translation>
    </message>
    <message>
        <source>File &gt; Open… also reads trees in JSON, YAML or XML, indented outlines, and plain lists whose questions end in “?”. If one comes out backwards, choose Edit &gt; Swap every yes and no. For a broken file, Parlor offers a repair and shows each change first.</source>
        <translation>Archivo &gt; Abrir… también lee árboles en JSON, YAML o XML, esquemas con sangría y listas sencillas cuyas preguntas terminan en «?». Si alguno sale al revés, elige Editar &gt; Invertir todos los síes y noes. Si un archivo está roto, Parlor ofrece repararlo y muestra antes cada cambio.</translation>
    </message>
</context>
<context>
    <name>parlor::TreeEditor</name>
    <message>
        <source>Edit “%1”</source>
        <translation>Editar «%1»</translation>
    </message>
    <message>
        <source>Insert “%1”</source>
        <translation>Insertar «%1»</translation>
    </message>
    <message>
        <source>Split “%1”</source>
        <translation>Dividir «%1»</translation>
    </message>
    <message>
        <source>Learn “%1”</source>
        <translation>Aprender «%1»</translation>
    </message>
    <message>
        <source>Delete “%1”</source>
        <translation>Eliminar «%1»</translation>
    </message>
    <message>
        <source>Swap yes and no of “%1”</source>
        <translation>Invertir sí y no en «%1»</translation>
    </message>
    <message>
        <source>Exchange “%1” and “%2”</source>
        <translation>Intercambiar «%1» con «%2»</translation>
    </message>
    <message>
        <source>The node is no longer in the tree.</source>
        <translation>El nodo ya no está en el árbol.</translation>
    </message>
    <message>
        <source>The tree would have more than 5 million nodes.</source>
        <translation>El árbol tendría más de 5 millones de nodos.</translation>
    </message>
    <message>
        <source>Swap every yes and no</source>
        <translation>Invertir todos los síes y noes</translation>
    </message>
    <message>
        <source>Move “%1”</source>
        <translation>Mover «%1»</translation>
    </message>
</context>
<context>
    <name>parlor::TreeFileActions</name>
    <message>
        <source>Open &amp;recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>&amp;New tree…</source>
        <translation>&amp;Nuevo árbol…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>A&amp;brir…</translation>
    </message>
    <message>
        <source>Open a tree</source>
        <translation>Abrir un árbol</translation>
    </message>
    <message>
        <source>Open &amp;my own tree</source>
        <translation>Abrir &amp;mi árbol</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Guardar c&amp;omo…</translation>
    </message>
    <message>
        <source>Graphviz files (*.dot *.gv)</source>
        <translation>Archivos de Graphviz (*.dot *.gv)</translation>
    </message>
    <message>
        <source>Text files (*.txt)</source>
        <translation>Archivos de texto (*.txt)</translation>
    </message>
    <message>
        <source>Question trees (*.txt);;All files (*)</source>
        <translation>Árboles de preguntas (*.txt);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>¿Guardar los cambios de «%1»?</translation>
    </message>
    <message>
        <source>If you do not, they will be lost.</source>
        <translation>Si no los guardas, se perderán.</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Descartar</translation>
    </message>
    <message>
        <source>If you overwrite it, the other version is kept as a backup.</source>
        <translation>Si lo sobrescribes, la otra versión se conserva como copia de seguridad.</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>&amp;Sobrescribir</translation>
    </message>
    <message>
        <source>&amp;Discard my changes</source>
        <translation>&amp;Descartar mis cambios</translation>
    </message>
    <message>
        <source>&amp;Everyday things</source>
        <translation>&amp;Objetos cotidianos</translation>
    </message>
    <message>
        <source>&amp;Only “computer”</source>
        <translation>&amp;Solo «computer»</translation>
    </message>
    <message>
        <source>Save the tree</source>
        <translation>Guardar el árbol</translation>
    </message>
    <message>
        <source>Export the tree</source>
        <translation>Exportar el árbol</translation>
    </message>
    <message>
        <source>The tree is exported to %1.</source>
        <translation>El árbol se exportó a %1.</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportar</translation>
    </message>
    <message>
        <source>Graphviz DOT…</source>
        <translation>DOT de Graphviz…</translation>
    </message>
    <message>
        <source>Outline…</source>
        <translation>Esquema…</translation>
    </message>
    <message>
        <source>Trees and tables (*.txt *.json *.yaml *.yml *.xml *.csv *.tsv);;All files (*)</source>
        <translation>Árboles y tablas (*.txt *.json *.yaml *.yml *.xml *.csv *.tsv);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Earlier versions…</source>
        <translation>Versiones anteriores…</translation>
    </message>
    <message>
        <source>Another program has changed “%1”.</source>
        <translation>Otro programa ha cambiado «%1».</translation>
    </message>
    <message>
        <source>Your own tree has no earlier versions yet. Each lesson and each edit makes one.</source>
        <translation>Tu propio árbol aún no tiene versiones anteriores. Cada lección y cada cambio crea una.</translation>
    </message>
    <message>
        <source>JSON…</source>
        <translation>JSON…</translation>
    </message>
    <message>
        <source>JSON files (*.json)</source>
        <translation>Archivos JSON (*.json)</translation>
    </message>
    <message>
        <source>An export does not replace the tree&apos;s file, so choose another name.</source>
        <translation>Una exportación no sustituye el archivo del árbol, así que elige otro nombre.</translation>
    </message>
    <message>
        <source>From the &amp;World…</source>
        <translation>Del &amp;Mundo…</translation>
    </message>
    <message>
        <source>From a &amp;table…</source>
        <translation>De una &amp;tabla…</translation>
    </message>
    <message>
        <source>Trees (*.txt *.json *.yaml *.yml *.xml);;All files (*)</source>
        <translation>Árboles (*.txt *.json *.yaml *.yml *.xml);;Todos los archivos (*)</translation>
    </message>
</context>
<context>
    <name>parlor::TreePage</name>
    <message>
        <source>The tree has changed, so the round has ended.</source>
        <translation>El árbol cambió, así que la ronda terminó.</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>&amp;Buscar</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>Ju&amp;gar</translation>
    </message>
    <message>
        <source>Play from &amp;here</source>
        <translation>J&amp;ugar desde aquí</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Search the tree</source>
        <translation>Buscar en el árbol</translation>
    </message>
    <message>
        <source>One answer so far · split it (Ctrl+D), or play a round to teach more</source>
        <translation>Solo hay una respuesta · divídela (Control+D) o juega para enseñar más</translation>
    </message>
    <message numerus="yes">
        <source>at most %Ln question(s) deep</source>
        <translation>
            <numerusform>hasta %Ln pregunta de profundidad</numerusform>
            <numerusform>hasta %Ln preguntas de profundidad</numerusform>
        </translation>
    </message>
    <message>
        <source>On another node, Ctrl+J moves it there and Ctrl+E exchanges the two · Esc cancels</source>
        <translation>En otro nodo, Control+J lo mueve allí y Control+E los intercambia · Esc cancela</translation>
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
        <translation>El árbol es todo lo que la máquina sabe en 20 preguntas. Cada pregunta tiene un lado del sí y un lado del no; cada respuesta es algo que puede adivinar. Todos los cambios se pueden deshacer.

| Tecla | Acción |
|---|---|
| Flechas | Moverse, desplegar y plegar |
| Mayúsculas+Derecha, Mayúsculas+Izquierda | Desplegar o plegar toda la rama |
| Alt+Derecha, Alt+Izquierda, Alt+Inicio | Mostrar solo esta rama, los niveles superiores, la raíz |
| Intro, F2 o doble clic | Editar el texto |
| Control+D | Dividir una respuesta en una pregunta con dos respuestas |
| Control+I | Insertar una pregunta encima |
| Control+T | Invertir sí y no |
| Control+E en dos nodos | Intercambiarlos |
| Suprimir | Eliminar el nodo; el otro lado ocupa el lugar de su pregunta |
| Control+X, Control+C, Control+V | Cortar o copiar una rama como texto, pegar una en lugar del nodo |
| Control+G | Injertar un archivo en lugar del nodo |
| Control+F | Buscar; Arriba y Abajo recorren los resultados |
| F5, Mayúsculas+F5 | Jugar, o jugar desde el nodo |

Tu árbol se guarda después de cada cambio. Un archivo que hayas abierto solo cambia cuando lo guardas; hasta entonces, lleva un punto tras su nombre.</translation>
    </message>
</context>
<context>
    <name>parlor::TreePresenter</name>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
    <message>
        <source>To put “%1” in the right place, I need to know:</source>
        <translation>Para poner «%1» en su lugar, necesito saber:</translation>
    </message>
    <message>
        <source>Type, then press Enter</source>
        <translation>Escribe y presiona Intro</translation>
    </message>
    <message>
        <source>Which yes/no question tells “%1” from “%2”?</source>
        <translation>¿Qué pregunta de sí o no distingue «%1» de «%2»?</translation>
    </message>
    <message>
        <source>Your question</source>
        <translation>Tu pregunta</translation>
    </message>
    <message>
        <source>And what is the answer for “%1”?</source>
        <translation>¿Y cuál es la respuesta para «%1»?</translation>
    </message>
    <message>
        <source>Enter plays again · Ctrl+T shows it in the tree</source>
        <translation>Intro: otra vez · Control+T: mostrar en el árbol</translation>
    </message>
</context>
<context>
    <name>parlor::TreePrintActions</name>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimir…</translation>
    </message>
    <message>
        <source>Print this branch…</source>
        <translation>Imprimir esta rama…</translation>
    </message>
    <message>
        <source>Copy the diagram as a picture</source>
        <translation>Copiar el diagrama como imagen</translation>
    </message>
    <message>
        <source>What is open in the diagram is on the clipboard, as a picture.</source>
        <translation>Lo que está abierto en el diagrama está en el portapapeles, como imagen.</translation>
    </message>
    <message>
        <source>Text files (*.txt)</source>
        <translation>Archivos de texto (*.txt)</translation>
    </message>
    <message>
        <source>Poster or key as PDF or PNG…</source>
        <translation>Póster o clave como PDF o PNG…</translation>
    </message>
    <message>
        <source>Picture of the diagram…</source>
        <translation>Imagen del diagrama…</translation>
    </message>
    <message>
        <source>Numbered key as text…</source>
        <translation>Clave dicotómica como texto…</translation>
    </message>
    <message>
        <source>Question tree</source>
        <translation>Árbol de preguntas</translation>
    </message>
</context>
<context>
    <name>parlor::TreePrintPreview</name>
    <message>
        <source>Print as</source>
        <translation>Imprimir como</translation>
    </message>
    <message>
        <source>Diagram on one page</source>
        <translation>Diagrama, una página</translation>
    </message>
    <message>
        <source>Poster, up to %1 pages</source>
        <translation>Póster, hasta %1 páginas</translation>
    </message>
    <message>
        <source>Numbered key</source>
        <translation>Clave dicotómica</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Parte</translation>
    </message>
    <message>
        <source>The whole tree</source>
        <translation>Todo el árbol</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>Whichever fits best</source>
        <translation>La que mejor quepa</translation>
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
        <translation>Título</translation>
    </message>
    <message>
        <source>What is unfolded</source>
        <translation>Lo que está abierto</translation>
    </message>
    <message>
        <source>The current branch</source>
        <translation>La rama actual</translation>
    </message>
</context>
<context>
    <name>parlor::TreeRowDelegate</name>
    <message>
        <source>Text of the node</source>
        <translation>Texto del nodo</translation>
    </message>
    <message>
        <source>YES</source>
        <translation>SÍ</translation>
    </message>
    <message>
        <source>NO</source>
        <translation>NO</translation>
    </message>
</context>
<context>
    <name>parlor::TreeSearchPanel</name>
    <message>
        <source>Search</source>
        <translation>Búsqueda</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>Resultados de la búsqueda</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>No question or answer holds these letters.</source>
        <translation>Ninguna pregunta ni respuesta contiene estas letras.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln result(s)</source>
        <translation>
            <numerusform>%Ln resultado</numerusform>
            <numerusform>%Ln resultados</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlor::TreeVersionsModel</name>
    <message>
        <source>Today, %1</source>
        <translation>Hoy, %1</translation>
    </message>
    <message>
        <source>Yesterday, %1</source>
        <translation>Ayer, %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln answer(s)</source>
        <translation>
            <numerusform>%Ln respuesta</numerusform>
            <numerusform>%Ln respuestas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, before many were removed</source>
        <translation>%1, antes de quitar muchas</translation>
    </message>
    <message numerus="yes">
        <source>It has %Ln answer(s) that the open tree lacks: %1</source>
        <translation>
            <numerusform>Tiene %Ln respuesta que falta en el árbol abierto: %1</numerusform>
            <numerusform>Tiene %Ln respuestas que faltan en el árbol abierto: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It lacks %Ln answer(s) of the open tree: %1</source>
        <translation>
            <numerusform>Le falta %Ln respuesta del árbol abierto: %1</numerusform>
            <numerusform>Le faltan %Ln respuestas del árbol abierto: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>It is the same as the open tree.</source>
        <translation>Es igual que el árbol abierto.</translation>
    </message>
    <message>
        <source>It has the same answers as the open tree, but not the same questions.</source>
        <translation>Tiene las mismas respuestas que el árbol abierto, pero no las mismas preguntas.</translation>
    </message>
</context>
<context>
    <name>parlor::TreeViews</name>
    <message>
        <source>How many questions come before a guess, on average over all answers, and in the most even tree with as many answers</source>
        <translation>Cuántas preguntas hay antes de adivinar, de media entre todas las respuestas y en el árbol más equilibrado con las mismas respuestas</translation>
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
        <translation>**El diagrama** muestra el mismo árbol con cajas, y en él se puede editar todo. Una ronda ilumina su camino.

| Tecla | Acción |
|---|---|
| Ctrl+Mayúsculas+D | Mostrar el diagrama o el esquema |
| Flechas | Ir a la caja en esa dirección |
| Espacio, o un clic en un círculo | Plegar o abrir una pregunta |
| Ctrl con +, − o la rueda; Ctrl+Mayúsculas+F | Acercar o alejar; ajustar |
| Ctrl con las flechas, o arrastrar el fondo | Mover el diagrama |
| Ctrl+R | De arriba abajo, o de izquierda a derecha |
| Ctrl+Mayúsculas+C | Copiar lo que está abierto como imagen |
| Ctrl+P | Imprimir un diagrama, un póster o una clave dicotómica, o guardarlo como PDF o PNG |</translation>
    </message>
    <message>
        <source>Diagram from the top down</source>
        <translation>Diagrama de arriba abajo</translation>
    </message>
    <message>
        <source>Top down</source>
        <translation>Vertical</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>Fit the diagram</source>
        <translation>Ajustar el diagrama</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Ajustar</translation>
    </message>
    <message>
        <source>How the tree is shown</source>
        <translation>Cómo se muestra el árbol</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Esquema</translation>
    </message>
    <message>
        <source>Diagram</source>
        <translation>Diagrama</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Ambos</translation>
    </message>
    <message>
        <source>Show the outline</source>
        <translation>Mostrar el esquema</translation>
    </message>
    <message>
        <source>Show the diagram</source>
        <translation>Mostrar el diagrama</translation>
    </message>
    <message>
        <source>Average depth %1 · least possible %2</source>
        <translation>Profundidad media %1 · mínima posible %2</translation>
    </message>
    <message>
        <source>Branches</source>
        <translation>Ramas</translation>
    </message>
</context>
<context>
    <name>parlor::TurnsModel</name>
    <message>
        <source>yes</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>no</source>
        <translation>no</translation>
    </message>
    <message>
        <source>%1, a lie</source>
        <translation>%1, mentira</translation>
    </message>
    <message>
        <source>correct</source>
        <translation>correcto</translation>
    </message>
    <message>
        <source>higher</source>
        <translation>mayor</translation>
    </message>
    <message>
        <source>lower</source>
        <translation>menor</translation>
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
        <translation>Versiones anteriores de tu árbol</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versiones</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Restaurar</translation>
    </message>
    <message>
        <source>Restoring can be undone, and your tree as it is now stays in this list.</source>
        <translation>La restauración se puede deshacer, y tu árbol actual se queda en esta lista.</translation>
    </message>
    <message>
        <source>The chosen version</source>
        <translation>La versión elegida</translation>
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
Esta baraja: %2 exacta, %3 observada
Baraja normal: %4 exacta, %5 observada
%6</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Mano</translation>
    </message>
    <message>
        <source>Ways</source>
        <translation>Formas</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Exacta</translation>
    </message>
    <message>
        <source>Dealt</source>
        <translation>Observada</translation>
    </message>
    <message>
        <source>Standard deck</source>
        <translation>Baraja normal</translation>
    </message>
    <message>
        <source>Standard, dealt</source>
        <translation>Normal, observada</translation>
    </message>
    <message>
        <source>Order of rarity</source>
        <translation>Orden de rareza</translation>
    </message>
    <message>
        <source>impossible</source>
        <translation>imposible</translation>
    </message>
    <message>
        <source>only with wild cards</source>
        <translation>solo con comodines</translation>
    </message>
    <message>
        <source>▲ commoner than %1</source>
        <extracomment>%1 is a kind of hand, such as &quot;Full house&quot;.</extracomment>
        <translation>▲ más común que %1</translation>
    </message>
    <message>
        <source>▼ rarer than %1</source>
        <translation>▼ menos común que %1</translation>
    </message>
</context>
<context>
    <name>parlor::WhatIfTab</name>
    <message>
        <source>In the hand</source>
        <translation>En la mano</translation>
    </message>
    <message>
        <source>Gone</source>
        <translation>Fuera</translation>
    </message>
    <message>
        <source>Put all cards back</source>
        <translation>Devolver todas las cartas</translation>
    </message>
    <message>
        <source>%1 · F5 puts all cards back</source>
        <translation>%1 · F5 devuelve las cartas</translation>
    </message>
    <message>
        <source>Deal again</source>
        <translation>Repartir otra vez</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>Supuestos</translation>
    </message>
    <message>
        <source>%1 · %2 cards</source>
        <translation>%1 · %2 cartas</translation>
    </message>
    <message>
        <source>The deck</source>
        <translation>La baraja</translation>
    </message>
    <message>
        <source>Where the cards go that you pick from the deck</source>
        <translation>Adónde van las cartas que eliges de la baraja</translation>
    </message>
    <message>
        <source>Not in this deck</source>
        <translation>No está en esta baraja</translation>
    </message>
    <message>
        <source>%1 dealt · seed %2</source>
        <translation>Reparto de %1 · semilla %2</translation>
    </message>
</context>
<context>
    <name>parlor::WhyTab</name>
    <message>
        <source>Kinds of hand</source>
        <translation>Tipos de mano</translation>
    </message>
    <message>
        <source>The count, step by step</source>
        <translation>El recuento, paso a paso</translation>
    </message>
    <message>
        <source>Up and Down choose a kind of hand</source>
        <translation>Arriba y Abajo eligen un tipo de mano</translation>
    </message>
    <message>
        <source>Other examples</source>
        <translation>Otros ejemplos</translation>
    </message>
    <message>
        <source>%1 · %2 cards</source>
        <translation>%1 · %2 cartas</translation>
    </message>
    <message>
        <source>%1: how many ways?</source>
        <translation>%1: ¿de cuántas formas?</translation>
    </message>
    <message>
        <source>%1 = %2, of C(52,5) = %3 in all</source>
        <translation>%1 = %2, de C(52,5) = %3 en total</translation>
    </message>
    <message>
        <source>%1, of %2 in all</source>
        <translation>%1, de %2 en total</translation>
    </message>
    <message>
        <source>C(n,k) is the number of ways to choose k things out of n.</source>
        <translation>C(n,k) es el número de formas de elegir k cosas entre n.</translation>
    </message>
    <message>
        <source>No short formula fits here, so Parlor counts the hands for every set of ranks.</source>
        <translation>Aquí no sirve una fórmula corta, así que Parlor cuenta las manos de cada conjunto de valores.</translation>
    </message>
    <message>
        <source>This hand cannot be dealt.</source>
        <translation>Esta mano no puede salir.</translation>
    </message>
    <message>
        <source>The chance is %1/%2, or %3, or %4.</source>
        <translation>La probabilidad es %1/%2, o %3, o %4.</translation>
    </message>
</context>
<context>
    <name>parlor::WorkshopActions</name>
    <message>
        <source>Merge files…</source>
        <translation>Combinar archivos…</translation>
    </message>
    <message>
        <source>Compare with a file…</source>
        <translation>Comparar con un archivo…</translation>
    </message>
    <message>
        <source>Compare two trees</source>
        <translation>Comparar dos árboles</translation>
    </message>
    <message>
        <source>File &gt; New tree… can build a tree from the World, such as 30 animals in German, or from a table in which a row is a thing and a column a question. You can also open or drop a table&apos;s file, or paste cells from a spreadsheet.

File &gt; Merge files… gathers what others have taught their copies of a tree, as one step that can be undone. File &gt; Compare with a file… marks what another tree adds, removes or words differently.</source>
        <translation>Archivo &gt; Nuevo árbol… crea un árbol a partir del Mundo, como 30 animales en alemán, o de una tabla en la que una fila es una cosa y una columna, una pregunta. También puedes abrir o arrastrar el archivo de una tabla, o pegar celdas de una hoja de cálculo.

Archivo &gt; Combinar archivos… reúne lo que otros han enseñado a sus copias de un árbol, en un solo paso que se puede deshacer. Archivo &gt; Comparar con un archivo… marca lo que otro árbol añade, quita o dice de otro modo.</translation>
    </message>
    <message>
        <source>Merge files</source>
        <translation>Combinar archivos</translation>
    </message>
    <message numerus="yes">
        <source>Merge %Ln file(s)</source>
        <translation>
            <numerusform>Combinar %Ln archivo</numerusform>
            <numerusform>Combinar %Ln archivos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The tree has %Ln new answer(s).</source>
        <translation>
            <numerusform>El árbol tiene %Ln respuesta nueva.</numerusform>
            <numerusform>El árbol tiene %Ln respuestas nuevas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>parlor::WorldPresenter</name>
    <message>
        <source>I am checking your reply to “%1”</source>
        <translation>Estoy comprobando tu contestación a «%1»</translation>
    </message>
    <message>
        <source>To tell “%1” from “%2”, I need to know:</source>
        <translation>Para distinguir «%1» de «%2», necesito saber:</translation>
    </message>
    <message>
        <source>Do you mean “%1”?</source>
        <translation>¿Quieres decir «%1»?</translation>
    </message>
    <message>
        <source>If not, I will learn “%1” as a new thing.</source>
        <translation>Si no, aprenderé «%1» como algo nuevo.</translation>
    </message>
    <message>
        <source>%1 yes · %2 no · Backspace goes back</source>
        <translation>%1 sí · %2 no · Retroceso vuelve</translation>
    </message>
</context>
<context>
    <name>parlor::WorldTreeDialog</name>
    <message>
        <source>A tree from the World</source>
        <translation>Un árbol a partir del Mundo</translation>
    </message>
    <message>
        <source>&amp;Build the tree</source>
        <translation>Crear &amp;el árbol</translation>
    </message>
    <message>
        <source>Which things should the tree know?</source>
        <translation>¿Qué cosas debe conocer el árbol?</translation>
    </message>
    <message>
        <source>Parlor takes the best known ones, and finds questions that tell them apart.</source>
        <translation>Parlor toma las más conocidas y busca preguntas que las distingan.</translation>
    </message>
    <message>
        <source>&amp;Kind</source>
        <translation>&amp;Tipo</translation>
    </message>
    <message>
        <source>How &amp;many</source>
        <translation>C&amp;uántas</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>Anything</source>
        <translation>Cualquier cosa</translation>
    </message>
    <message>
        <source>of %L1</source>
        <translation>de %L1</translation>
    </message>
</context>
<context>
    <name>parlor::YouGuessChoices</name>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Anything</source>
        <translation>Cualquier cosa</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
</context>
<context>
    <name>parlor::YouGuessPresenter</name>
    <message>
        <source>I know no question or thing with these words.</source>
        <translation>No conozco ninguna pregunta ni cosa con estas palabras.</translation>
    </message>
    <message>
        <source>%1 %2.</source>
        <extracomment>A question, then its reply: &quot;Can it fly? Seldom.&quot;</extracomment>
        <translation>%1 %2.</translation>
    </message>
    <message>
        <source>This question tells you most: “%1”</source>
        <translation>Esta pregunta es la que más revela: «%1»</translation>
    </message>
    <message>
        <source>It is time to guess. Its name begins with “%1”.</source>
        <translation>Es hora de adivinar. Su nombre empieza por «%1».</translation>
    </message>
    <message>
        <source>Guess my thing</source>
        <translation>Adivina qué es</translation>
    </message>
    <message>
        <source>Type a few words · ↑ ↓ choose · Enter asks</source>
        <translation>Escribe unas palabras · ↑ ↓ elegir · Intro pregunta</translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>Pregunta %1 de %2</translation>
    </message>
    <message>
        <source>I have thought of something.</source>
        <translation>Ya he pensado en algo.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln thing(s) still fit</source>
        <translation>
            <numerusform>Aún encaja %Ln cosa</numerusform>
            <numerusform>Aún encajan %Ln cosas</numerusform>
        </translation>
    </message>
    <message>
        <source>Your question, or your guess</source>
        <translation>Tu pregunta o tu intento</translation>
    </message>
    <message>
        <source>You win</source>
        <translation>Ganas tú</translation>
    </message>
    <message>
        <source>The computer wins</source>
        <translation>Gana la máquina</translation>
    </message>
    <message>
        <source>Enter plays again</source>
        <translation>Intro: otra vez</translation>
    </message>
    <message numerus="yes">
        <source>You found it in %Ln turn(s)</source>
        <translation>
            <numerusform>Lo has encontrado en %Ln turno</numerusform>
            <numerusform>Lo has encontrado en %Ln turnos</numerusform>
        </translation>
    </message>
    <message>
        <source>I win</source>
        <translation>Gano yo</translation>
    </message>
    <message>
        <source>Yes, “%1”!</source>
        <translation>¡Sí, «%1»!</translation>
    </message>
    <message>
        <source>I was thinking of “%1”.</source>
        <translation>Estaba pensando en «%1».</translation>
    </message>
    <message numerus="yes">
        <source>Best play, which always asks what tells most, takes %Ln turn(s):</source>
        <translation>
            <numerusform>Preguntando siempre lo que más revela, basta %Ln turno:</numerusform>
            <numerusform>Preguntando siempre lo que más revela, bastan %Ln turnos:</numerusform>
        </translation>
    </message>
</context>
</TS>
