#include "models/records/RecordsModel.h"

#include "models/common/TableWriter.h"

#include <QLocale>

namespace parlor {

namespace {

bool isNumber(const QVariant& value) {
    return value.typeId() == QMetaType::Int || value.typeId() == QMetaType::Double;
}

} // namespace

void RecordsTable::refresh() {
    beginResetModel();
    load();
    endResetModel();
}

QByteArray RecordsTable::toCsv(const QList<int>& rows) const {
    TableWriter writer;
    for (int column = 0; column < columnCount(); ++column)
        writer.text(title(column));
    writer.endRow();
    for (const int row : rows) {
        for (int column = 0; column < columnCount(); ++column) {
            const auto [value, decimals] = cell(row, column);
            if (isNumber(value))
                writer.number(value.toDouble(), decimals);
            else if (value.typeId() == QMetaType::QDateTime)
                writer.text(value.toDateTime().toLocalTime().toString("yyyy-MM-dd HH:mm:ss"));
            else
                writer.text(value.toString());
        }
        writer.endRow();
    }
    return TableWriter::byteOrderMark.toByteArray() + writer.take();
}

QVariant RecordsTable::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::UserRole && role != Qt::TextAlignmentRole))
        return {};
    const auto [value, decimals] = cell(index.row(), index.column());
    if (role == Qt::UserRole)
        return value;
    if (role == Qt::TextAlignmentRole)
        return static_cast<int>(Qt::AlignVCenter | (isNumber(value) ? Qt::AlignRight : Qt::AlignLeft));
    if (value.typeId() == QMetaType::QDateTime)
        return QLocale().toString(value.toDateTime().toLocalTime(), QLocale::ShortFormat);
    return isNumber(value) ? QLocale().toString(value.toDouble(), 'f', decimals) : value.toString();
}

QVariant RecordsTable::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    if (role == Qt::TextAlignmentRole)
        return data(index(0, section), role);
    return role == Qt::DisplayRole ? title(section) : QVariant();
}

} // namespace parlor
