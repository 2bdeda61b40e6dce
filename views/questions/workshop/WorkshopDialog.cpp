#include "views/questions/workshop/WorkshopDialog.h"

#include "views/common/Announcer.h"
#include "views/common/TabOrder.h"
#include "views/common/controls/Controls.h"
#include "views/common/controls/NoticeBar.h"
#include "views/common/controls/Panel.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace parlor {

WorkshopDialog::WorkshopDialog(const QString& name, const QString& title, QWidget* parent)
    : QDialog(parent),
      m_heading(makeLabel()),
      m_hint(makeLabel({}, Tone::Quiet)),
      m_notice(new NoticeBar),
      m_body(new QVBoxLayout),
      m_progress(new QProgressBar),
      m_buttons(new QDialogButtonBox(QDialogButtonBox::Cancel)) {
    setObjectName(name);
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    new Announcer(this);
    m_heading->setObjectName("workshopHeading");
    m_heading->setFont(strongFont(font(), 1.2));
    m_hint->setObjectName("workshopHint");
    // A long name has nowhere to wrap, and must not widen the dialog.
    m_hint->setMinimumWidth(1);
    m_progress->setAccessibleName(title);
    m_progress->setTextVisible(false);
    m_progress->hide();
    m_body->setSpacing(Panel::spacing);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* top = new QVBoxLayout;
    top->setSpacing(4);
    top->addWidget(m_heading);
    top->addWidget(m_hint);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(m_buttons, 4);
    bottom->insertWidget(0, m_progress, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 18, 20, 18);
    layout->setSpacing(Panel::spacing);
    layout->addLayout(top);
    layout->addWidget(m_notice);
    layout->addLayout(m_body, 1);
    layout->addLayout(bottom);
}

void WorkshopDialog::showError(const QString& text) {
    m_notice->showMessage(text, Tone::Bad);
}

void WorkshopDialog::showNotice(const QString& text) {
    m_notice->showMessage(text, Tone::Accent);
}

void WorkshopDialog::setHeading(const QString& text) {
    if (text != m_heading->text())
        Announcer::say(*this, text);
    m_heading->setText(text);
}

void WorkshopDialog::setHint(const QString& text) {
    m_hint->setText(text);
}

QPushButton* WorkshopDialog::addMainButton(const QString& name, const QString& text) {
    QPushButton* button = m_buttons->addButton(text, QDialogButtonBox::AcceptRole);
    button->setObjectName(name);
    button->setDefault(true);
    setPrimary(*button);
    return button;
}

QPushButton* WorkshopDialog::addSideButton(const QString& name, const QString& text) {
    QPushButton* button = m_buttons->addButton(text, QDialogButtonBox::ResetRole);
    button->setObjectName(name);
    button->setAutoDefault(false);
    return button;
}

void WorkshopDialog::showProgressOf(const BackgroundJob& job, bool knowsHowFar) {
    constexpr int steps = 100;
    m_progress->setRange(0, knowsHowFar ? steps : 0);
    connect(&job, &BackgroundJob::runningChanged, m_progress, &QWidget::hide);
    connect(&job, &BackgroundJob::progressed, m_progress, [this](double fraction) {
        m_progress->setValue(qRound(steps * fraction));
        m_progress->show();
    });
}

void WorkshopDialog::fillWindow() {
    resize((parentWidget()->window()->size() * 0.94).boundedTo(QSize(62, 42) * textUnit()));
}

bool WorkshopDialog::focusNextPrevChild(bool next) {
    return moveFocusByLayout(*this, next);
}

} // namespace parlor
