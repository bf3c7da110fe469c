"""Deflate's preset dictionary: text that links are likely to hold, which they then need not spell.

It takes about a quarter off a link. Every link that was ever shared depends on these exact bytes,
so they never change, and a new game adds nothing here.
"""

DICTIONARY = (
    b'"traits":{"Security":26,"Wits":14,"Fort":20},"threat":"gear":[{"augs":[{"bonus":"tricks":[{'
    b'"attributes":{"Strength":3,"Agility":4,"Wits":2},"skills":{"Jumping":"reserves":{"Fate":'
    b'"stats":{"Strength":1,"Agility":2,"Fitness":3,"Smarts":2,"Intuition":1,"Will":2,'
    b'"Appearance":1},"abilities":[{"name":"","score":2,"stat":"Smarts"},{"name":"'
    b'"abilities":{"Presence":2,"Awareness":3,"Agility":2,"Intelligence":1,"Strength":4,'
    b'"Resilience":2},"skills":{"Deception":1,"Intimidate":2,"Persuade":3,"Insight":1,'
    b'"Perception":2,"Piloting":3,"Drive":1,"Firearms":2,"Stealth":3,"Culture":1,"Hacking":2,'
    b'"Medicine":3,"Athletics":1,"Brawl":2,"Melee":3},"favored":"","luck":'
    b'"vulnerabilities":{"vim":{"clot":"perks":["Chemical","Mental","Molecular","condition":"'
    b'"attacks":[{"name":"","ability":"Operate","lobe":"Focal","speed":1,"difficulty":8,"kind":"",'
    b'"subtype":"Blunt","percent":60,"one_short":30,"two_short":15}],'
    b'"armor":[{"against":"Physical","success":0,"one_short":50,"two_short":75}]}},'
    b',"hidden":true,"open_scores":true,"role":"neutral","looks":"Unhurt"}]},"campaign":"",'
    b'"snapshot":true,"made":17{"version":1,"game":"storyhammer","encounter":{"title":"The ",'
    b'"cast":[{"id":"}}},{"id":"","name":"","role":"antagonist","sheet":{"abilities":{'
    b'"Communicate":2,"Labor":3,"Move":2,"Operate":1,"Think":2,"Sense":4,"Will":2},'
    b'"lobes":{"Correl":1,"Focal":2,"Marvel":1,"Natural":3},"size":'
)
