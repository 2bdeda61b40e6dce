#include "views/connect4/Connect4SetupDialog.h"

#include "models/records/Records.h"
#include "views/common/TabOrder.h"
#include "views/common/controls/Controls.h"
#include "views/common/style/BadgePainter.h"
#include "views/connect4/VariantList.h"
#include "views/connect4/panels/DiscRow.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace parlor {

namespace {

/// A seat's choices are a person, and then the levels in their order.
constexpr int firstLevelItem = 1;

QSpinBox* makeSizeBox(const QString& name, const QString& accessibleName) {
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setAccessibleName(accessibleName);
    box->setRange(BoardSize::least, BoardSize::most);
    return box;
}

void showBadgeOfTypedName(QComboBox& box) {
    const QString typed = box.currentText();
    const int item = box.findText(typed);
    if (item == box.currentIndex())
        return;
    const QSignalBlocker quiet(box);
    const int cursor = box.lineEdit()->cursorPosition();
    box.setCurrentIndex(item);
    box.setEditText(typed);
    box.lineEdit()->setCursorPosition(cursor);
}

} // namespace

Connect4SetupDialog::Connect4SetupDialog(const Connect4Setup& initial, QString warning, QWidget* parent)
    : QDialog(parent),
      m_warning(std::move(warning)),
      m_lastRules(initial.rules),
      m_variants(new VariantList(this)),
      m_columns(makeSizeBox("columns", tr("Columns"))),
      m_rows(makeSizeBox("rows", tr("Rows"))),
      m_starter(new QComboBox),
      m_message(makeLabel()),
      m_start(new QPushButton(tr("Start"))) {
    setObjectName("setup");
    setWindowTitle(tr("New game of Connect Four"));
    m_message->setObjectName("problem");
    m_message->setAlignment(Qt::AlignBottom);
    m_start->setObjectName("start");
    setPrimary(*m_start);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(m_start, QDialogButtonBox::AcceptRole);

    auto* choices = new QVBoxLayout;
    choices->setSpacing(12);
    choices->addLayout(buildForm());
    choices->addWidget(m_message, 1);
    choices->addWidget(buttons);
    auto* halves = new QHBoxLayout(this);
    halves->setContentsMargins(18, 16, 18, 16);
    halves->setSpacing(22);
    halves->addWidget(m_variants);
    halves->addLayout(choices, 1);
    m_start->setDefault(true);
    display(initial);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_variants, &VariantList::currentRowChanged, this, &Connect4SetupDialog::followVariant);
    for (const QSpinBox* box : {m_columns, m_rows})
        connect(box, &QSpinBox::valueChanged, this, &Connect4SetupDialog::review);
    for (const Seat& seat : m_seats) {
        connect(seat.kind, &QComboBox::currentIndexChanged, this, &Connect4SetupDialog::review);
        connect(seat.name, &QComboBox::editTextChanged, this, &Connect4SetupDialog::review);
    }
}

void Connect4SetupDialog::offerPeople(const QList<Person>& people) {
    Connect4Setup chosen = setup();
    for (const Person& person : people) {
        for (const Seat& seat : m_seats)
            seat.name->addItem(badgeIcon(person.badge), PlayerName{person.name}.shown());
        // A seat without a name is ready for the first person who has none of the two.
        const auto isTheirs = [&](const SeatChoice& seat) { return PlayerName{seat.name}.isSameAs({person.name}); };
        const auto vacant = std::ranges::find(chosen.seats, QString(), &SeatChoice::name);
        if (vacant != chosen.seats.end() && std::ranges::none_of(chosen.seats, isTheirs) &&
            person.name != PlayerName::anonymous().name)
            vacant->name = person.name;
    }
    display(chosen);
}

Connect4Setup Connect4SetupDialog::setup() const {
    Connect4Setup chosen;
    chosen.rules = &m_variants->chosen();
    chosen.size = {m_columns->value(), m_rows->value()};
    chosen.starter = static_cast<DiscColour>(m_starter->currentIndex());
    for (std::size_t place = 0; place < m_seats.size(); ++place) {
        const int level = m_seats[place].kind->currentIndex() - firstLevelItem;
        chosen.seats[place] = {level >= 0 ? std::optional(static_cast<Connect4Level>(level)) : std::nullopt,
                               PlayerName::typed(m_seats[place].name->currentText()).name};
    }
    return chosen;
}

bool Connect4SetupDialog::focusNextPrevChild(bool next) {
    return moveFocusByLayout(*this, next);
}

QFormLayout* Connect4SetupDialog::buildForm() {
    auto* form = new QFormLayout;
    form->setSpacing(8);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    m_seats = {buildSeat(DiscColour::Red, *form), buildSeat(DiscColour::Yellow, *form)};

    auto* swap = new QPushButton(tr("S&wap colours"));
    swap->setObjectName("swapColours");
    swap->setAutoDefault(false);
    connect(swap, &QPushButton::clicked, this, &Connect4SetupDialog::swapColours);
    form->addRow(QString(), swap);
    form->addItem(new QSpacerItem(0, 8));

    m_starter->setObjectName("starter");
    m_starter->addItems({tr("Red"), tr("Yellow")});
    form->addRow(tr("&First move"), m_starter);
    form->addRow(tr("&Columns"), m_columns);
    form->addRow(tr("R&ows"), m_rows);
    for (QWidget* field : std::initializer_list<QWidget*>{m_starter, m_columns, m_rows})
        form->labelForField(field)->setMinimumHeight(field->sizeHint().height());
    return form;
}

Connect4SetupDialog::Seat Connect4SetupDialog::buildSeat(DiscColour colour, QFormLayout& form) {
    const bool isRed = colour == DiscColour::Red;
    const Seat seat{new QComboBox, new QComboBox};
    seat.kind->setObjectName(isRed ? "redKind" : "yellowKind");
    seat.kind->addItem(tr("A person"));
    // review() gives the levels their names.
    seat.kind->addItems(levelKeys());
    seat.kind->setMaxVisibleItems(seat.kind->count());
    seat.kind->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    seat.name->setObjectName(isRed ? "redPerson" : "yellowPerson");
    seat.name->setEditable(true);
    seat.name->setInsertPolicy(QComboBox::NoInsert);
    // Else a guest called Ann would become Annabel.
    seat.name->setCompleter(nullptr);
    seat.name->lineEdit()->setObjectName(isRed ? "redName" : "yellowName");
    seat.name->setAccessibleName(isRed ? tr("Red's name") : tr("Yellow's name"));
    seat.name->lineEdit()->setPlaceholderText(tr("Name"));
    seat.name->lineEdit()->setMaxLength(Records::maxNameLength);

    auto* title = new QLabel(isRed ? tr("&Red") : tr("&Yellow"));
    title->setBuddy(seat.kind);
    seat.kind->setAccessibleName(isRed ? tr("Who plays red") : tr("Who plays yellow"));
    auto* label = new QWidget;
    auto* row = new QHBoxLayout(label);
    row->setContentsMargins(0, 4, 0, 4);
    row->addWidget(new DiscRow(colour, 22));
    row->addWidget(title);
    form.addRow(label, seat.kind);
    form.addRow(QString(), seat.name);
    form.addItem(new QSpacerItem(0, isRed ? 4 : 0));
    return seat;
}

void Connect4SetupDialog::display(const Connect4Setup& chosen) {
    m_variants->choose(*chosen.rules);
    m_columns->setValue(chosen.size.columns);
    m_rows->setValue(chosen.size.rows);
    m_starter->setCurrentIndex(indexOf(chosen.starter));
    for (std::size_t place = 0; place < m_seats.size(); ++place) {
        const SeatChoice& seat = chosen.seats[place];
        m_seats[place].kind->setCurrentIndex(seat.level ? firstLevelItem + static_cast<int>(*seat.level) : 0);
        m_seats[place].name->setEditText(PlayerName{seat.name}.shown());
    }
    review();
}

void Connect4SetupDialog::followVariant() {
    Connect4Setup chosen = setup();
    // A size that the person picked stays, where the variant allows it.
    if (chosen.size == m_lastRules->traits().usualSize || !chosen.rules->checkSize(chosen.size))
        chosen.size = chosen.rules->traits().usualSize;
    m_lastRules = chosen.rules;
    display(chosen);
}

void Connect4SetupDialog::swapColours() {
    Connect4Setup chosen = setup();
    std::swap(chosen.seats[0], chosen.seats[1]);
    chosen.starter = otherColour(chosen.starter);
    display(chosen);
}

void Connect4SetupDialog::review() {
    const Connect4Setup chosen = setup();
    for (const Seat& seat : m_seats) {
        showBadgeOfTypedName(*seat.name);
        seat.name->setHidden(seat.kind->currentIndex() >= firstLevelItem);
        for (int item = firstLevelItem; item < seat.kind->count(); ++item) {
            const auto level = static_cast<Connect4Level>(item - firstLevelItem);
            const QString name = PlayerName{levelName(level, *chosen.rules, chosen.size), true}.shown();
            seat.kind->setItemText(item, rungOf(level) > 0
                                             ? tr("Ladder %1: %2").arg(QLocale().toString(rungOf(level)), name)
                                             : tr("Computer: %1").arg(name));
        }
    }
    const Status usable = chosen.check();
    m_start->setEnabled(static_cast<bool>(usable));
    m_message->setText(usable ? m_warning : usable.error());
    m_message->setForegroundRole(roleOf(usable ? Tone::Quiet : Tone::Bad));
}

} // namespace parlor
