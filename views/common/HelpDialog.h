#pragma once

#include <QDialog>

class QTextBrowser;

namespace parlor {

/// Shows a page's rules beside the game, which goes on.
class HelpDialog : public QDialog {
    Q_OBJECT

public:
    explicit HelpDialog(QWidget* parent = nullptr);

    void setHelp(const QString& title, const QString& markdown);

private:
    QTextBrowser* m_text;
};

} // namespace parlor
