#include "views/guess/RangePanel.h"

#include "models/guess/NumberInput.h"
#include "views/common/Dialogs.h"
#include "views/common/controls/Controls.h"

#include <QAction>
#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QPushButton>

namespace parlor {

RangePanel::RangePanel(QWidget* parent)
    : Panel(tr("Range"), parent),
      m_open(makeAction("openRange", tr("&Open a range…"), QKeySequence::Open, this)),
      m_field(new QLineEdit),
      m_lies(new QComboBox) {
    m_open->setIconText(tr("Open…"));
    m_open->setToolTip(tr("Read the range from a text file"));
    connect(m_open, &QAction::triggered, this, [this] {
        chooseFileToOpen(this, tr("Open a range"), tr("Text files (*.txt *.csv);;All files (*)"),
                         [this](const QString& path) { emit rangeChosen(getRangeFromFile(path)); });
    });

    m_field->setObjectName("rangeField");
    m_field->setAccessibleName(tr("Range"));
    m_field->setToolTip(tr("Type the two ends, then press Enter"));
    m_field->setMaxLength(100);
    connect(m_field, &QLineEdit::editingFinished, this, [this] {
        if (m_field->isModified())
            emit rangeChosen(getRange(m_field->text()));
    });

    m_lies->setObjectName("guessLies");
    m_lies->setAccessibleName(tr("Lies allowed"));
    for (int lies = 1; lies <= LiarsStrategy::maxLies; ++lies)
        m_lies->addItem(tr("Up to %n lie(s)", nullptr, lies));
    connect(m_lies, &QComboBox::activated, this, [this](int item) { emit liesChosen(item + 1); });

    addTitleWidget(fitToTitleLine(makeButton(m_open)));
    body()->setSpacing(6);
    body()->addLayout(layOutUsualRanges());
    body()->addWidget(m_field);
    body()->addWidget(m_lies);
}

void RangePanel::showSetup(const GuessSetup& setup) {
    for (const auto& [action, range] : std::as_const(m_usual))
        action->setChecked(range == setup.range);
    m_field->setText(QStringLiteral("%1 – %2").arg(setup.range.low).arg(setup.range.high));
    m_lies->setHidden(setup.lies == 0);
    m_lies->setCurrentIndex(setup.lies - 1);
}

QLayout* RangePanel::layOutUsualRanges() {
    auto* grid = new QGridLayout;
    grid->setSpacing(6);
    for (const int high : {10, 20, 100, 1000}) {
        const NumberRange range{1, high};
        QAction* action = makeAction(QStringLiteral("upTo%1").arg(high), QLocale().toString(high), {}, this);
        action->setCheckable(true);
        action->setToolTip(tr("%1 to %2").arg(QLocale().toString(range.low), QLocale().toString(range.high)));
        connect(action, &QAction::triggered, this, [this, range] { emit rangeChosen(range); });
        QPushButton* button = makeButton(action);
        button->setAccessibleName(action->toolTip());
        grid->addWidget(button, grid->count() / 2, grid->count() % 2);
        m_usual.append({action, range});
    }
    return grid;
}

} // namespace parlor
