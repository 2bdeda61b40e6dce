#include "views/common/controls/Panel.h"

#include "views/common/controls/Controls.h"
#include "views/common/controls/ElidedLabel.h"
#include "views/common/style/StyleShapes.h"

#include <QAbstractScrollArea>
#include <QApplication>
#include <QBoxLayout>
#include <QEvent>
#include <QPushButton>

namespace parlor {

Panel::Panel(const QString& title, QWidget* parent)
    : QWidget(parent),
      m_title(new ElidedLabel(this)),
      m_remark(new ElidedLabel(this)),
      m_remarkBelow(new ElidedLabel(this)),
      m_titleLine(new QHBoxLayout),
      m_body(new QVBoxLayout(this)) {
    m_title->setFont(strongFont(font()));
    m_title->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    for (ElidedLabel* remark : {m_remark, m_remarkBelow}) {
        remark->setForegroundRole(roleOf(Tone::Quiet));
        remark->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }
    m_titleLine->setSpacing(4);
    m_titleLine->addWidget(m_title);
    m_titleLine->addWidget(m_remark, 1);
    m_body->setContentsMargins(16, 14, 16, 14);
    auto* top = new QVBoxLayout;
    top->setSpacing(0);
    top->addLayout(m_titleLine);
    top->addWidget(m_remarkBelow);
    m_body->addLayout(top);
    setTitle(title);
    connect(qApp, &QApplication::focusChanged, this, [this](const QWidget* left, const QWidget* entered) {
        if (isAncestorOf(left) || isAncestorOf(entered))
            update();
    });
}

Panel::~Panel() {
    // The focus moves as the children go.
    qApp->disconnect(this);
}

void Panel::setTitle(const QString& title, const QString& remark) {
    m_title->setText(title);
    m_remarkBelow->setText(remark);
    m_title->setHidden(title.isEmpty());
    m_remark->setHidden(title.isEmpty());
    placeRemark();
    if (title != accessibleName())
        setAccessibleName(title);
}

void Panel::addTitleWidget(QWidget* widget) {
    m_titleLine->addWidget(widget);
}

bool Panel::event(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)
        placeRemark();
    return QWidget::event(event);
}

void Panel::placeRemark() {
    const QString remark = m_remarkBelow->text();
    const int room = width() - m_body->contentsMargins().left() - m_body->contentsMargins().right() -
                     m_titleLine->sizeHint().width();
    const int needed = fontMetrics().horizontalAdvance("· " + remark) * 9 / 10;
    const bool goesBelow = !remark.isEmpty() && needed > room;
    m_remark->setText(remark.isEmpty() || goesBelow ? QString() : "· " + remark);
    m_remarkBelow->setVisible(goesBelow);
}

void Panel::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::of(palette());
    QPainter painter(this);
    // A list that is empty, or a text, has no row of its own to show the focus on.
    const auto* focused = qobject_cast<QAbstractScrollArea*>(QApplication::focusWidget());
    const bool showsFocus = isAncestorOf(focused) && window()->testAttribute(Qt::WA_KeyboardFocusChange);
    shapes::roundedBox(painter, rect(), 12, theme.card, showsFocus ? theme.accent : theme.line, showsFocus ? 2 : 1);
}

QPushButton* fitToTitleLine(QPushButton* button) {
    button->setFlat(true);
    button->setFixedHeight(button->fontMetrics().height() + 4);
    return button;
}

} // namespace parlor
