from django.db import models

CATEGORIES = ["Garden", "Kitchen", "Lighting", "Office"]


class Product(models.Model):
    name = models.CharField(max_length=60, unique=True)
    category = models.CharField(max_length=20, choices=[(name, name) for name in CATEGORIES])
    price = models.DecimalField(max_digits=6, decimal_places=2)
    stock = models.PositiveIntegerField(default=0)
    discontinued = models.BooleanField(default=False)

    def __str__(self):
        return self.name
