#include "views/poker/advisor/HoldsPanel.h"

#include "models/poker/draw/FinalHand.h"
#include "models/poker/draw/HoldsModel.h"
#include "views/common/Controls.h"
#include "views/poker/CardPainter.h"
#include "views/poker/advisor/AdvisorDelegates.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPainter>
#include <QScrollBar>
#include <QTableView>

namespace parlor {

namespace {

/// Headings on two lines, using all of a narrow column's width.
class TwoLineHeader : public QHeaderView {
public:
    explicit TwoLineHeader(const QFont& font) : QHeaderView(Qt::Horizontal) {
        setFont(font);
        setSectionResizeMode(Fixed);
        setFixedHeight(2 * fontMetrics().height() + 8);
    }

protected:
    void paintSection(QPainter* painter, const QRect& rect, int section) const override {
        const Theme& theme = Theme::of(palette());
        const int margin = section < HoldsModel::FirstChance ? 6 : 0;
        painter->fillRect(rect, theme.card);
        painter->setFont(font());
        painter->setPen(theme.quietText);
        painter->drawText(rect.adjusted(margin, 0, -margin, 0),
                          model()->headerData(section, Qt::Horizontal, Qt::TextAlignmentRole).toInt() |
                              Qt::TextWordWrap,
                          model()->headerData(section, Qt::Horizontal).toString());
    }
};

} // namespace

HoldsPanel::HoldsPanel(DrawAdvisor& advisor, const CardPainter& cards, QWidget* parent)
    : Panel({}, parent),
      m_advisor(advisor),
      m_table(makeTable("holds", tr("All 32 holds, best first"), new HoldsModel(advisor, this))),
      m_whyEmpty(makeLabel({}, Tone::Quiet)) {
    m_table->setFont(scaledFont(font(), 0.86));
    m_table->setItemDelegate(new ChanceTintDelegate(this));
    m_table->setItemDelegateForColumn(HoldsModel::Kept, new KeptCardsDelegate(advisor, cards, this));
    m_table->setItemDelegateForColumn(HoldsModel::ExpectedPay, new ChanceBarDelegate(this));
    m_table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 7);
    m_table->setHorizontalHeader(new TwoLineHeader(scaledFont(font(), 0.8)));
    m_whyEmpty->setObjectName("whyNoHolds");
    m_whyEmpty->setAlignment(Qt::AlignCenter);
    body()->setContentsMargins(12, 6, 6, 10);
    body()->addWidget(m_table);
    body()->addWidget(m_whyEmpty);

    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex& row) {
        if (row.isValid() && row.row() < m_advisor.holds().size())
            m_advisor.setHeld(m_advisor.holds()[row.row()].places);
    });
    connect(&advisor, &DrawAdvisor::heldChanged, this, &HoldsPanel::followAdvisor);
    connect(&cards, &CardPainter::changed, m_table->viewport(), qOverload<>(&QWidget::update));
    followAdvisor();
}

void HoldsPanel::resizeEvent(QResizeEvent* event) {
    Panel::resizeEvent(event);
    const int line = fontMetrics().height();
    const int room = body()->contentsRect().width() - m_table->verticalScrollBar()->sizeHint().width();
    const int keptWidth = 9 * line;
    const int leastPayWidth = 4 * line;
    // Below the least width the table scrolls sideways.
    const int chanceWidth = std::max(m_table->fontMetrics().horizontalAdvance("0.0003%") + 4,
                                     (room - keptWidth - 2 * leastPayWidth) / FinalHand::count);
    m_table->horizontalHeader()->setDefaultSectionSize(chanceWidth);
    m_table->setColumnWidth(HoldsModel::Kept, keptWidth);
    m_table->setColumnWidth(HoldsModel::ExpectedPay,
                            std::max(leastPayWidth, room - keptWidth - FinalHand::count * chanceWidth));
}

void HoldsPanel::followAdvisor() {
    const int row = m_advisor.heldRow();
    m_table->setVisible(row >= 0);
    m_whyEmpty->setVisible(row < 0);
    m_whyEmpty->setText(m_advisor.mode() == DrawAdvisor::Mode::Asking
                            ? tr("Mark the cards that you would keep, then press Enter to see all 32 holds.")
                            : tr("Pick, type or deal five cards to see all 32 holds."));
    m_table->setCurrentIndex(m_table->model()->index(row, std::max(0, m_table->currentIndex().column())));
    m_table->scrollTo(m_table->currentIndex());
}

} // namespace parlor
