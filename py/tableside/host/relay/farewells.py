"""Closed tables' last messages. amqtt's own retaining would hand each of them to every client."""

from amqtt.mqtt.publish import PublishPacket

LARGEST_FAREWELL = 16 * 1024
MOST_FAREWELLS = 1000


class Farewells:
    def __init__(self) -> None:
        self._by_topic: dict[str, bytes] = {}

    def keep(self, topic: str, data: bytes) -> None:
        if topic.endswith("/all") and len(data) <= LARGEST_FAREWELL:
            self._by_topic[topic] = data
        if len(self._by_topic) > MOST_FAREWELLS:
            del self._by_topic[next(iter(self._by_topic))]

    def waiting_at(self, topics: list[str]) -> list[PublishPacket]:
        return [
            PublishPacket.build(topic, data, None, dup_flag=False, qos=0, retain=True)
            for topic in topics
            if (data := self._by_topic.get(topic))
        ]
