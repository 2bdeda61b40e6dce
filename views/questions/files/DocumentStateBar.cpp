#include "views/questions/files/DocumentStateBar.h"

#include "models/questions/history/TreeVersionsModel.h"
#include "views/common/Announcer.h"
#include "views/common/controls/Controls.h"
#include "views/questions/TreeFileActions.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace parlor {

namespace {

NodeId firstAnswerBelow(const QuestionTree& tree, NodeId id) {
    while (tree[id].isQuestion())
        id = tree[id].yes;
    return id;
}

} // namespace

DocumentStateBar::DocumentStateBar(TreeDocument& document, TreeFileActions& actions, QWidget* parent)
    : Panel({}, parent), m_document(document), m_text(makeLabel()), m_row(new QHBoxLayout) {
    using enum TreeDocument::State;
    m_text->setObjectName("documentState");
    m_text->setMinimumWidth(1);
    m_row->setSpacing(8);
    m_row->addWidget(m_text, 1);
    body()->addLayout(m_row);

    addChoice(StandIn, "openOwnTreeNow", tr("Open my own tree"), [&] { actions.open(document.ownPath()); });
    addChoice(Conflict, "resolveConflict", tr("Choose what to keep…"), [&] { actions.resolveConflict(); });
    setPrimary(*addChoice(OwnTreeLost, "acceptRescue", tr("Restore"), [&] { actions.restore(document.rescue()); }));
    addChoice(OwnTreeLost, "declineRescue", tr("No, thanks"), [&] { document.declineRescue(); });
    addChoice(SidesAssumed, "keepSides", tr("That is right"), [&] { document.keepSides(); });
    addChoice(SidesAssumed, "swapAssumedSides", tr("Swap every yes and no"), [&] { document.editor().swapAllSides(); });

    // Queued, since a read ends a moment before its tree arrives.
    connect(&document, &TreeDocument::stateChanged, this, &DocumentStateBar::refresh, Qt::QueuedConnection);
    connect(&document.reader(), &BackgroundJob::runningChanged, this, &DocumentStateBar::refresh, Qt::QueuedConnection);
    refresh();
}

QPushButton* DocumentStateBar::addChoice(TreeDocument::State state, const QString& name, const QString& text,
                                         const std::function<void()>& chosen) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setFocusPolicy(Qt::TabFocus);
    connect(button, &QPushButton::clicked, this, [this, state, chosen] {
        if (m_document.state() == state)
            chosen();
    });
    m_row->addWidget(button);
    m_choices.append({state, button});
    return button;
}

QString DocumentStateBar::describeState() const {
    switch (m_document.state()) {
    case TreeDocument::State::StandIn:
        return tr("Your own tree is not open, so lessons and edits are not saved by themselves.");
    case TreeDocument::State::Conflict:
        return tr("Another program has changed “%1”, so your edits are not saved.").arg(m_document.name());
    case TreeDocument::State::OwnTreeLost:
        return (m_document.setAside().isEmpty()
                    ? tr("Your own tree has begun anew.")
                    : tr("Your own tree is damaged, and set aside as %1.").arg(m_document.setAside())) +
               u' ' +
               //: %1 is a day and a time, such as "Today, 14:05:09".
               tr("Its newest whole version (%1) has %Ln answer(s).", nullptr, m_document.rescue().answers)
                   .arg(TreeVersionsModel::timeText(m_document.rescue()));
    case TreeDocument::State::SidesAssumed: {
        const QuestionTree& tree = m_document.tree();
        const NodeId answer = firstAnswerBelow(tree, tree.root());
        return tr("The file does not say which side is yes. For “%2”, is “%1” answered with yes?")
            .arg(TreeFormat::excerpt(tree[tree[answer].parent].text), TreeFormat::excerpt(tree[answer].text));
    }
    default: return {};
    }
}

void DocumentStateBar::refresh() {
    const QString text = m_document.reader().isRunning() ? QString() : describeState();
    for (const auto& [state, button] : std::as_const(m_choices))
        button->setVisible(state == m_document.state());
    setHidden(text.isEmpty());
    if (text == m_text->text())
        return;
    m_text->setText(text);
    Announcer::say(*this, text);
}

} // namespace parlor
