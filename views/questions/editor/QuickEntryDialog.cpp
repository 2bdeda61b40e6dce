#include "views/questions/editor/QuickEntryDialog.h"

#include "models/questions/files/TreeFormat.h"
#include "views/common/Announcer.h"
#include "views/common/TabOrder.h"
#include "views/common/controls/Controls.h"
#include "views/questions/editor/NodeField.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>

namespace parlor {

QuickEntryDialog::QuickEntryDialog(TreeEditor& editor, NodeId start, QWidget* parent)
    : QDialog(parent),
      m_tree(editor.tree()),
      m_entry(editor, start),
      m_where(makeLabel()),
      m_text(makeNodeField("entryText")),
      m_hint(makeLabel({}, Tone::Quiet)) {
    setObjectName("quickEntryDialog");
    setWindowTitle(tr("Type a branch"));
    m_where->setObjectName("entryPlace");
    m_where->setFont(strongFont(font()));
    m_text->installEventFilter(this);
    // Room for the longest of each, so that the field stays where it is.
    m_where->setMinimumHeight(2 * fontMetrics().lineSpacing());
    m_where->setAlignment(Qt::AlignBottom);
    m_hint->setMinimumHeight(3 * fontMetrics().lineSpacing());
    m_hint->setAlignment(Qt::AlignTop);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    m_back = buttons->addButton(tr("&Back"), QDialogButtonBox::ResetRole);
    m_back->setObjectName("entryBack");
    m_add = buttons->addButton(tr("Add"), QDialogButtonBox::AcceptRole);
    connect(m_back, &QPushButton::clicked, this, &QuickEntryDialog::back);
    connect(buttons, &QDialogButtonBox::accepted, this, &QuickEntryDialog::enter);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_text, &QLineEdit::textChanged, this, &QuickEntryDialog::showKind);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(20, 10, 20, 18);
    column->setSpacing(8);
    for (QWidget* part : QWidgetList{m_where, m_text, m_hint, buttons})
        column->addWidget(part);
    m_add->setDefault(true);
    showPlace();
    resize(textUnit() * 22, sizeHint().height());
    // In the corner, clear of the tree.
    const QRect window = parent->window()->geometry();
    move(window.right() - width() - 16, window.bottom() - height() - 48);
}

bool QuickEntryDialog::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::KeyPress || m_text->isUndoAvailable() ||
        !static_cast<QKeyEvent*>(event)->matches(QKeySequence::Undo))
        return false;
    back();
    return true;
}

void QuickEntryDialog::enter() {
    m_entry.enter(m_text->text());
    if (m_entry.isDone()) {
        accept();
        return;
    }
    showPlace();
    Announcer::say(*parentWidget(), m_where->text());
}

void QuickEntryDialog::back() {
    if (!m_entry.canGoBack())
        return;
    const QString text = m_entry.back();
    showPlace();
    m_text->setText(text);
    m_text->selectAll();
}

void QuickEntryDialog::showPlace() {
    const QuestionNode& node = m_tree[place()];
    if (node.parent == noNode) {
        m_where->setText(tr("At the top"));
    } else {
        const QString question = TreeFormat::excerpt(m_tree[node.parent].text);
        m_where->setText(m_tree.isYes(place()) ? tr("Yes to “%1”").arg(question) : tr("No to “%1”").arg(question));
    }
    m_text->setAccessibleName(m_where->text());
    const bool isOffered =
        !node.isQuestion() && node.text != QuickEntry::blank() && node.text.size() <= QuestionTree::maxTypedLength;
    m_text->setText(isOffered ? node.text : QString());
    m_text->selectAll();
    m_text->setFocus();
    m_back->setEnabled(m_entry.canGoBack());
    showKind();
    emit placeChanged(place());
}

void QuickEntryDialog::showKind() {
    if (m_entry.isDone())
        return;
    m_add->setEnabled(m_entry.accepts(m_text->text()));
    m_hint->setText(m_tree[place()].isQuestion()
                        ? tr("Type a question that ends in “?”. The branch that is here goes to its no side.")
                        : tr("Type an answer, or a question that ends in “?”, and press Enter.") + '\n' +
                              tr("%Ln place(s) to fill", nullptr, m_entry.placesLeft()));
}

bool QuickEntryDialog::focusNextPrevChild(bool next) {
    return moveFocusByLayout(*this, next);
}

} // namespace parlor
