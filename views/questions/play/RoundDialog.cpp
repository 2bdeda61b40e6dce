#include "views/questions/play/RoundDialog.h"

#include "views/common/Announcer.h"
#include "views/common/DigitKeys.h"
#include "views/common/controls/Controls.h"
#include "views/common/controls/WrappingRow.h"
#include "views/common/style/StyleShapes.h"
#include "views/questions/play/QuestionsWording.h"
#include "views/questions/play/SuggestingField.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace parlor {

namespace {

constexpr int buttonsPlace = 3;
constexpr std::array allReplies{Reply::Yes, Reply::Probably, Reply::DontKnow, Reply::ProbablyNot, Reply::No};
constexpr std::array replyButtonNames{"yes", "probably", "dontKnow", "probablyNot", "no"};

std::optional<Reply> replyOfKey(const QKeyEvent& event) {
    for (const Reply reply : allReplies) {
        if (digitOf(event) == 1 + static_cast<int>(reply) ||
            event.text().toUpper() == QuestionsWording::replyKey(reply))
            return reply;
    }
    return event.key() == Qt::Key_Question ? std::optional(Reply::DontKnow) : std::nullopt;
}

} // namespace

RoundDialog::RoundDialog(Look look, QWidget* parent)
    : QDialog(parent),
      m_look(look),
      m_caption(makeLabel({}, Tone::Quiet)),
      m_progress(new QProgressBar),
      m_headline(makeLabel()),
      m_field(new SuggestingField("roundField")),
      m_detail(makeLabel()),
      m_sureness(makeLabel({}, Tone::Quiet)) {
    setWindowFlags(Qt::Widget);
    setObjectName("round");
    setFocusPolicy(Qt::ClickFocus);
    m_caption->setObjectName("roundCaption");
    m_headline->setObjectName("prompt");
    m_detail->setObjectName("roundDetail");
    m_sureness->setObjectName("sureness");
    m_progress->setAccessibleName(tr("Turns used"));
    m_progress->setTextVisible(false);
    m_progress->setFixedHeight(4);
    arrange();
    connect(m_field, &SuggestingField::textChanged, this, &RoundDialog::followTypedText);
}

void RoundDialog::setPresenter(RoundPresenter& presenter) {
    if (m_presenter)
        m_presenter->disconnect(this);
    m_presenter = &presenter;
    connect(m_presenter, &RoundPresenter::sceneChanged, this, &RoundDialog::refresh);
    refresh();
}

void RoundDialog::reject() {
    if (m_look == Look::Card)
        QDialog::reject();
}

void RoundDialog::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        enter();
    } else if (key == Qt::Key_Backspace) {
        m_back->click();
    } else if (key == Qt::Key_Escape) {
        reject();
    } else if (const std::optional<Reply> reply = replyOfKey(*event); !reply) {
        event->ignore();
    } else if (!event->isAutoRepeat() && m_scene.accepts(*reply)) {
        m_field->ignoreForAMoment(key);
        m_replies.at(static_cast<std::size_t>(*reply))->click();
    }
}

void RoundDialog::paintEvent(QPaintEvent* /*event*/) {
    if (m_look != Look::Card)
        return;
    const Theme& theme = Theme::of(palette());
    const QRectF card = QRectF(rect()).adjusted(shadowWidth, shadowWidth, -shadowWidth, -shadowWidth);
    constexpr int drop = 6;
    QPainter painter(this);
    for (int spread = shadowWidth - drop; spread > -drop; --spread) {
        shapes::roundedBox(painter, card.adjusted(-spread, drop - spread, spread, drop + spread), 12 + spread,
                           withAlpha(theme.shadow, (0.6 + (shadowWidth - spread) / 8.0) / 255));
    }
    shapes::roundedBox(painter, card, 12, theme.card, blend(theme.line, theme.text, 0.1));
}

QPushButton* RoundDialog::addButton(const QString& name, const QString& text, const std::function<void()>& pressed) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    button->setFocusPolicy(Qt::TabFocus);
    connect(button, &QPushButton::clicked, this, pressed);
    return button;
}

QLayout* RoundDialog::makeButtons() {
    auto* row = new WrappingRow(m_look == Look::Stage ? Qt::AlignHCenter : Qt::AlignLeft);
    for (const Reply reply : allReplies) {
        const auto place = static_cast<int>(reply);
        QPushButton* button = addButton(replyButtonNames.at(place), QuestionsWording::replyName(reply),
                                        [this, reply] { m_presenter->reply(reply, m_field->text()); });
        button->setToolTip(tr("Key %1 or %2").arg(QuestionsWording::replyKey(reply), QString::number(place + 1)));
        setPrimary(*button, reply == Reply::Yes || reply == Reply::No);
        row->addWidget(m_replies.at(place) = button);
    }
    const auto add = [this, row](RoundCommand command, const QString& name, const QString& text) {
        row->addWidget(m_commands[command] = addButton(name, text, [this, command] { perform(command); }));
    };
    using enum RoundCommand;
    add(Tell, "tell", tr("That's it"));
    add(Ask, "ask", tr("Ask"));
    add(GoOn, "goOn", tr("Keep guessing"));
    add(PlayAgain, "playAgain", tr("Play again"));
    add(TeachAnyway, "teachAnyway", tr("Add it a second time"));
    add(Insist, "insist", tr("Mine is something else"));
    add(Hint, "hint", tr("Hint"));
    add(GiveUp, "giveUp", tr("Give up"));
    for (const RoundCommand command : {Tell, Ask, PlayAgain})
        setPrimary(*m_commands[command]);
    for (int place = 0; m_look == Look::Stage && place < row->count(); ++place)
        row->itemAt(place)->widget()->setMinimumSize(textUnit() * 3, textUnit() * 5 / 2);
    return row;
}

QLayout* RoundDialog::makeFooter() {
    m_back = addButton("back", tr("‹ Back"), [this] { m_presenter->back(); });
    m_back->setFlat(true);
    m_sureness->setAlignment(Qt::AlignCenter);
    m_sureness->setWordWrap(false);
    auto* footer = new QHBoxLayout;
    footer->addWidget(m_back);
    if (m_look == Look::Stage)
        footer->addStretch();
    footer->addWidget(m_sureness);
    if (m_look == Look::Card) {
        QPushButton* closeButton = addButton("closeRound", tr("Close"), [this] { reject(); });
        closeButton->setFlat(true);
        footer->addStretch();
        footer->addWidget(closeButton);
    }
    return footer;
}

void RoundDialog::arrange() {
    const bool isStage = m_look == Look::Stage;
    m_caption->setMinimumWidth(1);
    for (QLabel* label : {m_headline, m_detail}) {
        // One long word must not widen the window.
        label->setMinimumWidth(1);
        label->setAlignment(isStage ? Qt::AlignCenter : Qt::AlignLeft);
    }
    auto* words = new QVBoxLayout;
    words->addStretch(isStage ? 1 : 0);
    words->addWidget(m_headline);
    words->addWidget(m_field);
    words->addWidget(m_detail);
    words->addStretch(isStage ? 1 : 0);
    auto* buttons = new QVBoxLayout;
    buttons->addLayout(makeButtons());
    buttons->addStretch(isStage ? 1 : 0);

    auto* column = new QVBoxLayout(this);
    const int margin = isStage ? 0 : shadowWidth + 24;
    column->setContentsMargins(margin, margin, margin, isStage ? 0 : margin - 10);
    column->setSpacing(8);
    column->addWidget(m_caption);
    column->addWidget(m_progress);
    // The room is shared out by these numbers alone, so the buttons stay in one place however long a question is.
    column->addLayout(words, isStage ? 3 : 0);
    column->addLayout(buttons, isStage ? 2 : 0);
    column->addLayout(makeFooter());
}

void RoundDialog::refresh() {
    // Taken first, since hiding the focused widget would send the keys to another part of the window.
    const bool hasKeys = isAncestorOf(window()->focusWidget());
    setFocusProxy(nullptr);
    if (hasKeys)
        setFocus();
    const RoundScene before = std::exchange(m_scene, m_presenter->scene());
    if (before.field != m_scene.field || before.turn != m_scene.turn)
        m_field->clear();
    const bool wantsText = !m_scene.field.isEmpty();
    m_field->setVisible(wantsText);
    // A field and its suggestions need some of the room under the buttons.
    if (m_look == Look::Stage)
        static_cast<QBoxLayout*>(layout())->setStretch(buttonsPlace, wantsText ? 1 : 2);
    setFocusProxy(wantsText ? m_field : nullptr);
    if (hasKeys)
        setFocus();
    refreshTexts(before);
    followTypedText();
    emit sceneShown(m_scene);
}

void RoundDialog::refreshTexts(const RoundScene& before) {
    const bool isCrowded = !m_scene.field.isEmpty() || m_scene.detail.contains(u'\n');
    const bool needsRoom = m_scene.headline.size() > 90 || m_scene.commands.contains(RoundCommand::Ask);
    const qreal size = m_look == Look::Card ? 1.75 : (isCrowded ? 1.7 : 2.3);
    m_caption->setText(m_scene.caption);
    m_headline->setFont(strongFont(font(), needsRoom ? 1.25 : size));
    m_headline->setText(m_scene.headline);
    m_detail->setText(m_scene.detail);
    m_detail->setHidden(m_scene.detail.isEmpty());
    m_sureness->setText(m_scene.sureness);
    m_field->describe(m_scene.field, m_scene.headline);
    m_progress->setRange(0, m_scene.turnLimit);
    m_progress->setValue(std::min(m_scene.turn, m_scene.turnLimit));
    setAccessibleName(m_scene.headline);
    if (m_scene.headline != before.headline)
        Announcer::say(*this, m_scene.headline);
    if (m_scene.headline != before.headline || m_scene.detail != before.detail)
        Announcer::say(*this, m_scene.detail);
}

void RoundDialog::followTypedText() {
    const bool wantsText = !m_scene.field.isEmpty();
    const bool lacksText = wantsText && m_field->text().trimmed().isEmpty();
    m_field->setSuggestions(wantsText ? m_presenter->suggestions(m_field->text()) : QList<RoundSuggestion>(),
                            m_scene.commands.contains(RoundCommand::Ask));
    for (const Reply reply : allReplies) {
        QPushButton* button = m_replies.at(static_cast<int>(reply));
        button->setVisible(m_scene.accepts(reply) || m_scene.replies == RoundScene::Replies::FirmOfFive);
        button->setEnabled(m_scene.accepts(reply) && !lacksText);
    }
    for (const auto& [command, button] : m_commands)
        button->setVisible(m_scene.commands.contains(command));
    m_commands[RoundCommand::Tell]->setEnabled(!lacksText);
    m_commands[RoundCommand::Ask]->setEnabled(m_field->hasChoice());
    m_back->setVisible(m_scene.canGoBack.has_value());
    m_back->setEnabled(m_scene.canGoBack.value_or(false));
}

void RoundDialog::perform(RoundCommand command) {
    if (command == RoundCommand::PlayAgain)
        emit playAgainWanted();
    else if (command == RoundCommand::Ask)
        m_field->takeChoice();
    else
        m_presenter->perform(command, m_field->text());
}

void RoundDialog::enter() {
    auto* focused = qobject_cast<QPushButton*>(focusWidget());
    if (focused && focused->hasFocus())
        focused->click();
    else if (m_field->hasChoice())
        m_field->takeChoice();
    else if (!m_scene.commands.isEmpty())
        m_commands[m_scene.commands.first()]->click();
    else if (!m_scene.field.isEmpty())
        m_replies.front()->setFocus(Qt::TabFocusReason);
}

} // namespace parlor
