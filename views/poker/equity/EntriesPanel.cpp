#include "views/poker/equity/EntriesPanel.h"

#include "views/common/controls/Controls.h"

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

#include <limits>

namespace parlor {

EntriesPanel::EntriesPanel(EquityStudy& study, QWidget* parent) : Panel({}, parent), m_study(study) {
    for (int field = 0; field < EquityEntries::fieldCount; ++field)
        createField(field);
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(6);
    grid->setVerticalSpacing(3);
    for (int field = 0; field <= EquityEntries::boardField; ++field) {
        auto* line = new QHBoxLayout;
        line->setSpacing(4);
        line->addWidget(m_fields[field].editor, 4);
        if (EquityEntries::isPlayer(field))
            line->addWidget(m_fields[field].remove);
        else
            line->addWidget(editorOf(EquityEntries::deadField), 3);
        grid->addWidget(m_fields[field].label, field, 0);
        grid->addLayout(line, field, 1);
    }
    grid->setColumnStretch(1, 1);
    body()->setContentsMargins(12, 10, 12, 10);
    body()->setSpacing(0);
    body()->addLayout(grid);

    connect(&study, &EquityStudy::entriesChanged, this, &EntriesPanel::showEntries);
    connect(&study, &EquityStudy::selectionChanged, this, [this] {
        showEntries();
        // Else Enter would select the old field again.
        if (isAncestorOf(window()->focusWidget()))
            editorOf(m_study.field())->setFocus();
    });
    showEntries();
}

bool EntriesPanel::eventFilter(QObject* watched, QEvent* event) {
    for (int field = 0; event->type() == QEvent::MouseButtonPress && field < EquityEntries::fieldCount; ++field) {
        if (watched == m_fields[field].editor || watched == m_fields[field].label)
            m_study.select(field);
    }
    return false;
}

void EntriesPanel::createField(int field) {
    const bool isPlayer = EquityEntries::isPlayer(field);
    const bool isDead = field == EquityEntries::deadField;
    const QString name = EquityEntries::nameOf(field);
    auto& [label, editor, remove] = m_fields[field];
    editor = new QLineEdit(this);
    editor->setObjectName(isPlayer ? QString("player%1").arg(field + 1) : isDead ? "deadCards" : "boardCards");
    editor->setAccessibleName(name);
    editor->setPlaceholderText(isPlayer ? tr("Cards or a range") : isDead ? tr("Dead") : QString());
    editor->setToolTip(isDead ? tr("Dead cards: those that nobody can get") : QString());
    // Qt would cut a long paste short without a word.
    editor->setMaxLength(std::numeric_limits<int>::max());
    editor->setFixedHeight(textUnit() + 9);
    editor->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    editor->installEventFilter(this);
    connect(editor, &QLineEdit::textEdited, this, [this, field](const QString& text) {
        m_study.setText(field, text);
        m_study.select(field);
    });
    connect(editor, &QLineEdit::returnPressed, this, [this, field] {
        m_study.select(field);
        emit pickerWanted();
    });
    if (isDead)
        return;
    label = new QLabel(name, this);
    label->setMinimumWidth(QFontMetrics(strongFont(font())).horizontalAdvance(name) + 2);
    label->installEventFilter(this);
    if (!isPlayer)
        return;
    remove = fitToTitleLine(new QPushButton(QStringLiteral("×"), this));
    remove->setObjectName(QString("removePlayer%1").arg(field + 1));
    remove->setAccessibleName(tr("Remove %1").arg(name));
    remove->setToolTip(remove->accessibleName());
    remove->setFocusPolicy(Qt::TabFocus);
    remove->setFixedWidth(textUnit() + 6);
    connect(remove, &QPushButton::clicked, this, [this, field] { m_study.removePlayer(field); });
}

void EntriesPanel::showEntries() {
    const EquityEntries& entries = m_study.entries();
    for (int field = 0; field < EquityEntries::fieldCount; ++field) {
        const auto& [label, editor, remove] = m_fields[field];
        const bool isSelected = field == m_study.field();
        if (editor->text() != entries.text(field)) {
            editor->setText(entries.text(field));
            editor->setCursorPosition(0);
        }
        editor->setVisible(entries.has(field));
        editor->setFont(isSelected ? strongFont(font()) : font());
        if (label) {
            label->setVisible(entries.has(field));
            label->setFont(editor->font());
            label->setForegroundRole(roleOf(isSelected ? Tone::Accent : Tone::Quiet));
        }
        if (remove)
            remove->setVisible(entries.has(field) && entries.playerCount() > Matchup::minPlayers);
    }
}

} // namespace parlor
