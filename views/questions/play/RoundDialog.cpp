#include "views/questions/play/RoundDialog.h"

#include "views/common/Announcer.h"
#include "views/common/controls/Controls.h"
#include "views/common/controls/WrappingRow.h"
#include "views/common/style/StyleShapes.h"
#include "views/questions/play/QuestionsWording.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>

namespace parlor {

namespace {

using DialogStage = QuestionsGame::Stage;

constexpr std::array allReplies{Reply::Yes, Reply::Probably, Reply::DontKnow, Reply::ProbablyNot, Reply::No};
constexpr std::array replyButtonNames{"yes", "probably", "dontKnow", "probablyNot", "no"};

} // namespace

RoundDialog::RoundDialog(LiveRound& round, Look look, QWidget* parent)
    : QDialog(parent),
      m_round(round),
      m_look(look),
      m_caption(makeLabel({}, Tone::Quiet)),
      m_progress(new QProgressBar),
      m_headline(makeLabel()),
      m_field(new QLineEdit),
      m_detail(makeLabel()),
      m_sureness(makeLabel({}, Tone::Quiet)) {
    setWindowFlags(Qt::Widget);
    setObjectName("round");
    setFocusPolicy(Qt::ClickFocus);
    m_caption->setObjectName("roundCaption");
    m_headline->setObjectName("prompt");
    m_field->setObjectName("roundField");
    m_detail->setObjectName("roundDetail");
    m_sureness->setObjectName("sureness");
    m_progress->setAccessibleName(tr("Turns used"));
    m_progress->setTextVisible(false);
    m_progress->setFixedHeight(4);
    arrange();
    connect(m_field, &QLineEdit::textChanged, this, &RoundDialog::refreshButtons);
    connect(&round, &LiveRound::changed, this, &RoundDialog::refresh);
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
    } else if (key == Qt::Key_Question) {
        give(Reply::DontKnow);
    } else {
        event->ignore();
        for (const Reply reply : allReplies) {
            if (key == Qt::Key_1 + static_cast<int>(reply) ||
                event->text().toUpper() == QuestionsWording::replyKey(reply)) {
                event->accept();
                give(reply);
            }
        }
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
        QPushButton* button =
            addButton(replyButtonNames.at(place), QuestionsWording::replyName(reply), [this, reply] { give(reply); });
        button->setToolTip(tr("Key %1 or %2").arg(QuestionsWording::replyKey(reply), QString::number(place + 1)));
        row->addWidget(m_replies.at(place) = button);
    }
    m_tell = addButton("tell", tr("That's it"), [this] { m_round.name(m_field->text()); });
    m_goOn = addButton("goOn", tr("Keep guessing"), [this] { m_round.goOn(); });
    m_playAgain = addButton("playAgain", tr("Play again"), [this] { emit playAgainWanted(); });
    m_teachAnyway = addButton("teachAnyway", tr("Add it a second time"), [this] {
        m_insistsOnTeaching = true;
        refresh();
    });
    for (QPushButton* button : {m_tell, m_goOn, m_playAgain, m_teachAnyway})
        row->addWidget(button);
    for (QPushButton* button : {m_replies.front(), m_replies.back(), m_tell, m_playAgain})
        setPrimary(*button);
    for (int place = 0; m_look == Look::Stage && place < row->count(); ++place)
        row->itemAt(place)->widget()->setMinimumSize(textUnit() * 3, textUnit() * 5 / 2);
    return row;
}

QLayout* RoundDialog::makeFooter() {
    m_back = addButton("back", tr("‹ Back"), [this] { m_round.back(); });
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
    auto* column = new QVBoxLayout(this);
    const int margin = isStage ? 0 : shadowWidth + 24;
    column->setContentsMargins(margin, margin, margin, isStage ? 0 : margin - 10);
    column->setSpacing(8);
    column->addWidget(m_caption);
    column->addWidget(m_progress);
    column->addStretch(isStage ? 5 : 0);
    column->addSpacing(6);
    column->addWidget(m_headline);
    column->addSpacing(isStage ? 18 : 4);
    column->addWidget(m_field);
    column->addWidget(m_detail);
    column->addSpacing(isStage ? 10 : 2);
    column->addLayout(makeButtons());
    column->addStretch(isStage ? 6 : 0);
    column->addLayout(makeFooter());
}

void RoundDialog::refresh() {
    // Taken first, since hiding the focused widget would send the keys to another part of the window.
    const bool hasKeys = isAncestorOf(window()->focusWidget());
    setFocusProxy(nullptr);
    if (hasKeys)
        setFocus();
    const QuestionsGame& game = m_round.game();
    if (std::exchange(m_shownStage, game.stage()) != game.stage()) {
        m_insistsOnTeaching = false;
        m_field->clear();
    }

    const bool wantsText = game.stage() == DialogStage::Stumped || isTeaching();
    m_field->setVisible(wantsText);
    setFocusProxy(wantsText ? m_field : nullptr);
    if (hasKeys)
        setFocus();
    refreshTexts();
    refreshButtons();
}

void RoundDialog::refreshTexts() {
    const QuestionsGame& game = m_round.game();
    const bool isWaiting = m_round.isThinking() || game.stage() == DialogStage::Idle;
    const QString headline = isTeaching() ? QuestionsWording::questionRequest(game) : QuestionsWording::headline(game);
    const qreal size = m_look == Look::Stage ? 2.3 : 1.75;
    m_caption->setText(isWaiting ? tr("Thinking…") : QuestionsWording::caption(game));
    m_headline->setFont(strongFont(font(), headline.size() > 90 ? size * 0.62 : size));
    const bool isNews = headline != m_headline->text();
    m_headline->setText(headline);
    m_detail->setText(isTeaching() ? QuestionsWording::sideRequest(game) : QuestionsWording::detail(game));
    m_detail->setHidden(m_detail->text().isEmpty());
    m_sureness->setText(QuestionsWording::sureness(game, m_round.hunch()));
    m_field->setPlaceholderText(isTeaching() ? tr("Your question") : tr("Your object"));
    m_field->setAccessibleName(headline);
    setAccessibleName(headline);
    if (isNews) {
        Announcer::say(*this, headline);
        Announcer::say(*this, m_detail->text());
    }

    const int turns = game.turnsPlayed();
    const int turnsToCome = game.accepts(Reply::Yes) ? game.tree()[game.prompt()].height + 1 : 0;
    m_progress->setRange(0, game.rules().isForgiving ? game.rules().turnLimit : std::max(1, turns + turnsToCome));
    m_progress->setValue(turns + (turnsToCome > 0 ? 1 : 0));
}

void RoundDialog::refreshButtons() {
    const QuestionsGame& game = m_round.game();
    const bool hasText = !m_field->text().trimmed().isEmpty();
    for (const Reply reply : allReplies) {
        QPushButton* button = m_replies.at(static_cast<int>(reply));
        button->setVisible(game.accepts(reply) || (isTeaching() && isPrimary(*button)));
        button->setEnabled(!isTeaching() || hasText);
    }
    m_tell->setVisible(game.stage() == DialogStage::Stumped);
    m_tell->setEnabled(hasText);
    m_goOn->setVisible(game.canGoOn());
    m_playAgain->setVisible(m_round.isOver() && !isTeaching());
    m_teachAnyway->setVisible(game.stage() == DialogStage::Known && !isTeaching());
    m_back->setEnabled(m_round.canGoBack());
}

bool RoundDialog::isTeaching() const {
    return m_round.game().stage() == DialogStage::Teaching || m_insistsOnTeaching;
}

void RoundDialog::give(Reply reply) {
    if (!isTeaching())
        m_round.reply(reply);
    else if (reply == Reply::Yes || reply == Reply::No)
        m_round.learn(m_field->text(), reply == Reply::Yes);
}

void RoundDialog::enter() {
    auto* focused = qobject_cast<QPushButton*>(focusWidget());
    if (focused && focused->hasFocus())
        focused->click();
    else if (isTeaching())
        m_replies.front()->setFocus(Qt::TabFocusReason);
    else if (m_tell->isVisible())
        m_tell->click();
    else if (m_playAgain->isVisible())
        m_playAgain->click();
}

} // namespace parlor
