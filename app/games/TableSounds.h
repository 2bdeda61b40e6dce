#pragma once

class QWidget;

namespace parlor {

class TableGame;

/// Lets the cards, the chips and the end of each hand be heard for as long as the page lasts.
void addTableSounds(QWidget& page, const TableGame& game);

} // namespace parlor
