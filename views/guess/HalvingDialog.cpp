#include "views/guess/HalvingDialog.h"

#include "models/guess/GuessCountsModel.h"
#include "models/guess/Halving.h"
#include "views/charts/BarChart.h"
#include "views/common/controls/Controls.h"
#include "views/common/controls/Panel.h"
#include "views/common/style/StyleShapes.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QStyledItemDelegate>

namespace parlor {

namespace {

/// A guess in words, over a strip of the whole range that shows what it left.
class StepDelegate : public QStyledItemDelegate {
public:
    static constexpr int stripHeight = 6;

    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Theme& theme = Theme::of(option.palette);
        if (option.state.testFlag(QStyle::State_HasFocus))
            shapes::roundedBox(*painter, option.rect, 4, {}, theme.accent, 1.5);
        if (!index.data().isValid())
            return;
        const QRectF room = option.rect.adjusted(7, 1, -7, -4);
        const QRectF strip(room.left(), room.bottom() - stripHeight, room.width(), stripHeight);
        const auto xOf = [&](int role) { return strip.left() + index.data(role).toReal() * (strip.width() - 2); };
        QRectF left = strip;
        left.setLeft(xOf(ReplayModel::LeftFromRole));
        left.setRight(xOf(ReplayModel::LeftToRole) + 2);
        const bool isFound = index.data(ReplayModel::IsFoundRole).toBool();
        painter->save();
        painter->fillRect(strip, theme.line);
        painter->fillRect(left, isFound ? theme.good : theme.accent);
        if (!isFound)
            painter->fillRect(QRectF(xOf(ReplayModel::GuessRole), strip.top() - 1, 2, stripHeight + 3), theme.text);
        const QString text = index.data().toString();
        painter->setPen(isFound ? theme.good : theme.text);
        painter->setFont(fontThatFits(isFound ? strongFont(option.font) : option.font, text, room.width()));
        painter->drawText(room, Qt::AlignLeft | Qt::AlignTop,
                          painter->fontMetrics().elidedText(text, Qt::ElideMiddle, qCeil(room.width()) + 1));
        painter->restore();
    }
};

} // namespace

HalvingDialog::HalvingDialog(const GuessGame& game, QWidget* parent)
    : QDialog(parent), m_replay(new ReplayModel(game, this)) {
    setObjectName("halvingDialog");
    setWindowTitle(tr("Why halving wins"));
    setAttribute(Qt::WA_DeleteOnClose);
    QLabel* reason = makeLabel(tr("Guess the middle, and half of the numbers fall away, whatever the answer is. That "
                                  "way, %n guess(es) will always do.",
                                  nullptr, halving::worstCase(m_replay->range())));
    reason->setObjectName("halvingReason");
    setAccessibleDescription(reason->text());

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(reason);
    layout->addWidget(buildReplayPanel(), 5);
    layout->addWidget(buildChartPanel(), 2);
    layout->addWidget(buttons);
    resize((QSize(700, 660) * fontGrowth()).boundedTo(parent->window()->size()));

    if (animationsEnabled(*this)) {
        QPushButton* again = buttons->addButton(tr("Show again"), QDialogButtonBox::ResetRole);
        again->setAutoDefault(false);
        connect(again, &QPushButton::clicked, this, &HalvingDialog::replay);
        connect(&m_pace, &QTimer::timeout, this, &HalvingDialog::showNextStep);
        replay();
    }
}

QWidget* HalvingDialog::buildReplayPanel() {
    m_steps = makeTable("replay", tr("The round, guess by guess"), m_replay);
    m_steps->setItemDelegate(new StepDelegate(this));
    m_steps->setSelectionMode(QAbstractItemView::NoSelection);
    m_steps->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    m_steps->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + StepDelegate::stripHeight + 8);
    auto* panel = new Panel;
    panel->body()->setContentsMargins(12, 6, 12, 8);
    panel->body()->addWidget(m_steps);
    return panel;
}

QWidget* HalvingDialog::buildChartPanel() {
    auto* counts = new GuessCountsModel(this);
    counts->setRange(m_replay->range());
    auto* chart = new BarChart({GuessCountsModel::Guesses, GuessCountsModel::Secrets}, Qt::Vertical);
    chart->setObjectName("guessChart");
    chart->setAccessibleName(tr("How many guesses each secret takes"));
    chart->setModel(counts);
    chart->setAxisTitles(tr("Guesses"), tr("Secrets"));
    chart->setAxisFormat(
        [](double secrets) { return secrets == std::floor(secrets) ? Axis::compactNumber(secrets) : QString(); });
    chart->setCurrentIndex(counts->index(m_replay->bestCount() - 1, GuessCountsModel::Secrets));
    auto* panel = new Panel;
    panel->setTitle(chart->accessibleName(),
                    tr("mean %1").arg(QLocale().toString(halving::mean(m_replay->range()), 'f', 2)));
    panel->body()->setSpacing(4);
    panel->body()->addWidget(chart, 1);
    return panel;
}

void HalvingDialog::replay() {
    constexpr int stepMs = 600;
    constexpr int longestMs = 5000;
    m_replay->showSteps(1);
    m_steps->scrollToTop();
    m_pace.start(std::min(stepMs, longestMs / m_replay->rowCount()));
}

void HalvingDialog::showNextStep() {
    if (m_replay->shownSteps() == m_replay->rowCount())
        return m_pace.stop();
    m_steps->scrollTo(m_replay->index(m_replay->shownSteps(), 0));
    m_replay->showSteps(m_replay->shownSteps() + 1);
}

} // namespace parlor
