from django.contrib import admin

from .models import Product


@admin.register(Product)
class ProductAdmin(admin.ModelAdmin):
    list_display = ["name", "category", "price", "stock", "discontinued"]
    list_filter = ["category", "discontinued"]
    list_per_page = 15
    ordering = ["name"]
    search_fields = ["name"]
