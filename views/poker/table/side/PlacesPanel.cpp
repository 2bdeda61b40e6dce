#include "views/poker/table/side/PlacesPanel.h"

#include "views/common/controls/Controls.h"
#include "views/common/style/BadgePainter.h"
#include "views/poker/table/TableWords.h"

#include <QGridLayout>
#include <QLabel>

namespace parlor {

PlacesPanel::PlacesPanel() : Panel(tr("Final places")) {
    setObjectName("finalPlaces");
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(3);
    grid->setColumnStretch(1, 1);
    body()->setSpacing(6);
    body()->addLayout(grid);
    for (int place = 0; place < TableState::maxSeats; ++place) {
        m_rows[place] = {new BadgeLabel(textUnit() * 3 / 2), makeLabel()};
        m_rows[place].name->setObjectName("place" + QString::number(place + 1));
        grid->addWidget(m_rows[place].badge, place, 0);
        grid->addWidget(m_rows[place].name, place, 1);
    }
}

void PlacesPanel::showResult(const TournamentResult& result) {
    for (int place = 0; place < TableState::maxSeats; ++place) {
        const auto [badge, name] = m_rows[place];
        const int chair = result.order.value(place, -1);
        badge->setVisible(chair >= 0);
        name->setVisible(chair >= 0);
        if (chair < 0)
            continue;
        const bool isPerson = chair == HandRecord::personSeat;
        badge->setBadge(isPerson ? m_personBadge : Badge::of(TableWords::animalIn(chair)));
        name->setText(TableWords::place(place + 1) + " · " + TableWords::nameIn(chair));
        name->setFont(isPerson ? strongFont(font()) : font());
    }
}

} // namespace parlor
