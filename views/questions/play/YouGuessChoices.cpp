#include "views/questions/play/YouGuessChoices.h"

#include "views/questions/play/QuestionsWording.h"

#include <QBoxLayout>
#include <QComboBox>

namespace parlor {

YouGuessChoices::YouGuessChoices(YouGuessRound& round, QWidget* parent) : QWidget(parent) {
    auto* kinds = new QComboBox;
    kinds->setObjectName("secretKind");
    kinds->setAccessibleName(tr("Kind"));
    kinds->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    kinds->setMinimumContentsLength(10);
    kinds->setMaxVisibleItems(30);
    kinds->addItem(tr("Anything"), QString(""));
    for (const Kind& kind : round.game().world().kinds)
        kinds->addItem(kind.title.in(QuestionsWording::language()), kind.path);
    kinds->setCurrentIndex(std::max(0, kinds->findData(round.game().rules().kind)));

    auto* tiers = new QComboBox;
    tiers->setObjectName("secretTier");
    tiers->setAccessibleName(tr("Difficulty"));
    tiers->addItems({tr("Easy"), tr("Medium"), tr("Hard")});
    tiers->setCurrentIndex(round.game().rules().lastTier - 1);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(kinds, 1);
    row->addWidget(tiers);
    for (const QComboBox* box : {kinds, tiers}) {
        connect(box, &QComboBox::currentIndexChanged, this,
                [&round, kinds, tiers] { round.start({kinds->currentData().toString(), tiers->currentIndex() + 1}); });
    }
}

} // namespace parlor
