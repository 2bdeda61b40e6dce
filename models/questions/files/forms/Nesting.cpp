#include "models/questions/files/forms/Nesting.h"

#include "models/questions/files/forms/TreeLines.h"

#include <QVarLengthArray>

#include <algorithm>

namespace parlor {

namespace {

enum class SideWord { Unsaid, Yes, No, Right, Left };

SideWord sideWordOf(QStringView word) {
    using enum SideWord;
    if (const std::optional<bool> isYes = replyOf(word))
        return *isYes ? Yes : No;
    // A YAML writer may have taken the key "yes" for a truth value.
    static constexpr std::array<std::pair<QStringView, SideWord>, 4> words{
        {{u"true", Yes}, {u"false", No}, {u"right", Right}, {u"left", Left}}};
    for (const auto& [known, side] : words) {
        if (word.size() == known.size() && word.compare(known, Qt::CaseInsensitive) == 0)
            return side;
    }
    return Unsaid;
}

/// A side's word alone, or with one more, as in "yesNode" and "if_no".
SideWord sideInName(const NestedItem& item) {
    const QStringView name = item.name;
    QVarLengthArray<QStringView, 4> words;
    qsizetype start = 0;
    for (qsizetype end = 0; end <= name.size(); ++end) {
        const bool isGap = end == name.size() || !name[end].isLetter();
        const bool isHump = !isGap && end > start && name[end].isUpper() && name[end - 1].isLower();
        if (!isGap && !isHump)
            continue;
        if (end > start)
            words.append(name.sliced(start, end - start));
        start = isGap ? end + 1 : end;
    }
    if (words.size() == 1)
        return sideWordOf(words[0]);
    if (words.size() != 2 || item.isNumber)
        return SideWord::Unsaid;
    const SideWord first = sideWordOf(words[0]);
    const SideWord second = sideWordOf(words[1]);
    return first == SideWord::Unsaid ? second : (second == SideWord::Unsaid ? first : SideWord::Unsaid);
}

bool isNamed(const NestedItem& item, QStringView name) {
    return QStringView(item.name).compare(name, Qt::CaseInsensitive) == 0;
}

/// An item in the role of a node.
struct NestedPart {
    int item = -1; ///< -1 for a side that is missing
    SideWord side = SideWord::Unsaid;
    int sideField = -1; ///< the field whose value named the side, and so is not the text
};

struct NestedContents {
    QStringList texts;
    QStringList numbers;
    QVarLengthArray<NestedPart, 3> parts;
};

struct NestedNode {
    QString text;
    qint64 line = 1;
    bool isQuestion = false;
    bool sidesAreAssumed = false;
    std::array<NestedPart, 2> sides; ///< yes, then no
};

/// Says what node an item stands for.
class NodeRule {
public:
    explicit NodeRule(const std::vector<NestedItem>& items) : m_items(items) {}

    Result<NestedNode> nodeOf(NestedPart part) const {
        NestedContents contents = contentsOf(part);
        // A wrapper is dropped.
        while (contents.texts.isEmpty() && contents.parts.size() == 1 && contents.parts[0].side == SideWord::Unsaid) {
            part = contents.parts[0];
            contents = contentsOf(part);
        }
        const NestedItem& item = m_items[part.item];
        unpackListOfSides(contents);
        takeTextFromParts(contents);
        if (contents.texts.isEmpty() && endsInQuestionMark(item.name))
            contents.texts = {item.name};
        // A number can be an answer; above two sides it is a version or a count.
        if (contents.texts.isEmpty() && contents.parts.isEmpty())
            contents.texts = contents.numbers;
        contents.texts.removeDuplicates();
        if (contents.texts.isEmpty())
            return faultAt(item.line, TreeFormat::tr("a node has no text."));
        const QString shown = TreeFormat::excerpt(contents.texts[0]);
        if (contents.texts.size() > 1) {
            return faultAt(item.line, TreeFormat::tr("a node has more than one text: \"%1\" and \"%2\".")
                                          .arg(shown, TreeFormat::excerpt(contents.texts[1])));
        }
        if (contents.parts.size() > 2)
            return faultAt(item.line, TreeFormat::tr("the question \"%1\" has more than two sides.").arg(shown));
        NestedNode node;
        node.text = QuestionTree::cleanText(contents.texts[0]);
        node.line = item.line;
        node.isQuestion = !contents.parts.isEmpty() || item.kind == NestedItem::Kind::Question;
        if (!placeSides(contents, node))
            return faultAt(item.line, TreeFormat::tr("the question \"%1\" has the same side twice.").arg(shown));
        return node;
    }

private:
    NestedPart partOf(int index) const {
        const NestedItem& item = m_items[index];
        if (const SideWord side = sideInName(item); side != SideWord::Unsaid)
            return {index, side};
        for (int child = item.firstChild; child >= 0; child = m_items[child].next) {
            const NestedItem& field = m_items[child];
            // All by itself, "no" is an answer's text.
            const bool isAlone = item.text.isEmpty() && child == item.firstChild && field.next < 0;
            if (field.kind != NestedItem::Kind::Field || isAlone || sideInName(field) != SideWord::Unsaid)
                continue;
            if (const SideWord side = sideWordOf(field.text); side != SideWord::Unsaid)
                return {index, side, child};
        }
        return {index};
    }

    NestedContents contentsOf(const NestedPart& part) const {
        NestedContents contents;
        const auto addText = [&contents](const NestedItem& item) {
            if (!item.text.isEmpty())
                (item.isNumber ? contents.numbers : contents.texts).append(item.text);
        };
        addText(m_items[part.item]);
        for (int child = m_items[part.item].firstChild; child >= 0; child = m_items[child].next) {
            const NestedItem& item = m_items[child];
            if (child == part.sideField || (item.firstChild < 0 && (isNamed(item, u"type") || isNamed(item, u"id"))))
                continue;
            // The root is on no side, so a value such as "no" in it is its text.
            const NestedPart below = part.item == 0 ? NestedPart{child} : partOf(child);
            if (item.kind == NestedItem::Kind::Field && below.side == SideWord::Unsaid)
                addText(item);
            else
                contents.parts.append(below);
        }
        return contents;
    }

    /// The sides may stand in a list of their own, such as "children".
    void unpackListOfSides(NestedContents& contents) const {
        if (contents.parts.isEmpty() || contents.parts.size() > 2 || contents.parts.back().side != SideWord::Unsaid)
            return;
        const NestedContents list = contentsOf(contents.parts.back());
        if (!list.texts.isEmpty() || list.parts.size() != 2)
            return;
        const bool areAlike = m_items[list.parts[0].item].name == m_items[list.parts[1].item].name;
        const bool areSides = list.parts[0].side != SideWord::Unsaid && list.parts[1].side != SideWord::Unsaid;
        const bool isOnlyPart = contents.parts.size() == 1;
        if ((areAlike || areSides) && (isOnlyPart || contents.texts.isEmpty())) {
            contents.parts.removeLast();
            contents.parts.append(list.parts.constData(), 2);
        }
    }

    /// The text may be a childless part: one that stands beside named sides, or the first of three.
    void takeTextFromParts(NestedContents& contents) const {
        const auto isSide = [](const NestedPart& part) { return part.side != SideWord::Unsaid; };
        const auto namedSides = std::ranges::count_if(contents.parts, isSide);
        const bool needsText = contents.texts.isEmpty();
        const bool besideSides = namedSides > 1 || (namedSides == 1 && needsText);
        const bool firstOfThree = needsText && contents.parts.size() == 3;
        QVarLengthArray<NestedPart, 3> sides;
        for (const NestedPart& part : std::as_const(contents.parts)) {
            if (!isSide(part) && (besideSides || (firstOfThree && part.item == contents.parts.front().item))) {
                if (const NestedContents inner = contentsOf(part); inner.parts.isEmpty()) {
                    contents.texts += inner.texts;
                    contents.numbers += inner.numbers;
                    continue;
                }
            }
            sides.append(part);
        }
        contents.parts = sides;
    }

    /// False if two parts claim one side.
    static bool placeSides(const NestedContents& contents, NestedNode& node) {
        using enum SideWord;
        node.sidesAreAssumed = !contents.parts.isEmpty();
        for (const NestedPart& part : contents.parts) {
            if (part.side == Yes || part.side == No)
                node.sidesAreAssumed = false;
            if (part.side != Unsaid &&
                std::exchange(node.sides[part.side == Yes || part.side == Right ? 0 : 1], part).item >= 0)
                return false;
        }
        for (const NestedPart& part : contents.parts) {
            if (part.side == Unsaid)
                node.sides[node.sides[0].item < 0 ? 0 : 1] = part;
        }
        return true;
    }

    const std::vector<NestedItem>& m_items;
};

Failure sideIsMissing(const NestedNode& node) {
    const QString cause = node.sides[0].item < 0 ? TreeFormat::tr("the question \"%1\" has nothing on its yes side.")
                                                 : TreeFormat::tr("the question \"%1\" has nothing on its no side.");
    return faultAt(node.line, cause.arg(TreeFormat::excerpt(node.text)));
}

} // namespace

NestedItem& NestedItem::withPlainValue(const QString& value) {
    text = value.trimmed();
    std::ignore = text.toDouble(&isNumber);
    if (text.compare(u"true", Qt::CaseInsensitive) == 0 || text.compare(u"false", Qt::CaseInsensitive) == 0)
        text.clear();
    return *this;
}

Nesting::Nesting(const Reading& reading) : m_reading(reading), m_items(1), m_open(1) {}

Status Nesting::open(NestedItem item) {
    constexpr qsizetype itemsPerNode = 4;
    Status admitted = m_reading.admits(std::ssize(m_items) / itemsPerNode, item.line);
    if (admitted) {
        m_open.push_back({static_cast<int>(m_items.size())});
        m_items.push_back(std::move(item));
    }
    return admitted;
}

void Nesting::close() {
    const int index = m_open.back().item;
    m_open.pop_back();
    NestedItem& item = m_items[index];
    item.text = item.text.trimmed();
    if (item.text.isEmpty() && item.firstChild < 0) {
        m_items.pop_back();
        return;
    }
    OpenItem& parent = m_open.back();
    (parent.lastChild < 0 ? m_items[parent.item].firstChild : m_items[parent.lastChild].next) = index;
    parent.lastChild = index;
}

Status Nesting::add(NestedItem item) {
    Status opened = open(std::move(item));
    if (opened)
        close();
    return opened;
}

Result<ParsedTree> Nesting::tree() const {
    if (const int top = m_items[0].firstChild; top >= 0 && m_items[top].next >= 0)
        return faultAt(m_items[m_items[top].next].line, TreeFormat::tr("a node follows after the tree is complete."));
    const NodeRule rule(m_items);
    TreeBuilder builder;
    bool sidesAreAssumed = false;
    QString missingAnswer;
    for (std::vector<NestedPart> pending{{0}}; !pending.empty();) {
        const NestedPart part = pending.back();
        pending.pop_back();
        if (part.item < 0) {
            builder.add(false, missingAnswer);
            continue;
        }
        if (const Status admitted = m_reading.admits(builder.nodeCount(), m_items[part.item].line); !admitted)
            return admitted.failure();
        const Result<NestedNode> node = rule.nodeOf(part);
        if (!node)
            return node.failure();
        builder.add(node->isQuestion, node->text);
        if (!node->isQuestion)
            continue;
        for (const int side : {0, 1}) {
            if (node->sides[side].item >= 0)
                continue;
            if (!m_reading.mends())
                return sideIsMissing(*node);
            missingAnswer = m_reading.addMissingSide(node->line, node->text, side == 0);
        }
        sidesAreAssumed = sidesAreAssumed || node->sidesAreAssumed;
        pending.insert(pending.end(), node->sides.rbegin(), node->sides.rend());
    }
    return ParsedTree{.tree = builder.take(), .notice = {}, .sidesAreAssumed = sidesAreAssumed};
}

} // namespace parlor
