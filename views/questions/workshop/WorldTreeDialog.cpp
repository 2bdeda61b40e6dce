#include "views/questions/workshop/WorldTreeDialog.h"

#include "models/questions/workshop/NameList.h"
#include "views/common/controls/Controls.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace parlor {

namespace {

WorldLanguage languageOfTheWindow() {
    return worldLanguageOf(QLocale().name()).value_or(WorldLanguage::English);
}

} // namespace

WorldTreeDialog::WorldTreeDialog(QWidget* parent)
    : WorkshopDialog("worldTreeDialog", tr("A tree from the World"), parent),
      m_kind(new QComboBox),
      m_size(new QSpinBox),
      m_language(new QComboBox),
      m_things(makeLabel({}, Tone::Quiet)),
      m_create(addMainButton("buildTree", tr("&Build the tree"))) {
    setHeading(tr("Which things should the tree know?"));
    setHint(tr("Parlor takes the best known ones, and finds questions that tell them apart."));
    m_kind->setObjectName("worldKind");
    m_kind->setMaxVisibleItems(20);
    m_size->setObjectName("worldSize");
    m_size->setMinimum(2);
    m_size->setValue(WorldTreeOrder().size);
    m_language->setObjectName("worldLanguage");
    m_language->addItems({"English", "Deutsch", "Español", "Français", "简体中文"});
    m_language->setCurrentIndex(static_cast<int>(languageOfTheWindow()));
    m_things->setObjectName("worldThings");
    m_things->setAlignment(Qt::AlignTop);
    m_things->setMinimumSize(textUnit() * 30, fontMetrics().lineSpacing() * 5);
    m_create->setEnabled(false);
    auto* form = new QFormLayout;
    form->addRow(tr("&Kind"), m_kind);
    form->addRow(tr("How &many"), m_size);
    form->addRow(tr("&Language"), m_language);
    body()->addLayout(form);
    body()->addWidget(m_things, 1);
    m_kind->setFocus();
    m_job.start([](JobControl&) { return shippedWorld(); },
                [this](const std::shared_ptr<const World>& world) { offer(world); });
}

void WorldTreeDialog::offer(const std::shared_ptr<const World>& world) {
    m_world = world;
    m_kind->addItem(tr("Anything"), QString());
    for (const Kind& kind : world->kinds) {
        if (world->thingsOf(kind.path).size() >= m_size->minimum())
            m_kind->addItem(QString(4 * kind.path.count(u'/'), u' ') + kind.title.in(languageOfTheWindow()), kind.path);
    }
    m_kind->setCurrentIndex(std::max(0, m_kind->findData("animals")));
    limitSize();
    const auto follow = [this] { build([this](const BuiltTree& built) { preview(built); }); };
    connect(m_kind, &QComboBox::currentIndexChanged, this, &WorldTreeDialog::limitSize);
    connect(m_kind, &QComboBox::currentIndexChanged, this, follow);
    connect(m_size, &QSpinBox::valueChanged, this, follow);
    connect(m_language, &QComboBox::currentIndexChanged, this, follow);
    connect(m_create, &QPushButton::clicked, this,
            [this] { build([this](const BuiltTree& built) { emit treeWanted(built.tree); }); });
    m_create->setEnabled(true);
    follow();
}

void WorldTreeDialog::limitSize() {
    m_size->setMaximum(static_cast<int>(m_world->thingsOf(m_kind->currentData().toString()).size()));
    m_size->setSuffix(' ' + tr("of %L1").arg(m_size->maximum()));
}

void WorldTreeDialog::build(const std::function<void(const BuiltTree&)>& then) {
    const WorldTreeOrder order{m_kind->currentData().toString(), m_size->value(),
                               static_cast<WorldLanguage>(m_language->currentIndex())};
    m_job.start([world = m_world, order](JobControl& control) { return buildWorldTree(*world, order, control); },
                [then](const std::optional<BuiltTree>& built) {
                    if (built)
                        then(*built);
                });
}

void WorldTreeDialog::preview(const BuiltTree& built) {
    constexpr int mostNamed = 30;
    const QuestionTree& tree = built.tree;
    const int stride = std::max(1, tree.answerCount() / mostNamed);
    QStringList names;
    int answers = 0;
    tree.walk(tree.root(), [&](NodeId id, int) {
        if (!tree[id].isQuestion() && answers++ % stride == 0)
            names.append(tree[id].text);
        return names.size() < mostNamed;
    });
    m_things->setText(nameList(names, tree.answerCount()));
}

} // namespace parlor
