#include "views/records/story/RivalryPanel.h"

#include "models/records/Records.h"
#include "views/common/Announcer.h"
#include "views/common/controls/Controls.h"
#include "views/common/controls/ElidedLabel.h"
#include "views/common/style/BadgePainter.h"
#include "views/records/story/BestsTable.h"

#include <QComboBox>
#include <QGridLayout>

namespace parlor {

RivalryPanel::RivalryPanel(Records& records)
    : Panel(tr("Head to head")),
      m_records(records),
      m_rival(new QComboBox),
      m_score(makeLabel()),
      m_remark(makeLabel({}, Tone::Quiet)),
      m_bests(new BestsTable("rivalBests", tr("Your personal bests will stand here side by side."))),
      m_compared(new QWidget),
      m_alone(makeLabel(tr("Add a second player, at the top of the side list, and see who is ahead."), Tone::Quiet)) {
    m_rival->setObjectName("rival");
    m_rival->setAccessibleName(tr("Compare with"));
    m_rival->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    addTitleWidget(m_rival);
    m_score->setObjectName("duelScore");
    m_score->setFont(strongFont(font(), 2.6));
    m_remark->setObjectName("duelRemark");
    m_alone->setObjectName("noRival");
    for (QLabel* label : {m_score, m_remark, m_alone})
        label->setAlignment(Qt::AlignCenter);

    auto* grid = new QGridLayout(m_compared);
    grid->setContentsMargins({});
    for (int side = 0; side < 2; ++side) {
        const Corner corner = m_corners.at(side) = {new BadgeLabel(4 * textUnit()), new ElidedLabel};
        corner.name->setFont(strongFont(font(), 1.1));
        corner.name->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
        corner.name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        grid->addWidget(corner.badge, 0, 2 * side, Qt::AlignHCenter);
        grid->addWidget(corner.name, 1, 2 * side);
        grid->setColumnStretch(2 * side, 2);
    }
    grid->addWidget(m_score, 0, 1);
    grid->addWidget(m_remark, 1, 1);
    grid->setColumnStretch(1, 3);
    grid->setRowMinimumHeight(2, 6);
    grid->addWidget(m_bests, 3, 0, 1, 3);
    grid->setRowStretch(3, 1);
    body()->addWidget(m_compared, 1);
    body()->addWidget(m_alone, 1);
    connect(m_rival, &QComboBox::activated, this, [this] {
        showRival();
        Announcer::say(*this, m_score->accessibleName());
    });
}

void RivalryPanel::compare(const Person& player, const QList<Person>& people, const QList<GameStory>& games) {
    const QString chosen = m_rival->currentText();
    m_player = player;
    m_games = games;
    m_rivals = people;
    m_rivals.removeIf([&player](const Person& other) { return PlayerName{other.name}.isSameAs({player.name}); });
    m_rival->clear();
    QList<int> duels;
    for (const Person& rival : std::as_const(m_rivals)) {
        m_rival->addItem(badgeIcon(rival.badge), PlayerName{rival.name}.shown());
        duels.append(rival.name == PlayerName::anonymous().name ? -1 : duelsWith(rival).games);
    }
    m_rival->setHidden(m_rivals.size() < 2);
    m_compared->setHidden(m_rivals.isEmpty());
    m_alone->setHidden(!m_rivals.isEmpty());
    if (m_rivals.isEmpty())
        return;
    const int kept = m_rival->findText(chosen);
    m_rival->setCurrentIndex(kept >= 0 ? kept : static_cast<int>(std::ranges::max_element(duels) - duels.begin()));
    showRival();
}

Standing RivalryPanel::duelsWith(const Person& rival) const {
    const auto game = std::ranges::find_if(m_games, [](const GameStory& story) { return story.duels.has_value(); });
    const std::optional<RecordKind> kind = game == m_games.end() ? std::nullopt : game->duels;
    return kind ? m_records.against({m_player.name}, {rival.name}, *kind) : Standing();
}

void RivalryPanel::showRival() {
    const std::array pair{m_player, m_rivals.value(m_rival->currentIndex())};
    QList<BestsTable::Column> columns;
    for (std::size_t side = 0; side < pair.size(); ++side) {
        const PlayerName name{pair.at(side).name};
        m_corners.at(side).badge->setBadge(pair.at(side).badge);
        m_corners.at(side).name->setText(name.shown());
        columns.append({name.shown(), stories::bestsOf(m_records, name, m_games)});
    }
    m_bests->setColumns(columns);

    const Standing duels = duelsWith(pair[1]);
    const QString won = QLocale().toString(duels.wins);
    const QString lost = QLocale().toString(duels.losses);
    m_score->setText(won + " : " + lost);
    m_score->setAccessibleName(QStringLiteral("%1 %2, %3 %4").arg(columns[0].player, won, columns[1].player, lost));
    m_remark->setText(duels.games == 0  ? tr("Play each other at Connect Four!")
                      : duels.ties == 0 ? tr("Wins at Connect Four")
                                        : tr("Wins at Connect Four, and %Ln tie(s)", nullptr, duels.ties));
}

} // namespace parlor
