#include "views/common/Panel.h"

#include "views/common/Controls.h"
#include "views/common/ElidedLabel.h"
#include "views/common/StyleShapes.h"

#include <QBoxLayout>

namespace parlor {

Panel::Panel(const QString& title, QWidget* parent)
    : QWidget(parent),
      m_title(new ElidedLabel(this)),
      m_remark(new ElidedLabel(this)),
      m_titleLine(new QHBoxLayout),
      m_body(new QVBoxLayout(this)) {
    m_title->setFont(strongFont(font()));
    m_title->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    m_remark->setForegroundRole(roleOf(Tone::Quiet));
    m_remark->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_titleLine->setSpacing(4);
    m_titleLine->addWidget(m_title);
    m_titleLine->addWidget(m_remark, 1);
    m_body->setContentsMargins(16, 14, 16, 14);
    m_body->addLayout(m_titleLine);
    setTitle(title);
}

void Panel::setTitle(const QString& title, const QString& remark) {
    m_title->setText(title);
    m_remark->setText(remark.isEmpty() ? QString() : "· " + remark);
    m_title->setHidden(title.isEmpty());
    m_remark->setHidden(title.isEmpty());
    setAccessibleName(title);
}

void Panel::addTitleWidget(QWidget* widget) {
    m_titleLine->addWidget(widget);
}

void Panel::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::of(palette());
    QPainter painter(this);
    shapes::roundedBox(painter, rect(), 12, theme.card, theme.line);
}

} // namespace parlor
