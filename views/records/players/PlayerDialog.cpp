#include "views/records/players/PlayerDialog.h"

#include "models/records/Records.h"
#include "views/common/Announcer.h"
#include "views/common/controls/Controls.h"
#include "views/common/style/BadgePainter.h"
#include "views/common/style/StyleShapes.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QStyledItemDelegate>

namespace parlor {

namespace {

constexpr int choicesWidth = 392;

/// Paints an item's icon, or its colour as a disc, with a ring around the chosen one.
class RoundChoiceDelegate : public QStyledItemDelegate {
public:
    RoundChoiceDelegate(int side, QObject* parent) : QStyledItemDelegate(parent), m_side(side) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return {m_side, m_side};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Theme& theme = Theme::of(option.palette);
        const QRect disc = option.rect.adjusted(6, 6, -6, -6);
        const QVariant picture = index.data(Qt::DecorationRole);
        if (picture.typeId() == QMetaType::QIcon)
            picture.value<QIcon>().paint(painter, disc);
        else
            shapes::roundedBox(*painter, disc, disc.width() / 2.0, picture.value<QColor>());
        const bool hasFocus = option.state.testFlag(QStyle::State_HasFocus);
        if (hasFocus || option.state.testFlag(QStyle::State_Selected))
            shapes::roundedBox(*painter, option.rect.adjusted(1, 1, -1, -1), m_side / 2.0 - 1, {},
                               hasFocus ? theme.accent : theme.text, hasFocus ? 4 : 2);
    }

private:
    int m_side;
};

QListWidget* makeChoices(const QString& name, const QStringList& titles, int rows) {
    const int side = choicesWidth * rows / static_cast<int>(titles.size());
    auto* list = new QListWidget;
    list->setObjectName(name);
    list->setItemDelegate(new RoundChoiceDelegate(side, list));
    list->setFlow(QListView::LeftToRight);
    list->setWrapping(true);
    list->setFrameShape(QFrame::NoFrame);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->viewport()->setAutoFillBackground(false);
    list->setFixedSize(choicesWidth + 4, side * rows + 2);
    for (const QString& title : titles)
        (new QListWidgetItem(title, list))->setToolTip(title);
    return list;
}

template <typename Enum>
QStringList titlesOf(QString (*titleOf)(Enum), int count) {
    QStringList titles;
    for (int value = 0; value < count; ++value)
        titles.append(titleOf(static_cast<Enum>(value)));
    return titles;
}

} // namespace

PlayerDialog::PlayerDialog(const QString& title, const Person& initial, Use use, QWidget* parent)
    : QDialog(parent),
      m_use(std::move(use)),
      m_name(new QLineEdit(PlayerName{initial.name}.shown())),
      m_animals(makeChoices("playerAnimal", titlesOf(animalName, Badge::animalCount), 2)),
      m_colours(makeChoices("playerColour", titlesOf(colourName, Badge::colourCount), 1)),
      m_hidesBetting(new QCheckBox(tr("Hide the pages with &betting"))),
      m_problem(makeLabel({}, Tone::Bad)) {
    setObjectName("playerDialog");
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    new Announcer(this);
    m_name->setObjectName("playerName");
    m_name->setMaxLength(Records::maxNameLength);
    m_name->selectAll();
    m_hidesBetting->setObjectName("playerHidesBetting");
    m_hidesBetting->setChecked(initial.hidesBetting);
    m_problem->setObjectName("problem");
    m_problem->setMinimumWidth(1);
    for (int row = 0; row < Badge::colourCount; ++row)
        m_colours->item(row)->setData(Qt::DecorationRole, colourOf(static_cast<BadgeColour>(row)));
    m_animals->setCurrentRow(static_cast<int>(initial.badge.animal));
    m_colours->setCurrentRow(static_cast<int>(initial.badge.colour));
    paintAnimals();

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(18, 16, 18, 16);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    using Field = std::pair<QString, QWidget*>;
    for (const auto& [text, field] :
         {Field(tr("Name"), m_name), Field(tr("Animal"), m_animals), Field(tr("Colour"), m_colours)}) {
        field->setAccessibleName(text);
        layout->addWidget(makeLabel(text, Tone::Quiet));
        layout->addWidget(field);
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    setPrimary(*buttons->button(QDialogButtonBox::Ok));
    layout->addWidget(m_hidesBetting);
    layout->addWidget(m_problem);
    layout->addWidget(buttons);

    connect(m_colours, &QListWidget::currentRowChanged, this, &PlayerDialog::paintAnimals);
    connect(m_name, &QLineEdit::textEdited, m_problem, &QLabel::clear);
    connect(buttons, &QDialogButtonBox::accepted, this, &PlayerDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void PlayerDialog::accept() {
    const Status used = m_use({PlayerName::typed(m_name->text()).name, badge(), m_hidesBetting->isChecked()});
    if (used) {
        QDialog::accept();
        return;
    }
    m_problem->setText(used.error());
    m_name->setFocus();
    Announcer::say(*this, used.error());
}

Badge PlayerDialog::badge() const {
    return Badge::numbered(m_animals->currentRow(), m_colours->currentRow());
}

void PlayerDialog::paintAnimals() {
    for (int row = 0; row < Badge::animalCount; ++row)
        m_animals->item(row)->setIcon(badgeIcon({static_cast<Animal>(row), badge().colour}));
}

} // namespace parlor
