#include "views/connect4/panels/BoardPlayersPanel.h"

#include "views/common/controls/Controls.h"
#include "views/common/controls/ElidedLabel.h"
#include "views/connect4/panels/DiscRow.h"

#include <QGridLayout>

namespace parlor {

BoardPlayersPanel::BoardPlayersPanel(const Connect4Game& game, QWidget* parent)
    : Panel({}, parent), m_game(game), m_seats{addSeat(DiscColour::Red), addSeat(DiscColour::Yellow)} {
    connect(&game, &Connect4Game::playersChanged, this, &BoardPlayersPanel::refresh);
    connect(&game, &Connect4Game::positionChanged, this, &BoardPlayersPanel::refresh);
    refresh();
}

BoardPlayersPanel::Seat BoardPlayersPanel::addSeat(DiscColour colour) {
    const Seat seat{new ElidedLabel, new QLabel, new ElidedLabel, new DiscRow(colour, 14)};
    const QString key = colour == DiscColour::Red ? "red" : "yellow";
    seat.name->setObjectName(key + "Player");
    seat.record->setObjectName(key + "Record");
    seat.streak->setObjectName(key + "Streak");
    seat.kept->setObjectName(key + "Kept");
    seat.name->setFont(strongFont(font()));
    seat.streak->setFont(scaledFont(font(), 0.9));
    seat.record->setForegroundRole(roleOf(Tone::Quiet));
    seat.streak->setForegroundRole(roleOf(Tone::Quiet));

    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(8);
    grid->setVerticalSpacing(0);
    grid->setColumnStretch(1, 1);
    grid->addWidget(new DiscRow(colour, 26), 0, 0, 2, 1);
    grid->addWidget(seat.name, 0, 1);
    grid->addWidget(seat.record, 0, 2);
    grid->addWidget(seat.streak, 1, 1, 1, 2);
    grid->addWidget(seat.kept, 2, 1, 1, 2);
    body()->addLayout(grid);
    return seat;
}

void BoardPlayersPanel::refresh() {
    const QLocale numbers;
    const BoardSize size = m_game.setup().size;
    const int toKeep = m_game.rules().traits().discsToKeep;
    setTitle(m_game.rules().title(), numbers.toString(size.columns) + "×" + numbers.toString(size.rows));
    for (const Side side : {Side::First, Side::Second}) {
        const Player& player = m_game.player(side);
        const Standing& record = player.record();
        const Seat& seat = m_seats[indexOf(player.colour())];
        const std::optional<Connect4Level> level = m_game.setup().seats[indexOf(player.colour())].level;
        const int rung = level ? rungOf(*level) : 0;
        seat.name->setText(player.name().shown());
        //: Wins, losses and ties.
        seat.record->setText(
            tr("%1 W · %2 L · %3 T")
                .arg(numbers.toString(record.wins), numbers.toString(record.losses), numbers.toString(record.ties)));
        const QString streak =
            tr("Streak %1, best %2").arg(numbers.toString(record.streak), numbers.toString(record.longestStreak));
        seat.streak->setText(rung > 0 ? tr("Rung %1 · %2").arg(numbers.toString(rung), streak) : streak);
        const int kept = m_game.state().kept[indexOf(side)];
        seat.kept->setDiscs(kept, toKeep);
        seat.kept->setHidden(toKeep == 0);
        seat.kept->setAccessibleName(tr("Kept discs: %1 of %2").arg(numbers.toString(kept), numbers.toString(toKeep)));
        seat.kept->setToolTip(seat.kept->accessibleName());
    }
}

} // namespace parlor
