#include "views/common/HelpDialog.h"

#include "views/common/KeyNames.h"
#include "views/common/controls/Controls.h"
#include "views/common/controls/Panel.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QScreen>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace parlor {

namespace {

/// Markdown comes out of Qt cramped, with boxed tables.
void loosen(QTextDocument& document) {
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        QTextBlockFormat format = block.blockFormat();
        format.setLineHeight(115, QTextBlockFormat::ProportionalHeight);
        format.setTopMargin(format.headingLevel() > 0 && block.position() > 0 ? 16 : 0);
        format.setBottomMargin(cursor.currentTable() ? 0 : 6);
        cursor.setBlockFormat(format);
    }
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorder(0);
            format.setBorderCollapse(false);
            format.setCellPadding(3);
            table->setFormat(format);
        }
    }
}

} // namespace

HelpDialog::HelpDialog(QWidget* parent) : QDialog(parent), m_text(new QTextBrowser) {
    m_text->setObjectName("helpText");
    m_text->setFrameShape(QFrame::NoFrame);
    m_text->document()->setIndentWidth(20);
    auto* panel = new Panel;
    panel->body()->addWidget(m_text);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(panel);
    layout->addWidget(buttons);
    resize((QSize(620, 560) * fontGrowth()).boundedTo(screen()->availableSize() * 0.9));
}

void HelpDialog::setHelp(const QString& title, const QString& markdown) {
    setWindowTitle(title);
    m_text->setAccessibleName(title);
    m_text->setMarkdown(withNativeKeys(markdown));
    loosen(*m_text->document());
}

} // namespace parlor
