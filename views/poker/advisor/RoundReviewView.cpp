#include "views/poker/advisor/RoundReviewView.h"

#include "models/poker/advisor/HoldCell.h"
#include "models/poker/advisor/ReviewModels.h"
#include "views/common/controls/Controls.h"
#include "views/common/controls/Panel.h"
#include "views/poker/advisor/AdvisorDelegates.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QTableView>

namespace parlor {

RoundReviewView::RoundReviewView(DrawAdvisor& advisor, const CardPainter& cards, QWidget* parent)
    : QWidget(parent),
      m_advisor(advisor),
      m_model(new MistakesModel(advisor, this)),
      m_mistakes(makeTable("mistakes", tr("Mistakes by cost"), m_model)),
      m_flawless(
          makeLabel(tr("Every hold was the best. For harder hands, let practice deal close decisions."), Tone::Good)),
      m_tryAgain(fitToTitleLine(new QPushButton(tr("Try again")))),
      m_byCost(new Panel),
      m_byKind(new Panel(tr("Mistakes by kind"))) {
    for (const int column : {MistakesModel::Hand, MistakesModel::Kept})
        m_mistakes->setItemDelegateForColumn(column, new KeptCardsDelegate(cards, m_mistakes));
    m_mistakes->setItemDelegateForColumn(MistakesModel::Cost, new ChanceBarDelegate(this));
    m_mistakes->verticalHeader()->setDefaultSectionSize(textUnit() * 7 / 4);
    m_mistakes->horizontalHeader()->setSectionResizeMode(MistakesModel::SecondTry, QHeaderView::ResizeToContents);
    m_tryAgain->setObjectName("tryAgain");
    m_flawless->setObjectName("flawless");
    m_flawless->setAlignment(Qt::AlignCenter);
    m_byCost->addTitleWidget(m_tryAgain);
    m_byCost->body()->addWidget(m_mistakes, 1);
    m_byCost->body()->addWidget(m_flawless, 1);

    QTableView* kinds = makeTable("missedKinds", tr("Mistakes by kind"), new MissedKindsModel(advisor, this));
    kinds->setSelectionMode(QAbstractItemView::NoSelection);
    kinds->setItemDelegateForColumn(MissedKindsModel::Cost, new ChanceBarDelegate(this));
    kinds->horizontalHeader()->setSectionResizeMode(MissedKindsModel::Kind, QHeaderView::ResizeToContents);
    m_byKind->body()->addWidget(kinds);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(Panel::spacing);
    layout->addWidget(m_byCost, 3);
    layout->addWidget(m_byKind, 2);
    for (QWidget* panel : {m_byCost, m_byKind})
        panel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    connect(m_tryAgain, &QPushButton::clicked, this, &RoundReviewView::tryAgain);
    connect(m_mistakes, &QTableView::doubleClicked, this, &RoundReviewView::tryAgain);
}

void RoundReviewView::begin() {
    const bool hasMistakes = m_model->rowCount() > 0;
    m_byCost->setTitle(hasMistakes ? tr("Mistakes by cost") : QString(),
                       hasMistakes ? tr("%1 stakes in all").arg(writtenPay(m_advisor.round().cost())) : QString());
    for (QWidget* part : std::initializer_list<QWidget*>{m_mistakes, m_tryAgain, m_byKind})
        part->setVisible(hasMistakes);
    m_flawless->setVisible(!hasMistakes);
    m_mistakes->setCurrentIndex(m_model->index(m_model->firstOpenRow(), 0));
    setFocusProxy(hasMistakes ? m_mistakes : nullptr);
    setFocus();
}

void RoundReviewView::keyPressEvent(QKeyEvent* event) {
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->key() == Qt::Key_Escape)
        m_advisor.goOn();
    else if (!isEnter)
        QWidget::keyPressEvent(event);
    else if (!event->isAutoRepeat())
        m_model->rowCount() > 0 ? tryAgain() : m_advisor.setPractising(true);
}

void RoundReviewView::tryAgain() {
    m_advisor.tryAgain(m_model->placeInRound(m_mistakes->currentIndex().row()));
}

} // namespace parlor
