<?xml version="1.0" encoding="UTF-8"?>
<!-- No licence is named, for the program or for this file, since the owner has chosen none. -->
<component type="desktop-application">
  <id>local.parlor.Parlor</id>
  <name>Parlor</name>
  <summary>Four classic games that know the exact answer</summary>
  <summary xml:lang="de">Vier klassische Spiele, die die exakte Antwort kennen</summary>
  <summary xml:lang="es">Cuatro juegos clásicos que conocen la respuesta exacta</summary>
  <summary xml:lang="fr">Quatre jeux classiques qui connaissent la réponse exacte</summary>
  <summary xml:lang="zh_CN">四款知道精确答案的经典游戏</summary>
  <description>
    <p>Play Connect Four, five-card draw poker, 20 Questions and Guess the number, and see the exact answer in each. Students and teachers can edit the question tree and study probability charts.</p>
    <p xml:lang="de">Spiele Vier gewinnt, Five Card Draw, 20 Fragen und Zahlenraten, und sieh jeweils die exakte Antwort. Für den Unterricht gibt es einen Fragenbaum zum Bearbeiten und Diagramme zur Wahrscheinlichkeit.</p>
    <p xml:lang="es">Juega a Cuatro en raya, póquer de cinco cartas, 20 preguntas y Adivina el número, y mira la respuesta exacta en cada uno. Estudiantes y docentes pueden editar el árbol de preguntas y estudiar gráficos de probabilidad.</p>
    <p xml:lang="fr">Jouez à Puissance 4, au poker fermé, aux 20 questions et à Devinez le nombre, et voyez chaque fois la réponse exacte. Élèves et enseignants peuvent modifier l’arbre des questions et étudier des graphiques de probabilités.</p>
    <p xml:lang="zh_CN">玩四子棋、五张换牌扑克、二十问和猜数字，并查看每个游戏的精确答案。学生和老师可以编辑问题树，研究概率图表。</p>
  </description>
  <launchable type="desktop-id">parlor.desktop</launchable>
  <provides>
    <binary>parlor</binary>
    <binary>parlor-cli</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="money-gambling">moderate</content_attribute>
  </content_rating>
  <releases>
    <release version="0.2.0" date="2026-12-30"/>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
