"""Every emblem, by kind. Each line has its name, its icon at game-icons.net, and words for it.

Saves hold the names, so none may be changed or taken away. The icons and the words may. A word
suggests one emblem only. The list is text since that costs next to nothing at start-up.
"""

PEOPLE = """
adventurer      cowled                  wanderer stranger traveller traveler drifter
alchemist       apothecary              herbalist chemist
archer          archer                  bowman marksman
assassin        hooded-assassin         killer cutthroat murderer
astronaut       astronaut-helmet        spacer cosmonaut
bandit          bandit                  brigand outlaw highwayman raider smuggler
barbarian       barbarian               berserker
bard            lyre                    minstrel singer musician poet
brute           brute                   thug bruiser bouncer enforcer goon
captain         captain-hat-profile     admiral skipper commander
caveman         caveman
child           baby-face               baby boy girl kid urchin
clown           clown
cook            cook                    chef baker
cowboy          western-hat             gunslinger rancher
cultist         hooded-figure           acolyte zealot fanatic
detective       sherlock-holmes         inspector investigator sleuth
diver           diving-helmet
doctor          doctor-face             medic physician surgeon healer
druid           holy-oak                shaman
dwarf           dwarf-face              dwarves
elder           beard                   hermit sage grandfather
elf             woman-elf-face          elves
executioner     sharp-axe               hangman torturer
farmer          farmer                  peasant villager commoner
fencer          fencer                  duelist duellist swashbuckler musketeer
fisher          lucky-fisherman         fisherman angler
gentleman       top-hat                 butler mayor banker noble aristocrat
gladiator       spartan-helmet          hoplite champion
gnome           bad-gnome               halfling
guard           guards                  sentry lookout footman watchman guardsman warden bodyguard
hood            hood                    poacher ranger
hunter          robin-hood-hat          huntress scout tracker forester
jester          jester-hat              fool trickster
judge           gavel                   magistrate lawyer
king            old-king                emperor lord duke baron prince
knight          visored-helm            paladin templar squire
legionary       centurion-helmet        centurion legionnaire
man             person
merchant        shiny-purse             trader pedlar peddler shopkeeper
miner           miner                   digger sexton
monk            monk-face               friar abbot pilgrim
ninja           ninja-head
nun             nun-face                abbess priestess
nurse           nurse-female            orderly
officer         police-officer-head     police cop constable chief
pharaoh         pharoah
pilot           plane-pilot             aviator
pirate          pirate-captain          corsair buccaneer
plague-doctor   plague-doctor-profile
priest          sun-priest              cleric bishop preacher
prisoner        prisoner                captive convict hostage
queen           queen-crown             empress lady duchess princess
rider           mounted-knight          cavalry horseman lancer
rogue           cloak-dagger
sailor          ship-wheel              deckhand ferryman boatman mariner helmsman
samurai         samurai-helmet          ronin
scholar         graduate-cap            professor student teacher librarian
scientist       mad-scientist           inventor
sheriff         law-star                marshal deputy
smith           blacksmith              armourer armorer
soldier         brodie-helmet           trooper sergeant corporal marine mercenary
spearman        pikeman                 militia
spy             spy                     agent informant fixer
swordsman       swordman                fighter warrior veteran
swordswoman     swordwoman              amazon shieldmaiden
thief           robber                  burglar pickpocket robber thieves
viking          viking-head             jarl reaver
warlock         warlock-hood            necromancer
warlord         warlord-helmet          overlord tyrant general
witch           witch-face              hag crone sorceress
wizard          wizard-face             mage sorcerer magician archmage
woman           cleopatra
"""

BEASTS = """
ant             ant
ape             gorilla                 gorilla
badger          badger
bat             evil-bat
bear            bear-head               grizzly
beaver          beaver                  otter
bee             bee                     wasp hornet
beetle          scarab-beetle           scarab bug insect
bird            sparrow                 sparrow wren finch robin
boar            boar                    hog
bull            bull                    ox oxen bison buffalo
butterfly       butterfly               moth
camel           camel-head
cat             cat                     kitten
centipede       centipede
chicken         rooster                 hen rooster cockerel
cow             cow                     cattle
crab            crab                    lobster
crocodile       croc-jaws               alligator
deer            stag-head               stag elk moose
dinosaur        dinosaur-rex            tyrannosaur tyrannosaurus
dog             sitting-dog             puppy pup terrier
dolphin         dolphin
donkey          donkey                  mule
duck            duck
eagle           eagle-head              hawk falcon
eel             eel
elephant        elephant
fish            salmon                  pike trout salmon
fox             fox-head                vixen
frog            frog                    toad
goat            goat
goose           goose                   geese gander
hedgehog        hedgehog                porcupine
heron           heron                   stork
horse           horse-head              pony mare stallion steed
hound           hound                   mastiff
hyena           hyena-head              jackal
jellyfish       jellyfish
leech           leeching-worm
lion            lion                    lioness
lizard          gecko                   gecko newt salamander
lynx            lynx-head               wildcat
mammoth         mammoth
monkey          monkey                  baboon
mouse           seated-mouse            mice
octopus         octopus
owl             owl
parrot          parrot-head
pig             pig
piranha         piranha
rabbit          rabbit                  hare
raccoon         raccoon-head
raptor          velociraccoon         raccoon-head
raptor            velociraptor
rat             rat                     vermin
raven           raven                   crow rook
rhino           rhinoceros-horn         rhinoceros
scorpion        scorpion
seagull         seagull                 gull
shark           shark-jaws
sheep           sheep                   lamb ram
snail           snail                   slug
snake           snake                   cobra viper adder serpent python
spider          spider-alt              tarantula
squid           giant-squid
squirrel        squirrel
swan            swan
tiger           tiger-head              panther leopard jaguar
turtle          turtle                  tortoise
vulture         vulture                 buzzard
whale           sperm-whale
wolf            wolf-head               wolves warg
worm            earth-worm              maggot grub
"""

MONSTERS = """
alien           alien-stare
angel           angel-wings             seraph
centaur         centaur
cyclops         cyclops
demon           daemon-skull            daemon fiend
devil           devil-mask
dragon          dragon-head             drake wyrm
drowned         drowning
elemental       spark-spirit            wisp
fairy           fairy                   pixie sprite faerie
fishfolk        fish-monster
fungus          mushroom-gills          mushroom fungi
gargoyle        gargoyle
genie           djinn                   djinn
ghost           ghost                   spirit phantom poltergeist
ghoul           half-dead               wight
giant           giant                   titan
goblin          goblin-head             kobold gremlin
golem           golem-head              construct statue
griffin         griffin-symbol          gryphon griffon
harpy           harpy
horror          brain-tentacle          aberration abomination
hydra           hydra
imp             imp-laugh
kraken          curled-tentacle         tentacle
lich            crowned-skull
lizardfolk      lizardman               lizardman
medusa          medusa-head             gorgon
mermaid         mermaid                 siren merfolk
mimic           mimic-chest
minotaur        minotaur
monster         bestial-fangs           beast creature
mummy           mummy-head
ogre            ogre
ooze            slime                   slime blob jelly
orc             orc-head                ork
pegasus         pegasus
plant           carnivorous-plant       vine
reaper          grim-reaper             death
scarecrow       scarecrow
sea-serpent     sea-serpent             leviathan
shadow          two-shadows             shade
skeleton        happy-skull
sphinx          greek-sphinx
treant          tree-face               dryad
troll           troll
unicorn         unicorn
vampire         vampire-dracula
watcher         behold
werewolf        werewolf                werewolves
wraith          spectre                 spectre specter banshee
wyvern          wyvern
yeti            sasquatch               sasquatch
zombie          shambling-zombie        undead corpse revenant
"""

MACHINES = """
airship         zeppelin                zeppelin
android         android-mask            synth
ballista        ballista
boat            sailboat                ferry barge skiff
camera          cctv-camera
cannon          cannon                  artillery
car             city-car                taxi
catapult        catapult                trebuchet
chip            cpu                     mainframe
clockwork       clockwork               automaton
computer        laptop                  terminal hacker
crawler         spider-bot
cyborg          cyborg-face
drone           delivery-drone
gears           gears                   machine engine
helicopter      helicopter
mech            battle-mech             mecha walker
motorcycle      full-motorcycle-helmet  biker
plane           biplane                 aircraft
robot           vintage-robot           bot droid
rocket          rocket                  missile
satellite       satellite
saucer          ufo                     ufo
server          server-rack             database
ship            galleon                 galleon frigate
spaceship       spaceship               starship shuttle
submarine       submarine
tank            battle-tank
train           steam-locomotive        locomotive
trap            wolf-trap               snare
truck           truck                   lorry
turret          sentry-gun
vault           strongbox               safe
wagon           old-wagon               cart caravan carriage
"""

GEAR = """
anchor          anchor
armour          breastplate             armor
axe             battle-axe              axeman
banner          flying-flag             flag herald
barrel          barrel                  keg
bell            ringing-bell
bomb            unlit-bomb              grenade sapper
book            open-book               tome grimoire
bow             bow-arrow               arrow
candle          candle-light
cards           poker-hand              gambler
chair           wooden-chair            throne
chest           locked-chest            treasure
coins           two-coins               coin
compass         compass                 navigator explorer
crossbow        crossbow                crossbowman
crown           crown
dagger          plain-dagger            knife
dice            rolling-dices
door            wooden-door             gate
flask           round-potion            potion
gem             cut-diamond             jewel crystal diamond
hammer          warhammer
key             key                     keeper jailer gaoler
lantern         old-lantern             lamp
lock            padlock
mace            flanged-mace            club
map             treasure-map
mask            domino-mask
pistol          pistol-gun              gun gunman
quill           quill-ink               scribe clerk
rifle           winchester-rifle        sniper rifleman
ring            diamond-ring
scroll          scroll-unfurled         messenger courier
shield          round-shield
sling           sling                   slinger
spear           barbed-spear
staff           wizard-staff            wand
sword           broadsword              blade
table           tabletop-players
tankard         beer-stein              innkeeper barkeep bartender landlord
torch           torch
trident         trident
wrench          monkey-wrench           spanner mechanic engineer
"""

SIGNS = """
bolt            power-lightning         lightning storm thunder
castle          castle                  fort keep
clover          clover                  luck
crowd           three-friends           mob gang
eye             all-seeing-eye          seer oracle
feather         feather
fist            fist                    brawler boxer
flame           flame                   fire
heart           hearts
hourglass       hourglass
leaf            oak-leaf
moon            moon
mountain        peaks
network         share
paw             paw-print
poison          poison-bottle           venom
portal          magic-portal
rose            rose                    flower
skull           death-skull
snowflake       snowflake-2             frost ice snow
star            round-star
sun             sun
tower           stone-tower
tree            oak                     oak
wave            big-wave                water tide
whirlwind       tornado                 wind tornado
"""

KINDS = {
    "People": PEOPLE,
    "Beasts": BEASTS,
    "Monsters": MONSTERS,
    "Machines": MACHINES,
    "Gear": GEAR,
    "Signs": SIGNS,
}
