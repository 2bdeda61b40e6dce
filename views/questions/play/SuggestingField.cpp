#include "views/questions/play/SuggestingField.h"

#include "views/common/Announcer.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>

namespace parlor {

namespace {

constexpr std::chrono::seconds slipOfTheFinger{1};
constexpr int longestTypedText = 1000;

} // namespace

SuggestingField::SuggestingField(const QString& name, QWidget* parent)
    : QWidget(parent), m_line(new QLineEdit), m_list(new QListWidget) {
    m_line->setObjectName(name);
    m_line->setMaxLength(longestTypedText);
    m_line->installEventFilter(this);
    m_list->setObjectName("suggestions");
    m_list->setAccessibleName(tr("Suggestions"));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setFocusPolicy(Qt::TabFocus);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setFixedHeight(RoundPresenter::mostSuggestions * (fontMetrics().height() + 8));
    setFocusProxy(m_line);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addWidget(m_line);
    column->addWidget(m_list);
    connect(m_line, &QLineEdit::textChanged, this, &SuggestingField::textChanged);
    connect(m_list, &QListWidget::itemClicked, this, &SuggestingField::takeChoice, Qt::QueuedConnection);
}

QString SuggestingField::text() const {
    return m_line->text();
}

void SuggestingField::clear() {
    m_line->clear();
}

void SuggestingField::describe(const QString& placeholder, const QString& accessibleName) {
    m_line->setPlaceholderText(placeholder);
    m_line->setAccessibleName(accessibleName);
}

void SuggestingField::setSuggestions(const QList<RoundSuggestion>& suggestions, bool choosesFirst) {
    m_suggestions = suggestions;
    m_choosesFirst = choosesFirst;
    m_list->clear();
    for (const RoundSuggestion& suggestion : suggestions) {
        auto* item = new QListWidgetItem(suggestion.text, m_list);
        item->setSizeHint({0, m_list->height() / RoundPresenter::mostSuggestions});
        item->setFlags(suggestion.take ? Qt::ItemIsEnabled | Qt::ItemIsSelectable : Qt::NoItemFlags);
    }
    // Once it has been there, the list keeps its room, so that the field does not jump as the person types.
    QSizePolicy policy = m_list->sizePolicy();
    policy.setRetainSizeWhenHidden(!text().isEmpty() && (policy.retainSizeWhenHidden() || !m_list->isHidden()));
    m_list->setSizePolicy(policy);
    m_list->setHidden(suggestions.isEmpty());
    if (choosesFirst && !suggestions.isEmpty() && suggestions.first().take)
        m_list->setCurrentRow(0);
}

bool SuggestingField::hasChoice() const {
    return static_cast<bool>(m_suggestions.value(m_list->currentRow()).take);
}

void SuggestingField::takeChoice() {
    // A copy, since taking it brings new suggestions.
    if (const std::function<void()> take = m_suggestions.value(m_list->currentRow()).take)
        take();
}

void SuggestingField::ignoreForAMoment(int key) {
    m_ignoredKey = key;
    m_ignoring.setRemainingTime(slipOfTheFinger);
}

bool SuggestingField::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::KeyPress)
        return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (key == m_ignoredKey && !m_ignoring.hasExpired()) {
        ignoreForAMoment(key);
        return true;
    }
    m_ignoredKey = 0;
    if (key != Qt::Key_Down && key != Qt::Key_Up)
        return false;
    moveChoice(key == Qt::Key_Down ? 1 : -1);
    return true;
}

void SuggestingField::moveChoice(int step) {
    int row = m_list->currentRow() + step;
    while (row >= 0 && row < m_suggestions.size() && !m_suggestions[row].take)
        row += step;
    if (row >= m_suggestions.size() || (row < 0 && m_choosesFirst))
        return;
    m_list->setCurrentRow(row, QItemSelectionModel::ClearAndSelect);
    Announcer::say(*this, row < 0 ? text() : m_suggestions[row].text);
}

} // namespace parlor
