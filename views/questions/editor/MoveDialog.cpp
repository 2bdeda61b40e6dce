#include "views/questions/editor/MoveDialog.h"

#include "models/questions/files/TreeFormat.h"
#include "views/common/TabOrder.h"
#include "views/common/controls/Controls.h"
#include "views/questions/editor/NodeField.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QRadioButton>

namespace parlor {

MoveDialog::MoveDialog(TreeEditor& editor, NodeId id, NodeId place, QWidget* parent) : QDialog(parent) {
    setObjectName("moveDialog");
    setWindowTitle(tr("Move here"));
    QLineEdit* question = makeNodeField("joiningQuestion");
    question->setMinimumWidth(fontMetrics().averageCharWidth() * 48);
    auto* yes = new QRadioButton(tr("&Yes"));
    yes->setChecked(true);
    auto* no = new QRadioButton(tr("&No"));
    no->setObjectName("movedIsNo");
    auto* sides = new QHBoxLayout;
    sides->addWidget(yes);
    sides->addWidget(no, 1);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QPushButton* move = buttons->button(QDialogButtonBox::Ok);
    move->setText(tr("Move"));
    move->setEnabled(false);
    connect(question, &QLineEdit::textChanged, move,
            [move](const QString& text) { move->setEnabled(!text.trimmed().isEmpty()); });
    connect(buttons, &QDialogButtonBox::accepted, this, [this, &editor, id, place, question, yes] {
        editor.move(id, place, question->text(), yes->isChecked());
        accept();
    });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    if (editor.canExchange(id, place)) {
        QPushButton* exchange = buttons->addButton(tr("E&xchange the two instead"), QDialogButtonBox::ResetRole);
        exchange->setObjectName("exchangeInstead");
        connect(exchange, &QPushButton::clicked, this, [this, &editor, id, place] {
            editor.exchange(id, place);
            accept();
        });
    }

    const QuestionTree& tree = editor.tree();
    const auto name = [&tree](NodeId node) {
        const QString text = TreeFormat::excerpt(tree[node].text);
        return tree[node].isQuestion() ? tr("everything under “%1”").arg(text) : tr("“%1”").arg(text);
    };
    const QString purpose = tr("A new question must tell these apart:\n• %1 (moves)\n• %2\n\n"
                               "At the old place, the question “%3” goes.")
                                .arg(name(id), name(place), TreeFormat::excerpt(tree[tree[id].parent].text));
    auto* form = new QFormLayout(this);
    form->setContentsMargins(20, 18, 20, 18);
    form->setSpacing(10);
    form->addRow(makeLabel(purpose, Tone::Quiet));
    form->addRow(tr("&Question"), question);
    form->addRow(tr("For what moves"), sides);
    form->addRow(buttons);
    move->setDefault(true);
}

bool MoveDialog::focusNextPrevChild(bool next) {
    return moveFocusByLayout(*this, next);
}

} // namespace parlor
