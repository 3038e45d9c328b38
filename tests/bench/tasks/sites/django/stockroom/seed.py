import os
from itertools import product

from django.contrib.auth.models import User

from .models import CATEGORIES, Product

THINGS = [["trowel", "planter", "hose reel"], ["ladle", "colander", "whisk"], ["lantern", "sconce", "desk lamp"], ["stapler", "letter tray", "bookend"]]
MATERIALS = ["Bamboo", "Copper", "Steel", "Walnut"]


def seed():
    User.objects.create_superuser(os.environ["ADMIN_NAME"], password=os.environ["ADMIN_PASSWORD"])
    things = [(category, thing) for category, some in zip(CATEGORIES, THINGS) for thing in some]
    Product.objects.bulk_create(
        Product(
            name=f"{material} {thing}",
            category=category,
            price=6.5 + i * 7 % 43,
            stock=11 + i * 37 % 190,
            discontinued=i % 7 == 3,
        )
        for i, (material, (category, thing)) in enumerate(product(MATERIALS, things))
    )
