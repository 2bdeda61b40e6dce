#include "views/questions/tidy/TidyDialogs.h"

#include "models/questions/files/TreeFormat.h"
#include "models/questions/tidy/Remedies.h"
#include "models/questions/tidy/Replacement.h"
#include "views/common/controls/Controls.h"
#include "views/questions/editor/NodeField.h"
#include "views/questions/tidy/ChangePreview.h"
#include "views/questions/tidy/ReplyGrid.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>

namespace parlor {

void TidyDialogs::keepOne(NodeId answer) const {
    const QString price =
        tr("The other places go, each with the question above it. Whoever replies their way to one of "
           "those gets another guess.");
    if (answer == noNode) {
        offer(tr("Keep one of each answer"),
              tr("Each answer stays where the fewest questions lead to it.") + ' ' + price, keepOneOfEach);
    } else {
        offer(
            tr("Keep one “%1”").arg(TreeFormat::excerpt(m_editor.tree()[answer].text, 30)), price,
            [answer](const QuestionTree& tree, const JobControl& control) { return keepOnly(tree, answer, control); });
    }
}

void TidyDialogs::dropQuestion(NodeId question) const {
    const QString price = tr("A question that was already answered goes, and with it the side that only the opposite "
                             "reply leads to. To save an answer from there, move it first.");
    if (question == noNode) {
        offer(tr("Drop the repeated questions"), price, dropRepeatedQuestions);
    } else {
        offer(tr("Drop “%1”").arg(TreeFormat::excerpt(m_editor.tree()[question].text, 30)), price,
              [question](const QuestionTree& tree, const JobControl& control) {
                  return dropRepeatedQuestion(tree, question, control);
              });
    }
}

void TidyDialogs::offer(const QString& title, const QString& explanation, const Remedy& remedy) const {
    auto* dialog = new ChangePreview(m_editor, title, tr("Delete these"), FindingsModel::Remark::PlacesLeft, &m_parent);
    dialog->top().addWidget(makeLabel(explanation, Tone::Quiet));
    dialog->plan([remedy](const QuestionTree& tree, JobControl& control) {
        TreeChange change = remedy(tree, control);
        const auto lost = static_cast<int>(std::ranges::count(change.touched, 0, &Finding::number));
        const QString summary = tr("%Ln answer(s) would go.", nullptr, static_cast<int>(change.touched.size())) + ' ' +
                                (lost == 0 ? tr("Each is still in the tree at another place.")
                                           : tr("For %Ln of them, no other place is left.", nullptr, lost));
        return ChangePreview::Plan{std::move(change), summary};
    });
    dialog->open();
}

QDialog* TidyDialogs::rebuild(NodeId top) const {
    auto* dialog =
        new ChangePreview(m_editor, tr("Rebuild shallower"), tr("Rebuild"), FindingsModel::Remark::Answers, &m_parent);
    const QuestionNode& node = m_editor.tree()[top];
    const bool isSmall = node.answers <= ReplyGridModel::maxAnswers;
    const QString rule =
        tr("The questions under “%1” are put in a better order, and every answer stays. A question can "
           "only move up over answers whose reply to it is known.")
            .arg(TreeFormat::excerpt(node.text));
    const QString source =
        isSmall ? tr("Fill in the row of a question that halves the answers: click a “?”, or press Y or N.")
                : tr("Here the replies come from answers that stand at several places. In a branch of "
                     "up to %1 answers you can add your own.")
                      .arg(ReplyGridModel::maxAnswers);
    dialog->top().addWidget(makeLabel(rule + ' ' + source, Tone::Quiet));
    if (isSmall) {
        auto* replies = new ReplyGridModel(m_editor.tree(), top, dialog);
        dialog->showInsteadOfList(new ReplyGrid(*replies));
        dialog->resize(textUnit() * 46, dialog->height());
        const auto plan = [dialog, replies, top] {
            dialog->plan([traits = replies->traits(), top](const QuestionTree& tree, JobControl& control) {
                const Rebuild rebuild = Rebuild::from(traits, tree, top, control);
                return ChangePreview::Plan{rebuild.change, describe(rebuild)};
            });
        };
        QObject::connect(replies, &QAbstractItemModel::dataChanged, dialog, plan);
        plan();
    } else {
        dialog->plan([top](const QuestionTree& tree, JobControl& control) -> Result<ChangePreview::Plan> {
            const Result<Rebuild> rebuild = Rebuild::of(tree, top, control);
            if (!rebuild)
                return rebuild.failure();
            return ChangePreview::Plan{rebuild->change, describe(*rebuild)};
        });
    }
    dialog->open();
    return dialog;
}

QString TidyDialogs::describe(const Rebuild& rebuild) {
    const auto average = [](const Rebuild::Depths& depths) { return QLocale().toString(depths.average(), 'f', 2); };
    if (rebuild.change.touched.empty())
        return tr("The known replies give no better order. Questions on average: %1.").arg(average(rebuild.before));
    return tr("Questions on average: %1 → %2. At most: %3 → %4.")
        .arg(average(rebuild.before), average(rebuild.after), QLocale().toString(rebuild.before.most),
             QLocale().toString(rebuild.after.most));
}

void TidyDialogs::replace() const {
    auto* dialog = new ChangePreview(m_editor, tr("Find and replace"), tr("Replace all"),
                                     FindingsModel::Remark::NewText, &m_parent);
    QLineEdit* wanted = makeNodeField("wantedText");
    QLineEdit* replacement = makeNodeField("replacementText");
    auto* matchesCase = new QCheckBox(tr("&Match case"));
    auto* wholeWords = new QCheckBox(tr("&Whole words"));
    wholeWords->setObjectName("wholeWords");
    auto* options = new QHBoxLayout;
    options->addWidget(matchesCase);
    options->addWidget(wholeWords, 1);
    auto* form = new QFormLayout;
    dialog->top().addLayout(form);
    form->addRow(tr("&Find"), wanted);
    form->addRow(tr("&Replace with"), replacement);
    form->addRow(QString(), options);

    const auto plan = [=] {
        const Replacement what{wanted->text(), replacement->text(), matchesCase->isChecked(), wholeWords->isChecked()};
        dialog->plan([what](const QuestionTree& tree, JobControl& control) -> Result<ChangePreview::Plan> {
            Result<TreeChange> change = what.in(tree, control);
            if (!change)
                return change.failure();
            const QString summary = what.wanted.isEmpty() ? tr("Type what to find. Each change is shown here first.")
                                                          : tr("%Ln text(s) would change.", nullptr,
                                                               static_cast<int>(change->touched.size()));
            return ChangePreview::Plan{*std::move(change), summary};
        });
    };
    for (const QLineEdit* field : {wanted, replacement})
        QObject::connect(field, &QLineEdit::textChanged, dialog, plan);
    for (const QCheckBox* option : {matchesCase, wholeWords})
        QObject::connect(option, &QCheckBox::toggled, dialog, plan);
    plan();
    wanted->setFocus();
    dialog->open();
}

} // namespace parlor
