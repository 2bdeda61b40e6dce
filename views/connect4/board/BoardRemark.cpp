#include "views/connect4/board/BoardRemark.h"

#include "views/common/Announcer.h"
#include "views/common/style/StyleShapes.h"

namespace parlor {

BoardRemark::BoardRemark(QWidget* board) : QLabel(board) {
    setObjectName("remark");
    setTextFormat(Qt::PlainText);
    setAlignment(Qt::AlignCenter);
    setContentsMargins(14, 6, 14, 6);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &QWidget::hide);
}

void BoardRemark::say(const QString& text, Tone tone, int boardBottom) {
    const QSize room = parentWidget()->size();
    m_tone = tone;
    setText(text);
    setWordWrap(false);
    QSize wanted = sizeHint();
    if (wanted.width() > room.width()) {
        setWordWrap(true);
        wanted = {room.width(), heightForWidth(room.width())};
    }
    resize(wanted);
    move((room.width() - width()) / 2, std::min(boardBottom + 4, room.height() - height()));
    show();
    update();
    constexpr std::chrono::milliseconds timeForALetter(120);
    m_timer.start(timeForALetter * std::max<qsizetype>(text.size(), 40));
    Announcer::say(*this, text);
}

void BoardRemark::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    shapes::roundedBox(painter, rect(), shapes::controlRadius, Theme::of(palette()).card,
                       palette().color(roleOf(m_tone)), 1.5);
    painter.end();
    QLabel::paintEvent(event);
}

} // namespace parlor
