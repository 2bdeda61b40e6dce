#include "views/records/story/BestBanner.h"

#include "views/common/controls/Controls.h"
#include "views/common/style/StyleShapes.h"
#include "views/records/story/BestsTable.h"

#include <QBoxLayout>
#include <QLabel>

namespace parlor {

BestBanner::BestBanner(QWidget* parent)
    : QWidget(parent), m_title(makeLabel()), m_value(makeLabel()), m_game(makeLabel()) {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_title->setObjectName("newBest");
    m_value->setObjectName("newBestValue");
    m_value->setFont(strongFont(font(), 1.1));
    m_game->setFont(scaledFont(font(), 0.9));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 32, 16, 20);
    layout->setSpacing(2);
    for (QLabel* label : {m_title, m_value, m_game}) {
        label->setAlignment(Qt::AlignCenter);
        label->setMinimumWidth(1);
        layout->addWidget(label);
    }
    m_stay.setSingleShot(true);
    connect(&m_stay, &QTimer::timeout, this, &QWidget::hide);
    hide();
}

QString BestBanner::announce(const PlayerName& player, const PersonalBest& best) {
    m_title->setText(player == PlayerName::anonymous() ? tr("A new best!")
                                                       : tr("A new best for %1!").arg(player.shown()));
    m_value->setText(best.words());
    m_game->setText(best.title());
    show();
    m_stay.start(std::chrono::seconds(10));
    return QStringList{m_title->text(), m_value->text(), m_game->text()}.join(u'\n');
}

void BestBanner::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::of(palette());
    QPainter painter(this);
    painter.fillRect(width() - 1, 0, 1, height(), theme.line);
    shapes::roundedBox(painter, rect().adjusted(10, 16, -10, -12), 12, blend(theme.card, theme.yellowDisc, 0.18),
                       theme.yellowDisc, 1.5);
    starIcon().paint(&painter, width() / 2 - 15, 0, 30, 30);
}

} // namespace parlor
