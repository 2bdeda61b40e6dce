#pragma once

#include "models/common/BackgroundJob.h"

#include <QDialog>

class QDialogButtonBox;
class QLabel;
class QProgressBar;
class QVBoxLayout;

namespace parlor {

class NoticeBar;

/// What the workshop's dialogs share: a heading that says how things stand, a hint, a notice, and a row of buttons
/// beside a bar for work in the background.
class WorkshopDialog : public QDialog {
    Q_OBJECT

public:
    void showError(const QString& text);
    void showNotice(const QString& text);

protected:
    WorkshopDialog(const QString& name, const QString& title, QWidget* parent);

    /// A screen reader says each new heading.
    void setHeading(const QString& text);
    void setHint(const QString& text);
    QVBoxLayout* body() const { return m_body; }
    /// It starts with Cancel.
    QDialogButtonBox* buttons() const { return m_buttons; }
    QPushButton* addMainButton(const QString& name, const QString& text);
    QPushButton* addSideButton(const QString& name, const QString& text);
    /// The bar shows only once the work has taken a noticeable time.
    void showProgressOf(const BackgroundJob& job, bool knowsHowFar);
    /// As much of the window as a table needs.
    void fillWindow();

    bool focusNextPrevChild(bool next) override;

private:
    QLabel* m_heading;
    QLabel* m_hint;
    NoticeBar* m_notice;
    QVBoxLayout* m_body;
    QProgressBar* m_progress;
    QDialogButtonBox* m_buttons;
};

} // namespace parlor
