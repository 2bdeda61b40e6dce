#include "views/questions/diagram/TreePrintPreview.h"

#include <QComboBox>
#include <QLineEdit>
#include <QStandardItemModel>

namespace parlor {

namespace {

/// In the place of a diagram's number of pages.
constexpr int keyForm = 0;

} // namespace

TreePrintPreview::TreePrintPreview(PrintedBranch onScreen, NodeId branch, bool startsWithBranch, QWidget* parent)
    : PrintPreview({{}, [](QSizeF) -> Result<Pages> { return Failure{}; }}, parent),
      m_onScreen(std::move(onScreen)),
      m_branch(branch),
      m_title(new QLineEdit(m_onScreen.title)) {
    const QuestionTree& tree = m_onScreen.tree;
    m_form = addChoice("printForm", tr("Print as"));
    m_form->addItem(tr("Diagram on one page"), 1);
    for (const int pages : {2, 4, 9, 16, 36})
        m_form->addItem(tr("Poster, up to %1 pages").arg(pages), pages);
    m_form->addItem(tr("Numbered key"), keyForm);

    m_part = addChoice("printPart", tr("Part"));
    m_part->addItems({tr("The whole tree"), tr("The current branch"), tr("What is unfolded")});
    constexpr int answersOnAPage = 100;
    const Part usual = tree.answerCount() <= answersOnAPage ? Part::Whole : Part::Open;
    m_part->setCurrentIndex(static_cast<int>(startsWithBranch ? Part::Branch : usual));

    m_direction = addChoice("printDirection", tr("Direction"));
    m_direction->addItems({tr("Whichever fits best"), tr("Left to right"), tr("Top down")});

    m_title->setObjectName("printTitle");
    m_title->setMaxLength(120);
    addOption(tr("Title"), m_title);

    for (const QComboBox* choice : {m_form, m_part, m_direction})
        connect(choice, &QComboBox::currentIndexChanged, this, &TreePrintPreview::followChoices);
    connect(m_title, &QLineEdit::textChanged, this, &TreePrintPreview::followChoices);
    followChoices();
}

QComboBox* TreePrintPreview::addChoice(const QString& name, const QString& label) {
    auto* choice = new QComboBox;
    choice->setObjectName(name);
    choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    addOption(label, choice);
    return choice;
}

void TreePrintPreview::followChoices() {
    using enum TreeDirection;
    const int mostPages = m_form->currentData().toInt();
    const bool isKey = mostPages == keyForm;
    // A key must lead to an answer, so it has no folds.
    static_cast<QStandardItemModel*>(m_part->model())->item(static_cast<int>(Part::Open))->setEnabled(!isKey);
    if (const QSignalBlocker once(m_part); isKey && m_part->currentIndex() == static_cast<int>(Part::Open))
        m_part->setCurrentIndex(static_cast<int>(Part::Whole));
    m_direction->setEnabled(!isKey);

    PrintedBranch printed = m_onScreen;
    printed.title = m_title->text().simplified();
    if (const auto part = static_cast<Part>(m_part->currentIndex()); part != Part::Open) {
        printed.top = part == Part::Whole ? printed.tree.root() : m_branch;
        printed.isOpen = {};
    }
    const QList<QList<TreeDirection>> directions{{LeftToRight, TopDown}, {LeftToRight}, {TopDown}};
    setPrintout(isKey ? printed.key() : printed.diagram(mostPages, directions.at(m_direction->currentIndex())));
}

} // namespace parlor
