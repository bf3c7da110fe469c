"""A copy could be played to its reveal in private, so no copy holds a sealed number."""

from tableside.games.no_dice.bids import Bid, Side
from tableside.games.no_dice.contests import Seal
from tableside.table.format import formats
from tableside.table.storage import backups
from tableside.table.storage.records import Head, Record, RecordInfo


def test_neither_a_copy_nor_a_backup_holds_a_sealed_number(driver):
    driver.do(Seal(driver.contest(), Side.DIFFICULTY, Bid(number=87)))
    record = Record(driver, Head(RecordInfo("camp")))
    assert ":87" in formats.write(driver.document)
    assert ":87" not in formats.write(record.retitled(" (copy)").session.document)
    assert ":87" not in backups.write([record], [])
